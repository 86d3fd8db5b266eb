#include "ouro/streets/driver.hpp"

#include "ouro/streets/beam_planner.hpp"
#include "ouro/streets/escapes.hpp"

namespace ouro::streets {
namespace {

int thorough_steps(const Board& board) { return std::min(100 * board.cells(), 20'000); }

}  // namespace

Driver::Driver(std::shared_ptr<const Roads> roads, const PlannerFactory& planners)
    : roads_(std::move(roads)),
      quick_([&map = roads_->map](const Game& game) { return find_escapes(map, game); }),
      thorough_([&map = roads_->map](const Game& game) {
        return find_escapes(map, game, thorough_steps(map.board()));
      }),
      planner_(planners ? planners(roads_->map) : std::make_unique<BeamPlanner>(roads_->map)) {}

std::optional<Escape> Driver::next_route(const Game& game, Route lap) {
  std::optional<Escape> next;
  planner_->offer(game, [&](const Route& route) {
    const bool sound = is_plan(game, route, quick_);
    if (sound) next = {route, {}};
    return sound;
  });
  if (next) return next;
  next = lap.empty() ? fallback(game) : Escape{{}, std::move(lap)};
  if (next && next->route.empty()) next->route = follow_lap(game, next->lap);
  return next;
}

std::optional<Escape> Driver::fallback(const Game& game) const {
  if (auto escape = retreat(game, quick_)) return escape;
  if (auto lap = lap_along(roads_->tour, game)) return Escape{{}, *std::move(lap)};
  return retreat(game, thorough_);
}

bool Driver::can_join_streets(const Game& game) const {
  return is_safe(game, quick_) || is_safe(game, thorough_);
}

Cell Driver::unanswered_fruit(const Game& start) {
  if (start.fruit() != kNoCell) return next_route(start, {}) ? kNoCell : start.fruit();
  if (lap_along(roads_->tour, start) || can_join_streets(start)) return kNoCell;
  for (const Cell fruit : start.board().open_cells()) {
    if (!start.is_free(fruit)) continue;
    Game game = start;
    game.place_fruit(fruit);
    if (!next_route(game, {})) return fruit;
  }
  return kNoCell;
}

}  // namespace ouro::streets
