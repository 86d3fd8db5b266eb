// The least values of the unknowns in a budget or a move rule that make the claim true.
#pragma once

#include <map>

#include "ouro/smt/prove.hpp"

namespace ouro {

using Values = std::map<std::string, Integer>;

struct Margin {
  struct Trial {
    Values values;
    Identity subject;  // with those values
    Proof proof;
  };
  // Rising, as far as the first that is proved. Safety need not be monotone, so none is skipped.
  std::vector<Trial> trials;
  std::string reason;  // the limit that cut it short, if any
};

// Each unknown of the subject's runs from `least` to `most`. Several are ordered by their sum, then as
// they are written.
// Throws InputError if that makes more than 2,000 trials.
Margin find_margin(const Conjecture& conjecture, Integer least, Integer most, const Watchdog& watchdog);

}  // namespace ouro
