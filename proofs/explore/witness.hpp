// Turns what a pass found into a recorded game.
#pragma once

#include "ouro/explore/explorer.hpp"

namespace ouro::explore {

// The pass has the start and the snake after each meal. The moves between them are searched again. None if
// the player no longer makes them, which only a bot can do. Contract: the pass kept the way back to a
// finding.
std::optional<Trace> rebuild_game(const Question& question, const Pass& pass, const Watchdog& watchdog);

}  // namespace ouro::explore
