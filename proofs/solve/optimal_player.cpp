#include "ouro/solve/optimal_player.hpp"

#include "ouro/core/players/route_player.hpp"
#include "ouro/solve/solution.hpp"

namespace ouro::solve {
namespace {

class OptimalPlayer final : public RoutePlayer {
 public:
  explicit OptimalPlayer(std::shared_ptr<const Values> values) : values_(std::move(values)) {}

 private:
  std::vector<Direction> next_route(const Game& game) override {
    return directions(game.board(), game.head(),
                      values_->best_line(Objective::expected_moves, game.position()).cells);
  }

  std::shared_ptr<const Values> values_;
};

}  // namespace

Subject optimal_subject(const Arena& arena, const Limits& limits) {
  Puzzle puzzle = Puzzle::of(arena);
  puzzle.rules.hunger = puzzle.rules.move_limit = {};  // no player sees them
  if (const auto rule = puzzle.uncovered_rule()) throw UnplayableBoard("`optimal` does not cover " + *rule);
  const std::shared_ptr<const Values> values =
      evaluate(puzzle, {{Objective::expected_moves}, limits.thread_count(), true}, Watchdog(limits));
  if (value_of_puzzle(puzzle, *values, Objective::expected_moves) == kNever) {
    throw UnplayableBoard(
        "no player is sure to win here, so none is `optimal`; `ouro solve` shows how the fruit wins");
  }
  return {{Identity::Kind::player, std::string(kOptimalPlayer)},
          [values] { return std::make_unique<OptimalPlayer>(values); }};
}

}  // namespace ouro::solve
