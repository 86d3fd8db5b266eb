// Looks for an invariant that closes an induction. It is not trusted: only the obligations that follow count.
#pragma once

#include "ouro/smt/induction.hpp"

namespace ouro::smt {

struct Guess {
  // It ends with the claim's condition. If it closes, no other clause can be dropped; if not, it is true of
  // the games that were sampled.
  Expression invariant;
  bool closes = false;
  bool saw_a_loss = false;  // so no invariant will do
};

Guess search_invariant(const Induction& induction, const Watchdog& watchdog);

bool loses_in_samples(const Conjecture& conjecture, const Family& family, const Watchdog& watchdog);

}  // namespace ouro::smt
