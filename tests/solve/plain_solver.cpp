#include "plain_solver.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace ouro::test {

double PlainSolver::combined(const std::vector<double>& values) const {
  if (objective_ != solve::Objective::expected_moves) return std::ranges::max(values);
  return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double PlainSolver::of_arena() {
  std::vector<double> values;
  for (const Position& start : reference::first_snakes(arena_)) values.push_back(of(start));
  return combined(values);
}

double PlainSolver::of(const Position& position, int meals) {
  if (std::ssize(position.body) == arena_.board.cells()) return value_of_win(objective_);
  if (const auto found = known_.find(position); found != known_.end()) return found->second;
  std::vector<double> values;
  for (const Position& fed : reference::with_fruit(arena_.board, position))
    values.push_back(best_meal(fed, meals));
  return known_[position] = combined(values);
}

double PlainSolver::best_meal(const Position& start, int meals) {
  double best = value_of_loss(objective_, meals);
  std::set<Position> seen{start};
  std::vector<std::pair<Position, double>> queue{{start, 0}};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const Direction move : kDirections) {
      Position next = queue[i].first;
      const double cost = queue[i].second + move_cost(objective_);
      const Step step = reference::step(arena_.board, arena_.rules, next, move);
      if (step == Step::won) best = std::min(best, cost + value_of_win(objective_));
      if (step == Step::ate) best = std::min(best, cost + of(next, meals + 1));
      if (step == Step::moved && seen.insert(next).second) queue.emplace_back(next, cost);
    }
  }
  return best;
}

}  // namespace ouro::test
