// The simple facts that an invariant is put together from, and their values in real games.
#pragma once

#include <set>

#include "ouro/smt/family.hpp"
#include "ouro/smt/prove.hpp"

namespace ouro::smt {

// Which atoms are true of a position, a bit for each.
using Valuation = std::uint64_t;

// The atoms before this one are the plainest.
inline constexpr const char* kFirstFineAtom = "length == 1";

// Likeliest first: the claim's condition, if it has one; facts about the snake; and parts of what the user
// wrote.
std::vector<Expression> atoms_for(const Conjecture& conjecture, const Family& family);

struct Samples {
  std::set<Valuation> seen;
  bool saw_a_loss = false;  // some game broke the claim
};
// From a few thousand moves on small boards of the family.
Samples sample_games(const Conjecture& conjecture, const Family& family, const std::vector<Expression>& atoms,
                     const Watchdog& watchdog);

}  // namespace ouro::smt
