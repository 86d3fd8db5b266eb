// The small boards on which a conjecture is tried out. Nothing here is trusted.
#pragma once

#include "ouro/smt/prove.hpp"

namespace ouro::smt {

// Smallest first. Those with a twin cell are among them only if `twins` is set.
std::vector<Arena> trial_arenas(const Conjecture& conjecture, bool twins);

// The question on one board. Throws UnplayableBoard.
Question question_on(const Conjecture& conjecture, const Arena& arena);

// Adds to a failed proof a losing game, if one is found, and the boards that turn out to have none.
void seek_counterexample(const Conjecture& conjecture, Proof& proof, const Watchdog& watchdog);

// Often it is beside the head, where fruit does most harm. Contract: some cell is free.
Cell awkward_fruit(const Game& game, Dice& dice);

}  // namespace ouro::smt
