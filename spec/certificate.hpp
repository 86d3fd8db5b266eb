// Rechecks a "proved" from the set of states that a search says it reached.
#pragma once

#include <functional>

#include "ouro/core/players/player.hpp"
#include "ouro/spec/claims.hpp"

namespace ouro {

struct State {
  Position position;
  Memory memory{};
  Clock clock{};  // where a search counts moves as part of the state
  auto operator<=>(const State&) const = default;
};

// The states after this many meals with the fruit on this cell. A state's rank is the number of entries
// after it. It is asked for meal by meal, and need not be trusted.
using Certificate = std::function<std::vector<State>(int meals, Cell fruit)>;

// Why the certificate does not prove the claim, if it does not. The set must hold every start, be closed
// under the player's moves and every placement, and meet the claim; and if the claim forbids circling, each
// move that does not eat must lower the rank.
//
// Under a limit on moves, a claim that forbids starving needs no clocks in the certificate: ranks must fall,
// and the checker works out the latest clock of each state. For any other claim, each state has its exact
// clock.
std::optional<std::string> certificate_flaw(const Arena& arena, const Claim& claim, const Tour* tour,
                                            Strategy& player, const Certificate& certificate);

}  // namespace ouro
