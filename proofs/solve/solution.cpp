#include "ouro/solve/solution.hpp"

#include <algorithm>
#include <utility>

#include "ouro/core/contract.hpp"
#include "ouro/core/transition.hpp"

namespace ouro::solve {
namespace {

std::optional<LeastMoves> least_moves(double expected, double worst_case) {
  require((expected == kNever) == (worst_case == kNever), "both objectives agree on who wins");
  if (expected == kNever) return std::nullopt;
  return LeastMoves{expected, static_cast<Integer>(worst_case)};
}

double value_of_start(const Values& values, Objective objective, const Position& start) {
  return start.fruit == kNoCell ? values.of_snake(objective, start)
                                : values.best_line(objective, start).value;
}

Transition<> foresee(const StepRules<>& rules, const Position& from, Cell cell) {
  return transition(
      rules, {std::ssize(from.body), from.pending, from.meals},
      {std::ranges::count(from.body, cell) != 0, cell == from.body.back(), cell == from.fruit, false});
}

std::vector<Opening> openings(const Puzzle& puzzle, const Values& values) {
  const Position& from = *puzzle.from;
  const StepRules<> rules = StepRules<>::of(puzzle.rules, puzzle.graph.size());
  std::vector<Opening> found;
  for (int port = 0; port < puzzle.graph.ports(); ++port) {
    const Vertex to = puzzle.graph.neighbour(puzzle.graph.vertex(from.body.front()), port);
    if (to == kNoVertex) continue;
    const Cell cell = puzzle.graph.cell(to);
    if (foresee(rules, from, cell).dies) continue;
    found.push_back(
        {cell, least_moves(values.best_line(Objective::expected_moves, from, cell, -kNever).value,
                           values.best_line(Objective::worst_case_moves, from, cell, -kNever).value)});
  }
  return found;
}

// The snake's best line against the fruit that holds it to its value.
Defeat::Round best_round(const Graph& graph, const Values& values, Position position) {
  if (position.fruit != kNoCell) return {position.fruit, values.best_line(Objective::hunger, position).cells};
  const double value = values.of_snake(Objective::hunger, position);
  for (int vertex = 0; vertex < graph.size(); ++vertex) {
    position.fruit = graph.cell(vertex);
    if (std::ranges::count(position.body, position.fruit) != 0) continue;
    Line line = values.best_line(Objective::hunger, position, kNoCell, value);
    if (line.value == value) return {position.fruit, std::move(line.cells)};
  }
  throw std::logic_error("some fruit holds a snake to its value");
}

void advance(Position& position, Cell cell, const Puzzle& puzzle) {
  const auto [dies, wins, tail_stays, after] =
      foresee(StepRules<>::of(puzzle.rules, puzzle.graph.size()), position, cell);
  position.pending = after.pending;
  position.meals = after.meals;
  position.body.insert(position.body.begin(), cell);
  if (!tail_stays) position.body.pop_back();
  if (cell == position.fruit) position.fruit = kNoCell;
}

}  // namespace

std::vector<Direction> directions(const Board& board, Cell head, std::span<const Cell> cells) {
  std::vector<Direction> moves;
  for (const Cell cell : cells) moves.push_back(board.direction(std::exchange(head, cell), cell));
  return moves;
}

Trace as_trace(const Arena& arena, const Defeat& defeat) {
  Trace trace{arena.board, arena.rules, defeat.start};
  std::vector<Cell> path;
  for (const auto& [fruit, cells] : defeat.rounds) {
    trace.fruit.push_back(fruit);
    path.insert(path.end(), cells.begin(), cells.end());
  }
  trace.moves = directions(arena.board, trace.start.body.front(), path);
  Replay replayed = replay(trace);
  replayed.last.heading = defeat.last.heading;  // which the solver does not follow
  require(!replayed.flaw && replayed.last == defeat.last, "the reference rules agree with the solver's game");
  return trace;
}

double value_of_puzzle(const Puzzle& puzzle, const Values& values, Objective objective) {
  const std::vector<Position> starts = puzzle.starts();
  double sum = 0;
  double worst = -kNever;
  for (const Position& start : starts) {
    const double value = value_of_start(values, objective, start);
    sum += value;
    worst = std::max(worst, value);
  }
  return objective == Objective::expected_moves ? sum / static_cast<double>(starts.size()) : worst;
}

Solution solve(const Puzzle& puzzle, const Watchdog& watchdog, int threads) {
  const auto values =
      evaluate(puzzle, {{Objective::expected_moves, Objective::worst_case_moves}, threads}, watchdog);
  Solution solution{values->snakes(),
                    least_moves(value_of_puzzle(puzzle, *values, Objective::expected_moves),
                                value_of_puzzle(puzzle, *values, Objective::worst_case_moves))};
  if (puzzle.from && puzzle.from->fruit != kNoCell) {
    solution.openings = openings(puzzle, *values);
    solution.line = values->best_line(Objective::expected_moves, *puzzle.from).cells;
  }
  return solution;
}

Defeat find_defeat(const Puzzle& puzzle, const Watchdog& watchdog, int threads) {
  const auto values = evaluate(puzzle, {{Objective::hunger}, threads}, watchdog);
  const auto hunger = [&](const Position& start) {
    return value_of_start(*values, Objective::hunger, start);
  };
  Position position = std::ranges::max(puzzle.starts(), {}, hunger);
  require(hunger(position) > value_of_win(Objective::hunger), "only an unwinnable puzzle has a defeat");
  Defeat defeat{position, {}, {}};
  defeat.start.fruit = kNoCell;
  do {
    watchdog.poll();
    const Defeat::Round& round = defeat.rounds.emplace_back(best_round(puzzle.graph, *values, position));
    position.fruit = round.fruit;
    for (const Cell cell : round.cells) advance(position, cell, puzzle);
  } while (position.fruit == kNoCell);
  defeat.last = position;
  return defeat;
}

}  // namespace ouro::solve
