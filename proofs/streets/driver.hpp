// Chooses each route of the `streets` player: the planner's if the checker accepts one, or else a fallback.
#pragma once

#include "ouro/spec/plan_check.hpp"
#include "ouro/streets/planner.hpp"

namespace ouro::streets {

// What all the players of one arena share.
struct Roads {
  Tour tour;
  StreetMap map;
};

// Every route that it gives comes from spec/plan_check.hpp or spec/lap.hpp.
class Driver {
 public:
  // With no factory, the planner is the built-in one.
  Driver(std::shared_ptr<const Roads> roads, const PlannerFactory& planners);

  // A route of at least one move, and the lap to keep after it, if any. `lap` is the one kept from the last
  // route. There is always a route, once there has been one in this game.
  std::optional<Escape> next_route(const Game& game, Route lap);

  // Whether it can get onto the streets, wherever the fruit falls. Contract: the game has no fruit.
  bool can_join_streets(const Game& game) const;
  // A first fruit for which this start has no route, or kNoCell.
  Cell unanswered_fruit(const Game& start);

 private:
  std::optional<Escape> fallback(const Game& game) const;

  std::shared_ptr<const Roads> roads_;
  EscapeFinder quick_;
  EscapeFinder thorough_;  // for a start that was drawn with no thought of the streets
  std::unique_ptr<Planner> planner_;
};

}  // namespace ouro::streets
