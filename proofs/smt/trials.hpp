// The small boards on which a conjecture is tried out. No induction rests on anything here, but the
// exhaustive search that may stand in for one on a single board does.
#pragma once

#include "ouro/smt/prove.hpp"

namespace ouro::smt {

// Smallest first. Those with a twin cell are among them only if `twins` is set.
std::vector<Arena> trial_arenas(const Conjecture& conjecture, bool twins);

// Anything is true of no games, so this throws InputError if it can show that the scope has none.
void require_some_game(const Conjecture& conjecture, const Watchdog& watchdog);

// The question on one board. Throws UnplayableBoard.
Question question_on(const Conjecture& conjecture, const Arena& arena);

// Adds to a failed proof a losing game, if one is found, and the boards that turn out to have none.
void seek_counterexample(const Conjecture& conjecture, Proof& proof, const Watchdog& watchdog);

// Often it is beside the head, where fruit does most harm. Contract: some cell is free.
Cell awkward_fruit(const Game& game, Dice& dice);

}  // namespace ouro::smt
