// Shows a failed induction on a real board.
#pragma once

#include "ouro/smt/prove.hpp"

namespace ouro::smt {

// A position that meets the invariant, from which the player breaks the invariant, or does what the claim
// forbids. Random snakes are tried, shortest first, so it may miss one.
std::optional<Gap> find_gap(const Question& question, const Claim& invariant, const Watchdog& watchdog);

}  // namespace ouro::smt
