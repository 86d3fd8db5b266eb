// A short look at whether a player that holds up under one rule set fails under others.
#pragma once

#include "ouro/common/question.hpp"

namespace ouro {

struct Weakness {
  Rules rules;
  Trace game;
  bool broke_down = false;  // after that game; otherwise the game breaks the claim
};

// Looks at each rule set that differs from `base` in one rule, and if none fails, at those that differ most.
// Each look is bounded, so finding nothing says little.
std::vector<Weakness> look_at_other_rules(const Rules& base, const std::vector<Rules>& others,
                                          const std::function<Question(const Rules&)>& pose,
                                          const Watchdog& watchdog);

}  // namespace ouro
