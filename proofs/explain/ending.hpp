// How a game ends, in words. Contract of both: the game is legal.
#pragma once

#include "ouro/spec/trace.hpp"

namespace ouro {

// "move 8, left, hits the tail at (3,1), which is solid"
std::string explain_ending(const Trace& game, const Replay& replayed);

// The square that the fatal move enters from the last position. At the edge, it lies off the board.
Point point_hit(const Trace& game, const Position& last);

}  // namespace ouro
