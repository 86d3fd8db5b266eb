// A random snake tour: the walk around a random spanning tree of the board's 2x2 blocks.
#pragma once

#include <optional>

#include "ouro/core/dice.hpp"
#include "ouro/core/tour.hpp"

namespace ouro {

// Serves the boards that zigzag_tour does. With two odd sides the bottom right corner is the spare.
std::optional<Tour> random_tour(const Board& board, Dice& dice);

}  // namespace ouro
