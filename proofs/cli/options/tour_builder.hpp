// Builds a tour of either piece by the method asked for.
#pragma once

#include "ouro/formats/tour_file.hpp"
#include "ouro/runtime/limits.hpp"
#include "ouro/tours/knight/tiled.hpp"

namespace ouro::cli {

inline constexpr std::array<std::string_view, 4> kKnightMethods{"blocks", "parberry", "coin", "warnsdorff"};

struct TourRequest {
  std::string_view method;  // one of the piece's; empty for the default
  std::uint64_t seed = 1;
  bool twin = false;  // a cycle with a spare cell will do
  TiledOptions tiled;

  bool is_tiled() const { return method == "coin" || method == "warnsdorff"; }
};

// A tour that has passed the checker, or why there is none.
struct BuiltTour {
  std::optional<TourRecord> record{};
  std::string_view method{};
  std::string reason{};
  bool twin_would_do = false;
  std::vector<TileEffort> efforts{};  // of each tile, if it has any
  std::int64_t backtracks = 0;
};

// Throws Stopped at a limit, and InputError if the method does not suit the board.
BuiltTour build_tour(const TourGraph& graph, const TourRequest& request, const Watchdog& watchdog);

}  // namespace ouro::cli
