// Decides whether the `streets` player may follow a route, by playing it out under the game's own rules.
// It knows nothing of streets. docs/streets.md shows why it wins every game.
#pragma once

#include <functional>

#include "ouro/spec/lap.hpp"

namespace ouro::streets {

// Moves that hit nothing and eat nothing, perhaps none, and a lap for the snake that they leave.
struct Escape {
  Route route;
  Route lap;
};

// Offers escapes for a game without a fruit. Those that are none are ignored.
// Contract: the same snake always gets the same offer.
using EscapeFinder = std::function<std::vector<Escape>(const Game&)>;

inline constexpr int kMostForcedMeals = 5;

// Wherever the next fruit falls, an escape misses it, or the first leads to it and leaves the snake safe. To
// bound the work, at most `meals` cells may need that second case. Contract: the game has no fruit.
bool is_safe(const Game& game, const EscapeFinder& finder, int meals = kMostForcedMeals);

// The route has fewer moves than twice the cells, hits nothing, ends on the fruit, and wins or leaves the
// snake safe.
bool is_plan(Game game, std::span<const Direction> route, const EscapeFinder& finder);

// An escape that misses the fruit, or else a plan, with no lap. A snake that was safe has one or the other.
std::optional<Escape> retreat(const Game& game, const EscapeFinder& finder);

}  // namespace ouro::streets
