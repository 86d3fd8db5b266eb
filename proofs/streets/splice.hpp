// Builds a lap of the streets through a snake.
#pragma once

#include "ouro/streets/street_map.hpp"

namespace ouro::streets {

// Setting every switch divides the board into loops, one of which holds the body. Walking that loop from the
// head, and flipping each switch that leads to a loop not yet met, splices them all into one. It has gaps in
// the body only where the snake walls in a pocket. `snake` is tail first, and should keep to the streets.
Route splice_lap(const StreetMap& map, std::span<const Cell> snake);

}  // namespace ouro::streets
