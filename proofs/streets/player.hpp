// The `streets` player: an untrusted planner, the checker in spec/ and a fallback that always works.
#pragma once

#include "ouro/core/players/player.hpp"
#include "ouro/streets/planner.hpp"

namespace ouro {

// Makes players that win every game of the arena, whatever their planner offers, unless the rules limit the
// moves. Left out, the planner is the built-in one. The tour is needed unless streets::has_grid_streets.
// Throws UnplayableBoard, saying why, if it cannot be sure of that.
PlayerFactory streets_players(const Arena& arena, const std::optional<Tour>& tour = {},
                              const streets::PlannerFactory& planners = {});

// The same reason, if there is one.
std::optional<std::string> streets_objection(const Arena& arena, const std::optional<Tour>& tour = {});

// Whether every start lies along the tour that those players fall back on. Throws as streets_players does.
bool streets_starts_on_tour(const Arena& arena, const std::optional<Tour>& tour = {});

}  // namespace ouro
