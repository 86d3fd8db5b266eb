// A closed knight's tour of any rectangle that has one, at the speed of copying memory.
#pragma once

#include "ouro/core/dice.hpp"
#include "ouro/spec/tour_graph.hpp"

namespace ouro {

// Tours the top left block of the board. Each further block then joins as a detour: a move of the tour that
// runs beside the block is replaced by a path through all of it. A path is searched for once, and reused.
// Contract: Schwenk's theorem allows a tour.
Moves block_tour(int width, int height, Dice& dice);

}  // namespace ouro
