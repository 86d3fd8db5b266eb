// The order in which the tiles are visited. Each is one of the eight neighbours of the one before.
#pragma once

#include "ouro/core/dice.hpp"
#include "ouro/spec/tour_graph.hpp"

namespace ouro {

enum class TileOrder : std::uint8_t {
  fold,   // across the top, down through the interior, and back up the left edge
  search  // a random cycle of the eight-neighbour graph
};

// Starts at (0,0). With two odd sides the fold takes one diagonal seam.
// Contract: one tile, or at least two each way; and at most kMaxArea.
std::vector<Point> tile_cycle(int across, int down, TileOrder order, Dice& dice);

}  // namespace ouro
