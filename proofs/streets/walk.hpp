// The fallback: a route to the fruit that always exists for a snake on the streets.
#pragma once

#include "ouro/streets/street_map.hpp"

namespace ouro::streets {

// Follows a tour of the streets that passes through the body from tail to head, so it is safe, and it meets
// the fruit within one lap (two, for fruit on a twin). docs/streets.md has the argument.
// Contract: the snake is settled, as spec/plan_check.hpp defines it, and owes no growth.
Route walk_to_fruit(const StreetMap& map, Body body, Cell fruit);

}  // namespace ouro::streets
