#include <fmt/format.h>

#include <algorithm>

#include "ouro/core/contract.hpp"
#include "ouro/formats/cell_list.hpp"
#include "ouro/formats/number_grid.hpp"
#include "ouro/formats/settings.hpp"
#include "ouro/formats/text.hpp"
#include "ouro/formats/tour_file.hpp"
#include "ouro/formats/trace_file.hpp"
#include "ouro/spec/nearest.hpp"
#include "ouro/spec/tile_check.hpp"
#include "ouro/spec/tour_check.hpp"

namespace ouro {
namespace {

Piece likelier_piece(TourGraph graph, std::span<const Point> order) {
  order = order.first(std::min<std::size_t>(order.size(), 1000));
  const auto steps_of = [&](Piece piece) {
    graph.piece = piece;
    int steps = 0;
    for (std::size_t i = 1; i < order.size(); ++i)
      steps += graph.move(order[i - 1], order[i]) == kNoMove ? 0 : 1;
    return steps;
  };
  return steps_of(Piece::knight) > steps_of(Piece::snake) ? Piece::knight : Piece::snake;
}

bool has_twin(const TourGraph& graph, std::span<const Point> order, std::size_t place, Point spare) {
  return graph.move(order[(place + order.size() - 1) % order.size()], spare) != kNoMove &&
         graph.move(spare, order[(place + 1) % order.size()]) != kNoMove;
}

// `twin` is the twin's place in the order, if stated.
std::optional<std::string> spare_flaw(const TourGraph& graph, std::span<const Point> order, Point spare,
                                      std::optional<std::size_t> twin) {
  for (std::size_t place = 0; place < order.size() && graph.piece == Piece::snake; ++place) {
    if (place == twin.value_or(place) && has_twin(graph, order, place, spare)) return std::nullopt;
  }
  return graph.label(spare) +
         " is off the cycle, and is no twin: a snake could not take it in another cell's place";
}

// Completes a reading whose record has its graph and its spare.
void judge_order(TourReading& reading, std::span<const Point> order, bool open,
                 std::optional<std::size_t> twin = {}) {
  TourRecord& record = reading.record;
  if (record.spare) {
    if (!record.graph.is_open(*record.spare) || std::ranges::count(order, *record.spare) != 0) {
      reading.flaw = "the spare must be an open cell off the cycle";
      return;
    }
    record.graph.holes.insert(*record.spare);
  }
  reading.flaw = tour_flaw(record.graph, order, record.moves);
  if (reading.flaw) {
    reading.only_unclosed = !record.spare && !path_flaw(record.graph, order, record.moves);
    if (open && reading.only_unclosed) reading.flaw.reset();
    return;
  }
  record.first = order[0];
  if (record.spare) reading.flaw = spare_flaw(record.graph, order, *record.spare, twin);
  reading.closed = !reading.flaw;
}

TourReading read_digits(Grid<std::uint8_t> grid, const TourHints& hints) {
  if (hints.piece == Piece::snake)
    throw InputError("these are Tourney's digits, which hold a knight's moves, not a snake's");
  TourReading reading{{{Piece::knight, grid.width, grid.height, hints.wrap}, std::move(grid.entries)}};
  reading.flaw = tour_flaw(reading.record.graph, reading.record.moves);
  reading.closed = !reading.flaw;
  if (reading.flaw && hints.open)
    throw InputError("Tourney's digits do not say where an open tour ends, and these are no closed one: " +
                     *reading.flaw);
  return reading;
}

TourReading read_numbers(const Grid<int>& grid, const TourHints& hints) {
  TourReading reading{{{hints.piece.value_or(Piece::snake), grid.width, grid.height, hints.wrap}}};
  TourRecord& record = reading.record;
  const int base = std::ranges::count(grid.entries, 0) > 0 ? 0 : 1;
  const auto open_cells = std::ssize(grid.entries) - std::ranges::count(grid.entries, kWallEntry);
  std::vector<Point> order(open_cells, kNoPoint);
  std::optional<std::size_t> twin;
  const auto repeated = [&](std::size_t place, Point again) {
    return fmt::format("the number {} is repeated, at {} and {}", place + base, to_string(order[place]),
                       to_string(again));
  };
  for (int i = 0; i < record.graph.area(); ++i) {
    const int number = grid.entries[i];
    const Point cell = record.graph.point(i);
    if (number == kWallEntry) {
      record.graph.holes.insert(cell);
    } else if (number - base < open_cells && order[number - base] == kNoPoint) {
      order[number - base] = cell;
    } else if (reading.flaw) {
      continue;
    } else if (number - base >= open_cells) {
      reading.flaw =
          fmt::format("the number {} at {} is too large for {} cells", number, to_string(cell), open_cells);
    } else if (hints.twin && !twin) {
      record.spare = cell;
      twin = number - base;
    } else {
      reading.flaw = repeated(number - base, cell);
    }
  }
  const auto unused = std::ranges::find(order, kNoPoint) - order.begin();
  if (!reading.flaw && twin && unused + 1 < open_cells) reading.flaw = repeated(*twin, *record.spare);
  if (reading.flaw) *reading.flaw += fmt::format(", and {} is missing", unused + base);
  if (!reading.flaw) std::erase(order, kNoPoint);
  for (int i = 0; reading.flaw && i < record.graph.area(); ++i) {
    const int place = grid.entries[i] - base;
    if (place >= 0 && place < open_cells && order[place] != record.graph.point(i)) order[place] = kNoPoint;
  }
  if (!hints.piece) record.graph.piece = likelier_piece(record.graph, order);
  if (!reading.flaw) judge_order(reading, order, hints.open, twin);
  reading.listed = std::move(order);
  return reading;
}

// The least board that holds the cells. It counts from 1 if they have no 0.
TourGraph board_around(const CellList& list) {
  const auto [left, right] = std::ranges::minmax(list.cells, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(list.cells, {}, &Point::y);
  const int base = left.x > 0 && top.y > 0 ? 1 : 0;
  const Point size{std::max(1, right.x + 1 - base), std::max(1, bottom.y + 1 - base)};
  if (std::int64_t{size.x} * size.y > max_area(TourFormat::numbers))
    throw InputError(
        fmt::format("these cells span a {}x{} board, which is too large for a list", size.x, size.y));
  return {Piece::snake, size.x, size.y,
          false,        {},     list.chess ? Notation::chess : static_cast<Notation>(base)};
}

Point from_notation(const TourGraph& graph, Point written) {
  if (graph.notation == Notation::chess) return {written.x - 1, graph.height - written.y};
  return graph.notation == Notation::from_one ? written - Point{1, 1} : written;
}

TourGraph board_of_list(const CellList& list, const TourHints& hints) {
  TourGraph around = board_around(list);
  if (!hints.board || hints.board->area() > max_area(TourFormat::numbers)) return around;
  TourGraph board = *hints.board;
  const auto fits = [&](bool swapped) {
    for (const Notation notation : {Notation::from_zero, Notation::from_one}) {
      board.notation = list.chess ? Notation::chess : notation;
      if (std::ranges::all_of(list.cells, [&](Point cell) {
            return board.is_open(from_notation(board, swapped ? Point{cell.y, cell.x} : cell));
          }))
        return true;
    }
    return false;
  };
  if (fits(false)) return board;
  if (!list.chess && fits(true))
    throw InputError(
        "these cells fit the board only as (row, column); write them as (x, y), or turn the board");
  board.notation = around.notation;
  return board;
}

TourReading read_listed(const CellList& list, const TourHints& hints) {
  TourReading reading{{board_of_list(list, hints)}};
  TourGraph& graph = reading.record.graph;
  graph.wrap = hints.wrap;
  for (const Point cell : list.cells) reading.listed.push_back(from_notation(graph, cell));
  graph.piece = hints.piece.value_or(likelier_piece(graph, reading.listed));
  // A list that ends with its first cell says that it is closed.
  const bool returns = list.cells.size() > 1 && list.cells.front() == list.cells.back();
  const auto order = std::span(reading.listed).first(list.cells.size() - (returns ? 1 : 0));
  if (hints.twin && std::ssize(order) + 1 == graph.cells()) {
    const std::set<Point> visited(order.begin(), order.end());
    for (int i = 0; i < graph.area(); ++i) {
      if (graph.is_open(graph.point(i)) && !visited.contains(graph.point(i)))
        reading.record.spare = graph.point(i);
    }
  }
  judge_order(reading, order, hints.open && !returns);
  reading.only_unclosed = reading.only_unclosed && !returns;
  return reading;
}

void refuse_other_keys(const Field& field, std::initializer_list<std::string_view> keys) {
  if (!field.json().is_object()) return;
  for (const auto& item : field.json().items()) {
    if (std::ranges::count(keys, item.key()) == 0)
      field.fail("has an " +
                 unknown_name("key", item.key().substr(0, 60), std::span(keys.begin(), keys.size())));
  }
}

// Each tile's path is the next 64 cells of the cycle.
std::vector<Tile> read_tiles(const Field& field, std::span<const Point> order) {
  refuse_other_keys(field, {"place", "entry", "exits", "connector"});
  const auto column = [&](const char* key) {
    std::vector<Field> items = field[key].items();
    if (items.size() * kTileCells != order.size())
      field[key].fail("must have an item for every 64 cells of the cycle");
    return items;
  };
  const std::vector<Field> places = column("place");
  const std::vector<Field> entries = column("entry");
  const std::vector<Field> exits = column("exits");
  const std::vector<Field> connectors = column("connector");
  const TourGraph inside{Piece::knight, kTileSide, kTileSide};
  std::vector<Tile> tiles;
  for (std::size_t i = 0; i < places.size(); ++i) {
    Tile& tile = tiles.emplace_back(Tile{places[i].point()});
    const auto square = [&](Point cell) {
      const Point local = cell - tile.on_board(0);
      return static_cast<Square>(inside.contains(local) ? inside.index(local) : kTileCells);
    };
    const auto own_square = [&](const Field& cell) {
      if (square(cell.point()) == kTileCells) cell.fail("is outside its tile");
      return square(cell.point());
    };
    tile.contract.entry = own_square(entries[i]);
    for (const Field& exit : exits[i].items()) tile.contract.exits |= only(own_square(exit));
    std::ranges::transform(order.subspan(i * kTileCells, kTileCells), tile.path.begin(), square);
    tile.connector = inside.move({0, 0}, connectors[i].point());
  }
  return tiles;
}

TourReading read_tour_json(const Field& document, const TourHints& hints) {
  const Field file = document.json().is_object() && document.has("tour") && !document.has("board")
                         ? document["tour"]
                         : document;
  file["format"].one_of(std::array<std::string_view, 1>{"ouro-tour/1"});
  refuse_other_keys(file, {"format", "piece", "board", "cycle", "spare", "tiles"});
  refuse_other_keys(file["board"], {"width", "height", "wrap", "walls"});
  const auto stated =
      static_cast<Piece>(file["piece"].one_of(std::array<std::string_view, 2>{"snake", "knight"}));
  TourReading reading{{graph_of(read_board(file["board"]), hints.piece.value_or(stated))}};
  TourRecord& record = reading.record;
  record.graph.wrap = record.graph.wrap || hints.wrap;
  std::vector<Point>& order = reading.listed;
  for (const Field& cell : file["cycle"].items()) order.push_back(cell.point());
  if (hints.twin && file.has("spare")) record.spare = file["spare"].point();
  if (file.has("tiles")) {
    record.tiles = read_tiles(file["tiles"], order);
    reading.flaw = broken_contract(record.graph.width, record.graph.height, record.tiles);
  }
  if (!reading.flaw) judge_order(reading, order, hints.open);
  return reading;
}

TourReading read_tour_text(std::string_view text, std::vector<std::string_view> lines,
                           const TourHints& hints) {
  if (const std::optional<CellList> list = read_cell_list(lines)) return read_listed(*list, hints);
  // [[0, 1], [3, 2]], as Python prints it.
  const auto nests_rows = [](std::string_view line) {
    return line.substr(0, 100).find("[[") != std::string_view::npos && std::ranges::count(line, ']') > 2;
  };
  if (std::ranges::any_of(lines, nests_rows)) lines = split_lines(text, ']');
  // With wrap a board may be one column of numbers.
  if (auto digits = hints.wrap && hints.piece != Piece::knight ? std::nullopt : read_digit_grid(lines))
    return read_digits(*std::move(digits), hints);
  const Grid<int> grid = read_number_grid(lines, max_area(TourFormat::numbers));
  // Digits with separators. The smallest knight's tour has 30 cells, so visit numbers would pass 7.
  if (grid.entries.size() >= 30 && hints.piece != Piece::snake &&
      std::ranges::all_of(grid.entries, [](int entry) { return entry >= 0 && entry < 8; })) {
    return read_digits({grid.width, grid.height, {grid.entries.begin(), grid.entries.end()}}, hints);
  }
  return read_numbers(grid, hints);
}

// A grid may have braces too, but no quoted key after one.
bool looks_like_json(std::string_view text) {
  text = text.substr(0, 4096);
  const std::size_t key = text.find_first_not_of("{ \t\r\n", text.find('{'));
  return key != std::string_view::npos && text[key] == '"';
}

}  // namespace

TourReading read_tour_file(std::string_view text, const TourHints& hints) {
  if (looks_like_json(text)) {
    if (text.size() > 64 * std::size_t{kMaxArea}) throw InputError("a tour in JSON may take at most 64 MiB");
    return read_tour_json(Field(parse_json(text)), hints);
  }
  std::vector<std::string_view> lines = split_lines(text);
  Settings settings;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (has_word(lines[i].substr(0, 100)) && settings.read(lines[i], i + 1)) lines[i] = {};
  }
  TourHints known = hints;
  known.wrap = hints.wrap || settings[Settings::Key::wrap] == 1;
  TourReading reading = read_tour_text(text, std::move(lines), known);
  // What is a tour without wrap is one with it too.
  if (reading.flaw && !known.wrap) settings.refuse_mention(Settings::Key::wrap);
  return reading;
}

}  // namespace ouro
