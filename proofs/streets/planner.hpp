// What the `streets` player asks of a planner: nothing that safety rests on.
#pragma once

#include <functional>
#include <memory>

#include "ouro/streets/street_map.hpp"

namespace ouro::streets {

// Says whether it accepts a route to the fruit.
using Judge = std::function<bool(const Route&)>;

class Planner {
 public:
  Planner() = default;
  Planner(const Planner&) = delete;
  Planner& operator=(const Planner&) = delete;
  virtual ~Planner() = default;

  // Shows the judge routes, best first, until it accepts one or none is left.
  // Contract: the routes depend on the position alone.
  virtual void offer(const Game& game, const Judge& judge) = 0;
};

// The map outlives the planner.
using PlannerFactory = std::function<std::unique_ptr<Planner>(const StreetMap&)>;

}  // namespace ouro::streets
