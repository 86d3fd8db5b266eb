// The proofs by induction. Each fills in a Proof's boards, invariant and obligations, and the verdict is
// "proved" when every obligation is. docs/proofs.md gives their arguments.
#pragma once

#include "ouro/smt/prove.hpp"

namespace ouro::smt {

// Any claim, of a budget or a move rule.
Proof prove_policy(const Conjecture& conjecture, const Watchdog& watchdog);
// never-dies and cannot-lose, of `streets`.
Proof prove_streets(const Conjecture& conjecture, const Watchdog& watchdog);

// One of those, or no obligations and a reason. Its verdict is "proved" or "unknown".
Proof induction(const Conjecture& conjecture, const Watchdog& watchdog);
// All that `prove` does but draw the gap. Throws Stopped, and leaves in `proof` what was found by then.
void settle(const Conjecture& conjecture, Proof& proof, const Watchdog& watchdog);

}  // namespace ouro::smt
