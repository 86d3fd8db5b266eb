#include <fmt/format.h>

#include <algorithm>

#include "ouro/core/contract.hpp"
#include "ouro/formats/tour_file.hpp"
#include "ouro/spec/tour_check.hpp"

namespace ouro {
namespace {

// Gathers text, and passes it on in pieces that stay in cache.
class Spool {
 public:
  explicit Spool(const std::function<void(std::string_view)>& sink) : sink_(sink) {}

  // Room for the caller to fill.
  char* take(std::size_t size) {
    if (text_.size() > 1U << 16U) flush();
    text_.resize(text_.size() + size);
    return text_.end() - size;
  }
  template <class... Values>
  void print(fmt::format_string<Values...> format, Values&&... values) {
    take(0);
    fmt::format_to(fmt::appender(text_), format, std::forward<Values>(values)...);
  }
  void flush() {
    sink_({text_.data(), text_.size()});
    text_.clear();
  }

 private:
  const std::function<void(std::string_view)>& sink_;
  fmt::memory_buffer text_;
};

// -1 for a wall. The spare has its twin's number.
std::vector<int> visit_numbers(const TourRecord& record) {
  const TourGraph& graph = record.graph;
  std::vector<int> numbers(graph.area(), -1);
  const auto next = [&](Point cell) { return graph.after(cell, record.moves[graph.index(cell)]); };
  Point at = record.first;
  for (int number = 0; number < graph.cells(); ++number, at = next(at)) {
    numbers[graph.index(at)] = number;
    if (record.spare && graph.move(at, *record.spare) != kNoMove &&
        graph.move(*record.spare, next(next(at))) != kNoMove) {
      numbers[graph.index(*record.spare)] = (number + 1) % graph.cells();
    }
  }
  return numbers;
}

void write_numbers(const TourRecord& record, bool csv, Spool& out) {
  if (record.graph.wrap) out.print("wrap\n");
  const std::size_t widest = std::to_string(record.graph.cells() - 1).size();
  int column = 0;
  for (const int number : visit_numbers(record)) {
    const fmt::format_int digits(number);
    const std::string_view text = number < 0 ? "#" : std::string_view(digits.data(), digits.size());
    const std::size_t padding = csv ? 0 : widest - text.size();
    char* const end =
        std::ranges::copy(text, std::fill_n(out.take(padding + text.size() + 1), padding, ' ')).out;
    *end = csv ? ',' : ' ';
    if (++column == record.graph.width) *end = '\n', column = 0;
  }
}

void write_digits(const TourRecord& record, Spool& out) {
  const int width = record.graph.width;
  for (auto row = record.moves.begin(); row != record.moves.end(); row += width) {
    *std::transform(row, row + width, out.take(width + 1),
                    [](std::uint8_t move) { return static_cast<char>('0' + move); }) = '\n';
  }
}

// A cell is two units wide, so that its centre has whole coordinates.
void write_route(const TourRecord& record, Spool& out) {
  const TourGraph& graph = record.graph;
  out.print(R"(<path fill="none" stroke="#1f6f5c" stroke-width=".22" stroke-linejoin="round" d="M{} {})",
            2 * record.first.x + 1, 2 * record.first.y + 1);
  Point at = record.first;
  for (int left = graph.cells(); left > 0; --left) {
    const std::uint8_t move = record.moves[graph.index(at)];
    const Point step = graph.steps()[move];
    const Point to = graph.after(at, move);
    // A step across the wrap leaves by one edge and comes in by the other.
    if (to != at + step)
      out.print("l{0} {1}M{2} {3}", 2 * step.x, 2 * step.y, 2 * (to.x - step.x) + 1, 2 * (to.y - step.y) + 1);
    out.print("l{} {}{}", 2 * step.x, 2 * step.y, left % 32 == 0 ? "\n" : "");
    at = to;
  }
  out.print("\"/>\n");
}

void write_svg(const TourRecord& record, Spool& out) {
  const TourGraph& graph = record.graph;
  const int pixels = std::clamp(1600 / std::max(graph.width, graph.height), 4, 48);
  out.print(R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {} {}">
<title>A closed {}'s tour of a {}x{} board</title>
<pattern id="squares" width="{s}" height="{s}" patternUnits="userSpaceOnUse">
<path d="M0 0h{s}v{s}H0z" fill="#fbf8f1"/><path d="M{h} 0h{h}v{h}H0v{h}h{h}z" fill="#e9e2d2"/></pattern>
<rect width="100%" height="100%" fill="url(#squares)"/>
)svg",
            pixels * graph.width, pixels * graph.height, 2 * graph.width, 2 * graph.height, name(graph.piece),
            graph.width, graph.height, fmt::arg("s", record.tiles.empty() ? 4 : 4 * kTileSide),
            fmt::arg("h", record.tiles.empty() ? 2 : 2 * kTileSide));
  for (const Point wall : record.walls())
    out.print("<path d=\"M{} {}h2v2h-2z\" fill=\"#444\"/>\n", 2 * wall.x, 2 * wall.y);
  write_route(record, out);
  for (const Tile& tile : record.tiles) {
    const Point from = tile.on_board(tile.exit());
    const Point step = kKnightSteps[tile.connector];
    out.print("<path d=\"M{} {}l{} {}\" stroke=\"#c8402a\" stroke-width=\".45\"/>\n", 2 * from.x + 1,
              2 * from.y + 1, 2 * step.x, 2 * step.y);
  }
  const auto dot = [&](Point cell, const char* fill) {
    out.print("<circle cx=\"{}\" cy=\"{}\" r=\".45\" fill=\"{}\" stroke=\"#1f6f5c\" stroke-width=\".15\"/>\n",
              2 * cell.x + 1, 2 * cell.y + 1, fill);
  };
  dot(record.first, "#1f6f5c");
  if (record.spare) dot(*record.spare, "none");
  out.print("</svg>\n");
}

Json point_json(Point point) { return {point.x, point.y}; }

// A list for each key, with an item for each tile.
Json tiles_json(std::span<const Tile> tiles) {
  Json json;
  for (const Tile& tile : tiles) {
    Json exits = Json::array();
    for (int square = 0; square < kTileCells; ++square) {
      if ((tile.contract.exits & only(square)) != 0) exits.push_back(point_json(tile.on_board(square)));
    }
    json["place"].push_back(point_json(tile.place));
    json["entry"].push_back(point_json(tile.on_board(tile.contract.entry)));
    json["exits"].push_back(std::move(exits));
    json["connector"].push_back(point_json(kKnightSteps[tile.connector]));
  }
  return json;
}

}  // namespace

