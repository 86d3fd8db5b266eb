// Ways back onto the streets, for a snake that has cut across them.
#pragma once

#include "ouro/streets/street_map.hpp"

namespace ouro::streets {

// Looks for routes that each settle the snake and have few free cells in common, so that one fruit cannot
// block them all. spec/plan_check.hpp checks them, and trusts only that one body always gets the same routes.
std::vector<Route> find_escapes(const StreetMap& map, Body body);

}  // namespace ouro::streets
