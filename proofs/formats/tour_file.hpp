// Tours as files: grids of visit numbers, lists of cells, Tourney's digits, JSON and SVG. docs/tours.md
// describes them.
#pragma once

#include <functional>

#include "ouro/core/tour.hpp"
#include "ouro/formats/json.hpp"
#include "ouro/spec/tile.hpp"

namespace ouro {

// A tour of either piece, with all that a file may say of it.
struct TourRecord {
  TourGraph graph;  // its holes include the spare
  Moves moves{};
  Point first{};  // the cell numbered 0
  std::optional<Point> spare{};
  std::vector<Tile> tiles{};  // if it was built from tiles

  std::set<Point> walls() const;
  std::vector<Point> order() const { return visiting_order(graph, moves, first); }
};

// Contract: the tour checker accepts the tour.
TourRecord record_of(const Board& board, const Tour& tour);

// What the user has said about a file.
struct TourHints {
  std::optional<Piece> piece{};      // by default, whichever makes most of the steps
  bool wrap = false;                 // a file may say so too
  bool twin = false;                 // whether one cell may be a spare, which shares the number of its twin
  bool open = false;                 // whether the tour may end without returning
  std::optional<TourGraph> board{};  // for a list of cells, which shows no size and no walls
};

inline constexpr Point kNoPoint{-1, -1};

struct TourReading {
  TourRecord record;
  std::optional<std::string>
      flaw{};                  // from the checkers in spec/; without one, the file holds what was asked
  bool closed = false;         // whether the record is a closed tour
  bool only_unclosed = false;  // whether the closing move is all that it lacks
  // The cells in the file's order, and kNoPoint for a number that no one cell has. Digits give no order.
  std::vector<Point> listed{};
};

// Numbers, cells, digits or JSON, whichever the text is. Throws InputError if it is none of them.
TourReading read_tour_file(std::string_view text, const TourHints& hints);

enum class TourFormat : std::uint8_t { numbers, csv, digits, json, svg };
inline constexpr std::array<std::string_view, 5> kTourFormatNames{"numbers", "csv", "digits", "json", "svg"};

constexpr std::int64_t max_area(TourFormat format) {
  if (format == TourFormat::digits) return kMaxTourArea;
  return format == TourFormat::json ? kMaxArea : std::int64_t{1} << 24;
}

// Throws InputError if a tour of this graph cannot be written so.
void require_writable(const TourGraph& graph, TourFormat format);

// Hands the text over piece by piece. Contract: the record is a tour, and writable.
void write_tour_file(const TourRecord& record, TourFormat format,
                     const std::function<void(std::string_view)>& sink);
Json to_json(const TourRecord& record);

}  // namespace ouro