std::set<Point> TourRecord::walls() const {
  std::set<Point> walls = graph.holes;
  if (spare) walls.erase(*spare);
  return walls;
}

TourRecord record_of(const Board& board, const Tour& tour) {
  TourRecord record{graph_of(board), {}, board.point(tour.at(0))};
  if (tour.spare() != kNoCell) record.graph.holes.insert(record.spare.emplace(board.point(tour.spare())));
  require(!tour_flaw(record.graph, points_of(board, tour.cycle()), record.moves),
          "a built tour passes the checker");
  return record;
}

Json to_json(const TourRecord& record) {
  const TourGraph& graph = record.graph;
  const std::set<Point> walls = record.walls();
  const Board board(graph.width, graph.height, graph.wrap, std::vector(walls.begin(), walls.end()));
  Json json{{"format", "ouro-tour/1"}, {"piece", name(graph.piece)}, {"board", to_json(board)}};
  if (record.spare) json["spare"] = point_json(*record.spare);
  if (!record.tiles.empty()) json["tiles"] = tiles_json(record.tiles);
  json["cycle"] = to_json(board, cells_of(board, record.order()));
  return json;
}

void require_writable(const TourGraph& graph, TourFormat format) {
  if (format == TourFormat::digits && graph.piece != Piece::knight)
    throw InputError("digits hold a knight's moves; write a snake's tour as numbers");
  if (graph.area() <= max_area(format)) return;
  throw InputError(fmt::format("the {} format holds at most {} cells{}",
                               kTourFormatNames[static_cast<int>(format)], max_area(format),
                               graph.piece == Piece::knight ? "; use --format digits" : ""));
}

void write_tour_file(const TourRecord& record, TourFormat format,
                     const std::function<void(std::string_view)>& sink) {
  Spool out(sink);
  switch (format) {
    case TourFormat::numbers:
    case TourFormat::csv: write_numbers(record, format == TourFormat::csv, out); break;
    case TourFormat::digits: write_digits(record, out); break;
    case TourFormat::json: out.print("{}\n", dump(to_json(record))); break;
    case TourFormat::svg: write_svg(record, out); break;
  }
  out.flush();
}

}  // namespace ouro
