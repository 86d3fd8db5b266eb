// Earlier moments of a recorded game. Contract: the record's moves and fruit are legal.
#pragma once

#include "ouro/spec/trace.hpp"

namespace ouro {

// With its fruit, if the record has it.
Position position_after(const Trace& trace, std::size_t moves);
// The beginning of the game.
Trace first_moves(Trace trace, std::size_t count);
// The game up to the move that starves the snake, if one does. A loop is gone round for up to a million
// moves.
Trace until_starved(Trace trace);

}  // namespace ouro
