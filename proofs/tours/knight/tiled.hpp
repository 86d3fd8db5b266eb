// Builds a knight's tour one 8x8 tile at a time: solve it under its contract, lock it, pass on the connector.
#pragma once

#include <functional>

#include "ouro/tours/knight/tile_cycle.hpp"
#include "ouro/tours/knight/tile_solver.hpp"

namespace ouro {

struct TiledOptions {
  TileSolver solver{};
  TileOrder order = TileOrder::fold;
  // Called before each contract is tried. It may throw, to end the work.
  std::function<void()> poll = [] {};
};

// The tour, and the story of how it was found.
struct TiledTour {
  int width = 0;  // in cells
  int height = 0;
  std::vector<Tile> tiles{};          // in the order visited; the last connector is the closing move
  std::vector<TileEffort> efforts{};  // one for each of `tiles`
  std::int64_t backtracks = 0;        // seams that failed

  Moves moves() const;
};

// None if backtracking runs out of seams, which takes a tiny `max_attempts`. Throws InputError unless the
// board is 8x8, or its sides are multiples of 8 from 16 up and it has at most kMaxArea tiles.
std::optional<TiledTour> tiled_tour(int width, int height, const TiledOptions& options, Dice& dice);

}  // namespace ouro
