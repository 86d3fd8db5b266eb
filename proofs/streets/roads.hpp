// Chooses the streets and the tour for an arena, and makes sure that every game in it has a first route.
#pragma once

#include "ouro/streets/driver.hpp"

namespace ouro::streets {

// Throws UnplayableBoard, saying why, if it finds none that will do. See streets_players for the arguments.
std::shared_ptr<const Roads> choose_roads(const Arena& arena, const std::optional<Tour>& given,
                                          const PlannerFactory& planners);

}  // namespace ouro::streets
