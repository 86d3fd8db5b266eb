// A tour for a snake that was drawn with no thought of the streets.
#pragma once

#include "ouro/core/game.hpp"
#include "ouro/core/tour.hpp"

namespace ouro::streets {

// A tour along which the body lies unbroken, if a search of bounded size finds one.
std::optional<Tour> tour_through(const Game& game);

}  // namespace ouro::streets
