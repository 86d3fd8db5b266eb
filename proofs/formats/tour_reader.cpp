#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

#include "ouro/core/contract.hpp"
#include "ouro/formats/number_grid.hpp"
#include "ouro/formats/text.hpp"
#include "ouro/formats/tour_file.hpp"
#include "ouro/formats/trace_file.hpp"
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

// Completes a record that has its graph and its spare. `twin` is the twin's place in the order, if stated.
std::optional<std::string> judge_order(TourRecord& record, std::span<const Point> order,
                                       std::optional<std::size_t> twin) {
  if (record.spare) {
    if (!record.graph.is_open(*record.spare) || std::ranges::count(order, *record.spare) != 0)
      return "the spare must be an open cell off the cycle";
    record.graph.holes.insert(*record.spare);
  }
  if (auto flaw = tour_flaw(record.graph, order, record.moves)) return flaw;
  record.first = order[0];
  if (!record.spare) return std::nullopt;
  for (std::size_t place = 0; place < order.size() && record.graph.piece == Piece::snake; ++place) {
    if (place == twin.value_or(place) && has_twin(record.graph, order, place, *record.spare))
      return std::nullopt;
  }
  return to_string(*record.spare) +
         " is off the cycle, and is no twin: a snake could not take it in another cell's place";
}

TourReading read_digits(Grid<std::uint8_t> grid, const TourHints& hints) {
  if (hints.piece == Piece::snake)
    throw InputError("these are Tourney's digits, which hold a knight's moves, not a snake's");
  TourReading reading{{{Piece::knight, grid.width, grid.height, hints.wrap}, std::move(grid.entries)}};
  reading.flaw = tour_flaw(reading.record.graph, reading.record.moves);
  return reading;
}

TourReading read_numbers(const Grid<int>& grid, const TourHints& hints) {
  TourReading reading{{{hints.piece.value_or(Piece::snake), grid.width, grid.height, hints.wrap}}};
  TourRecord& record = reading.record;
  const int base = std::ranges::count(grid.entries, 0) > 0 ? 0 : 1;
  const auto open_cells = std::ssize(grid.entries) - std::ranges::count(grid.entries, kWallEntry);
  constexpr Point kUnused{-1, -1};
  std::vector<Point> order(open_cells, kUnused);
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
    } else if (number - base < open_cells && order[number - base] == kUnused) {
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
  const auto unused = std::ranges::find(order, kUnused) - order.begin();
  if (!reading.flaw && twin && unused + 1 < open_cells) reading.flaw = repeated(*twin, *record.spare);
  if (reading.flaw) *reading.flaw += fmt::format(", and {} is missing", unused + base);
  std::erase(order, kUnused);
  if (!hints.piece) record.graph.piece = likelier_piece(record.graph, order);
  if (!reading.flaw) reading.flaw = judge_order(record, order, twin);
  return reading;
}

// Each tile's path is the next 64 cells of the cycle.
std::vector<Tile> read_tiles(const Field& field, std::span<const Point> order) {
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
  const auto stated =
      static_cast<Piece>(file["piece"].one_of(std::array<std::string_view, 2>{"snake", "knight"}));
  TourReading reading{{graph_of(read_board(file["board"]), hints.piece.value_or(stated))}};
  TourRecord& record = reading.record;
  record.graph.wrap = record.graph.wrap || hints.wrap;
  std::vector<Point> order;
  for (const Field& cell : file["cycle"].items()) order.push_back(cell.point());
  if (hints.twin && file.has("spare")) record.spare = file["spare"].point();
  if (file.has("tiles")) {
    record.tiles = read_tiles(file["tiles"], order);
    reading.flaw = broken_contract(record.graph.width, record.graph.height, record.tiles);
  }
  if (!reading.flaw) reading.flaw = judge_order(record, order, std::nullopt);
  return reading;
}

// [[0, 1], [3, 2]], as Python prints it.
std::vector<std::string_view> rows_of_nested_list(std::string_view line) {
  std::vector<std::string_view> rows;
  for (std::size_t end = 0; end != std::string_view::npos; line.remove_prefix(end + 1)) {
    end = line.find(']');
    if (const std::string_view row = line.substr(0, end); row.size() >= 3) rows.push_back(row);
  }
  return rows;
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
  if (lines.size() == 1 && lines[0].starts_with("[[")) lines = rows_of_nested_list(lines[0]);
  TourHints known = hints;
  known.wrap = hints.wrap || std::ranges::any_of(lines, [](std::string_view line) {
                 return boost::iequals(line.substr(0, line.find_last_not_of(" \t,;") + 1), "wrap");
               });
  // With wrap a board may be one column of numbers.
  if (auto digits = known.wrap && hints.piece != Piece::knight ? std::nullopt : read_digit_grid(lines))
    return read_digits(*std::move(digits), known);
  const Grid<int> grid = read_number_grid(lines, max_area(TourFormat::numbers));
  // Digits with separators. The smallest knight's tour has 30 cells, so visit numbers would pass 7.
  if (grid.entries.size() >= 30 && hints.piece != Piece::snake &&
      std::ranges::all_of(grid.entries, [](int entry) { return entry >= 0 && entry < 8; })) {
    return read_digits({grid.width, grid.height, {grid.entries.begin(), grid.entries.end()}}, known);
  }
  return read_numbers(grid, known);
}

}  // namespace ouro
