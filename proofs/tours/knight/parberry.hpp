// Ian Parberry's divide and conquer ("An efficient algorithm for the Knight's tour problem", 1997).
#pragma once

#include "ouro/core/dice.hpp"
#include "ouro/spec/tour_graph.hpp"

namespace ouro {

// Tours the four quadrants, and splices them where they meet.
// Throws InputError unless both sides are even, at least 6, and at most 2 apart.
Moves parberry_tour(int width, int height, Dice& dice);

}  // namespace ouro
