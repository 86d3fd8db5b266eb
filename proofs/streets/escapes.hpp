// Ways back onto a lap, for a snake that has cut across the streets or walled in a pocket.
#pragma once

#include "ouro/spec/plan_check.hpp"
#include "ouro/streets/street_map.hpp"

namespace ouro::streets {

// Looks for escapes that have few free cells in common, so that one fruit cannot block them all.
// spec/plan_check.hpp checks them, and trusts only that one snake always gets the same ones.
// Each search may try `extra_steps` more steps than a snake in play needs.
std::vector<Escape> find_escapes(const StreetMap& map, const Game& game, int extra_steps = 0);

}  // namespace ouro::streets
