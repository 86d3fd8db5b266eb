#include "ouro/solve/backward_search.hpp"

#include <algorithm>
#include <utility>

namespace ouro::solve {
namespace {

// Dijkstra's search, backwards from the meals. Every move costs the same, so a sorted list of meals and a
// plain queue take the place of a heap. A move may change the fruit into an image of it, and into nothing
// else, so each class of images is searched alone.
class BackwardSearch {
 public:
  BackwardSearch(const Graph& graph, const Stage& stage, Objective objective)
      : graph_(graph),
        stage_(stage),
        objective_(objective),
        tallies_(stage.free_cells.size()),
        lengths_(stage.wants_lengths ? tallies_.size() * graph.size() : 0),
        rank_(graph.size()) {}

  // Contract: the meals are in order of value, and their fruit are images of `least`.
  void run(Vertex least, std::span<const Meal> meals, const Watchdog& watchdog) {
    images_ = 0;
    for (int vertex = 0; vertex < graph_.size(); ++vertex) {
      if (graph_.least_image(vertex) == least) rank_[vertex] = images_++;
    }
    seen_.assign(tallies_.size() * images_ / 64 + 1, 0);
    queue_.clear();
    std::size_t front = 0;
    for (auto meal = meals.begin(); meal != meals.end() || front < queue_.size();) {
      if (meal != meals.end() && (front == queue_.size() || meal->value <= queue_[front].value)) {
        reach(*meal++);
        continue;
      }
      look_ahead(front);
      settle(Meal(queue_[front++]));
      if (front >= 1U << 16U && 2 * front >= queue_.size()) {
        queue_.erase(queue_.begin(), queue_.begin() + static_cast<std::ptrdiff_t>(std::exchange(front, 0)));
      }
      watchdog.poll();
    }
  }

  StageValues finish() && {
    std::vector<double> values(tallies_.size(), value_of_loss(objective_, stage_.meals));
    for (std::size_t snake = 0; snake < values.size(); ++snake) {
      const auto [total, fruits] = tallies_[snake];
      if (fruits != stage_.free_cells[snake]) continue;
      values[snake] = objective_ == Objective::expected_moves ? total / fruits : total;
    }
    return {std::move(values), std::move(lengths_)};
  }

 private:
  struct Tally {
    double total = 0;
    int fruits = 0;
  };

  // This snake, with this fruit, has a move to something of this value.
  void reach(const Meal& step) {
    const std::size_t bit = step.snake * images_ + rank_[step.fruit];
    const std::uint64_t mask = std::uint64_t{1} << (bit % 64);
    if ((seen_[bit / 64] & mask) != 0) return;
    seen_[bit / 64] |= mask;
    const auto moves = static_cast<std::uint8_t>(std::min<int>(step.moves + 1, kManyMoves));
    queue_.push_back({step.value + move_cost(objective_), step.snake, step.fruit, moves});
  }

  void settle(const Meal& position) {
    auto& [total, fruits] = tallies_[position.snake];
    const bool adds = fruits++ == 0 || objective_ == Objective::expected_moves;
    total = adds ? total + position.value : std::max(total, position.value);
    if (stage_.wants_lengths)
      lengths_[std::size_t{position.snake} * graph_.size() + position.fruit] = position.moves;
    for (std::uint32_t i = stage_.first[position.snake]; i < stage_.first[position.snake + 1]; ++i) {
      const Arrival& arrival = stage_.arrivals[i];
      const Vertex fruit = graph_.symmetries()[arrival.symmetry].source[position.fruit];
      if (fruit != arrival.tail) reach({position.value, arrival.from, fruit, position.moves});
    }
  }

  // The queue says which memory the next steps will need, each read leading to the next.
  void look_ahead(std::size_t front) const {
    if (front + 24 >= queue_.size()) return;
    __builtin_prefetch(&stage_.first[queue_[front + 24].snake]);
    __builtin_prefetch(&tallies_[queue_[front + 16].snake]);
    __builtin_prefetch(stage_.arrivals.data() + stage_.first[queue_[front + 12].snake]);
  }

  const Graph& graph_;
  const Stage& stage_;
  Objective objective_;
  std::vector<Tally> tallies_;
  std::vector<std::uint8_t> lengths_;
  std::vector<std::size_t> rank_;  // of a fruit among its images
  std::size_t images_ = 0;
  std::vector<std::uint64_t> seen_;
  std::vector<Meal> queue_;  // positions, each with its own value
};

}  // namespace

StageValues search_backwards(const Graph& graph, const Stage& stage, std::vector<Meal> meals,
                             Objective objective, const Watchdog& watchdog) {
  std::vector<Vertex> least(graph.size());
  for (int vertex = 0; vertex < graph.size(); ++vertex) least[vertex] = graph.least_image(vertex);
  std::ranges::sort(meals, {}, [&](const Meal& meal) { return std::pair(least[meal.fruit], meal.value); });
  BackwardSearch search(graph, stage, objective);
  for (auto begin = meals.begin(); begin != meals.end();) {
    const Vertex fruit = least[begin->fruit];
    const auto end = std::partition_point(begin, meals.end(),
                                          [&](const Meal& meal) { return least[meal.fruit] == fruit; });
    search.run(fruit, {begin, end}, watchdog);
    begin = end;
  }
  return std::move(search).finish();
}

}  // namespace ouro::solve
