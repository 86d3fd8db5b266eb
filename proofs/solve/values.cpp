#include "ouro/solve/values.hpp"

#include <algorithm>

#include "ouro/core/dice.hpp"
#include "ouro/solve/stages.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/spec/rule_fields.hpp"

namespace ouro::solve {
namespace {

template <int Words>
class PackedValues final : public Values {
 public:
  PackedValues(Puzzle puzzle, const Request& request, const Watchdog& watchdog)
      : puzzle_(std::move(puzzle)), stages_(puzzle_, request, watchdog) {}

  std::uint64_t snakes() const override { return stages_.snakes(); }

  double of_snake(Objective objective, const Position& position) const override {
    return stages_.value(objective, stages_.meals(position), stages_.rules().snake(position.body));
  }

  // Only snakes without fruit have stored values, so this searches breadth first for the best meal.
  Line best_line(Objective objective, const Position& position, Cell first, double enough) const override {
    const PackedRules<Words>& rules = stages_.rules();
    const int meals = stages_.meals(position);
    const Vertex fruit = puzzle_.graph.vertex(position.fruit);
    const double floor = stages_.floor(objective, meals + 1);
    const Snake start = rules.snake(position.body);
    const int longest = first == kNoCell ? stages_.longest_line(meals, start, fruit) : INT_MAX;
    const std::vector<int> distance = puzzle_.graph.distances(fruit);
    typename Stages<Words>::Snakes snakes;
    snakes.insert({});  // stands for the start, to which a line with a given first move may have to return
    std::vector<Visit> visits{{kAbsent, 0}};
    double best = kNever;
    std::uint32_t last = kAbsent;
    for (std::uint32_t at = 0; at < snakes.size() && best >= enough; ++at) {
      const int moves = visits[at].moves + 1;
      const double cost = moves * move_cost(objective);
      if (cost + floor >= best) break;
      const auto allowed = [&](const Snake& after) {
        return at > 0 || first == kNoCell || puzzle_.graph.cell(after.head) == first;
      };
      const auto on_meal = [&](const Snake& after, bool wins) {
        if (after.head != fruit || !allowed(after)) return;
        const double value =
            cost + (wins ? value_of_win(objective) : stages_.value(objective, meals + 1, after));
        if (value < best) std::tie(best, last) = std::pair(value, at);
      };
      const auto on_move = [&](const Snake& after, Vertex /*tail*/) {
        if (after.head == fruit || !allowed(after) || moves + distance[after.head] > longest) return;
        if (snakes.insert(rules.key(after)).second) visits.push_back({at, moves});
      };
      rules.for_each_move(at == 0 ? start : rules.snake(snakes[at]), stages_.progress(meals), on_meal,
                          on_move);
    }
    if (last == kAbsent) return {value_of_loss(objective, meals)};
    Line line{best, {position.fruit}};
    for (; last != 0; last = visits[last].parent)
      line.cells.push_back(puzzle_.graph.cell(rules.snake(snakes[last]).head));
    std::ranges::reverse(line.cells);
    return line;
  }

 private:
  using Snake = typename PackedRules<Words>::Snake;
  struct Visit {
    std::uint32_t parent;
    int moves;
  };

  Puzzle puzzle_;
  Stages<Words> stages_;
};

// Knuth's estimate of the size of a tree, from random descents. Every path is some game's snake.
double estimated_snakes(const Graph& graph) {
  constexpr int kDescents = 1000;
  Dice dice(0);
  double total = 0;
  std::vector<Vertex> onward;
  for (int descent = 0; descent < kDescents; ++descent) {
    std::vector<bool> body(graph.size());
    double paths = graph.size();
    for (Vertex head = dice.roll(graph.size());; head = onward[dice.roll(static_cast<int>(onward.size()))]) {
      body[head] = true;
      total += paths;
      onward.clear();
      for (int port = 0; port < graph.ports(); ++port) {
        const Vertex to = graph.neighbour(head, port);
        if (to != kNoVertex && !body[to]) onward.push_back(to);
      }
      if (onward.empty()) break;
      paths *= static_cast<double>(onward.size());
    }
  }
  return total / kDescents / static_cast<double>(graph.symmetries().size());
}

template <int Words>
std::unique_ptr<Values> evaluate_packed(Puzzle puzzle, const Request& request, const Watchdog& watchdog) {
  if (!puzzle.from && puzzle.rules.win_meals == 0 && puzzle.graph.size() > 11) {
    // Gives up at once on a hopeless puzzle. Halving allows for the error of the estimate.
    watchdog.reserve(
        static_cast<std::uint64_t>(std::min(estimated_snakes(puzzle.graph) * sizeof(Bits<Words>) / 2, 1e18)));
  }
  return std::make_unique<PackedValues<Words>>(std::move(puzzle), request, watchdog);
}

}  // namespace

Puzzle Puzzle::of(const Arena& arena) {
  Puzzle puzzle{Graph(arena.board), arena.rules};
  puzzle.listed_starts = reference::first_snakes(arena);
  if (arena.from) puzzle.from = puzzle.listed_starts.front();
  puzzle.neck_bars_reversing =
      puzzle.listed_starts.front().body.size() > 1 && !arena.board.wraps_a_side_of_two();
  return puzzle;
}

std::optional<std::string> Puzzle::uncovered_rule() const {
  if (rules.bars_reversing() && !neck_bars_reversing)
    return fmt::format("--reverse {} for a snake that can turn back without meeting its neck",
                       field_of(Rule::reverse).get(rules));
  if (listed_starts.empty() && !rules.snake.cells.empty())
    throw InputError("--snake needs a board, not a graph");
  return uncovered(rules, {Rule::tail, Rule::growth, Rule::growth_rise, Rule::late_growth, Rule::reverse,
                           Rule::win_meals, Rule::start_length, Rule::snake, Rule::heading});
}

std::vector<Position> Puzzle::starts() const {
  if (from) return {*from};
  if (!listed_starts.empty()) return listed_starts;
  std::vector<Position> snakes;
  snakes.reserve(graph.size());
  for (int vertex = 0; vertex < graph.size(); ++vertex)
    snakes.push_back({{graph.cell(vertex)}, rules.start_length - 1, kNoCell});
  return snakes;
}

std::unique_ptr<Values> evaluate(Puzzle puzzle, const Request& request, const Watchdog& watchdog) {
  if (const auto rule = puzzle.uncovered_rule()) throw Stopped("the solver does not cover " + *rule);
  const int bits = packed_bits(puzzle.graph);
  require(bits <= Bits<32>::kSize, "the limits on a graph keep its snakes within 32 words");
  auto* evaluate_as = evaluate_packed<32>;
  if (bits <= Bits<6>::kSize) evaluate_as = evaluate_packed<6>;
  if (bits <= Bits<2>::kSize) evaluate_as = evaluate_packed<2>;
  if (bits <= Bits<1>::kSize) evaluate_as = evaluate_packed<1>;
  return evaluate_as(std::move(puzzle), request, watchdog);
}

}  // namespace ouro::solve
