#include "ouro/spec/tour_check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ouro/core/contract.hpp"

namespace ouro {
namespace {

// One walker would wait for memory at every step. So the walk is cut at posts, and eight walkers measure the
// legs between them at once. Each run of 1024 squares has one post, staggered so that they spread over the
// columns of any board, and home is among them.
constexpr int kRun = 1024;
constexpr int stagger(int square) { return (square ^ (square >> 10)) & (kRun - 1); }

struct Leg {
  int end;  // the next post met
  int length = 0;
};

using Walkers = std::array<int, 8>;

// Moves all in step until one is on a post. Returns the number of steps, or 0 past the limit.
template <class Next>
[[gnu::noinline]] int walk_to_post(Walkers& walkers, int key, int limit, Next next) {
  Walkers at = walkers;  // a copy can live in registers
  for (int steps = 1; steps <= limit; ++steps) {
    int nearest = kRun;
#pragma GCC unroll 8
    for (int& square : at) nearest = std::min(nearest, stagger(square = next(square)) ^ key);
    if (nearest != 0) continue;
    walkers = at;
    return steps;
  }
  return 0;
}

// The leg from each post, or none if they are too long to be parts of one tour.
template <class Next>
std::vector<Leg> measure_legs(int home, int area, Next next) {
  const int key = stagger(home);
  std::vector<Leg> legs;
  for (int run = 0; run < area; run += kRun) {
    if (const int post = run + (stagger(run) ^ key); post < area) legs.push_back({post});
  }
  Walkers at{};
  std::array<Leg*, at.size()> walked{};  // null for an idle walker, whose steps go unrecorded
  std::size_t begun = 0;
  for (std::size_t finished = 0, steps_left = area; finished < legs.size();) {
    for (std::size_t i = 0; i < at.size() && begun < legs.size(); ++i) {
      if (walked[i] == nullptr) at[i] = (walked[i] = &legs[begun++])->end;
    }
    const int steps = walk_to_post(at, key, static_cast<int>(steps_left), next);
    if (steps == 0) return {};
    steps_left -= steps;
    for (std::size_t i = 0; i < at.size(); ++i) {
      if (walked[i] == nullptr) continue;
      *walked[i] = {at[i], walked[i]->length + steps};
      if (stagger(at[i]) == key) walked[i] = nullptr, ++finished;
    }
  }
  return legs;
}

// Whether the walk from `home` first comes back after exactly `cells` steps. A walk that repeats a cell
// circles from then on, so such a walk has left `cells` different cells.
template <class Next>
bool comes_home(int home, int cells, int area, Next next) {
  const std::vector<Leg> legs = measure_legs(home, area, next);
  std::int64_t length = 0;
  for (int post = home; !legs.empty() && length < cells;) {
    const Leg& leg = legs[post / kRun];
    length += leg.length;
    post = leg.end;
    if (post == home) return length == cells;
  }
  return false;
}

// No step is longer than 2, so only the two outer rings need a look.
bool stays_on_board(const TourGraph& graph, const Moves& moves) {
  for (int y = 0; y < graph.height; ++y) {
    const bool outer_row = y < 2 || y >= graph.height - 2;
    for (int x = 0; x < graph.width; x = x == 1 && !outer_row ? std::max(2, graph.width - 2) : x + 1) {
      const std::uint8_t move = moves[graph.index({x, y})];
      if (move < graph.steps().size() && !graph.contains(graph.after({x, y}, move))) return false;
    }
  }
  return true;
}

// A square without a move leads to itself, so a walk that enters one never comes home.
bool is_one_cycle(const TourGraph& graph, const Moves& moves) {
  const auto has_move = [&](Point hole) { return moves[graph.index(hole)] != kNoMove; };
  if (std::ranges::any_of(graph.holes, has_move) || !stays_on_board(graph, moves)) return false;
  int home = 0;
  while (!graph.is_open(graph.point(home))) ++home;
  if (graph.wrap) {
    return comes_home(home, graph.cells(), graph.area(), [&](int at) {
      return moves[at] < graph.steps().size() ? graph.index(graph.after(graph.point(at), moves[at])) : at;
    });
  }
  std::array<int, 256> offsets{};
  std::ranges::transform(graph.steps(), offsets.begin(), [&](Point step) { return graph.index(step); });
  return comes_home(home, graph.cells(), graph.area(),
                    [&, squares = moves.data()](int at) { return at + offsets[squares[at]]; });
}

std::string no_move(const TourGraph& graph, Point from, Point to) {
  return fmt::format("no {}'s move leads from {} to {}", name(graph.piece), graph.label(from),
                     graph.label(to));
}

// Only words the failure: no tour is accepted on its account.
std::string describe_failure(const TourGraph& graph, const Moves& moves) {
  const auto next = [&](int cell) { return graph.after(graph.point(cell), moves[cell]); };
  std::vector<bool> entered(graph.area());
  for (int cell = 0; cell < graph.area(); ++cell) {
    const auto here = [&] { return graph.label(graph.point(cell)); };
    if (!graph.is_open(graph.point(cell))) {
      if (moves[cell] == kNoMove) continue;
      return "the tour enters the wall at " + here();
    }
    if (moves[cell] >= graph.steps().size()) return "the tour misses " + here();
    const Point to = next(cell);
    if (!graph.contains(to)) return "the step from " + here() + " leaves the board";
    if (!graph.is_open(to)) return "the tour enters the wall at " + graph.label(to);
    if (entered[graph.index(to)]) return "the tour repeats " + graph.label(to);
    entered[graph.index(to)] = true;
  }
  int cycles = 0;
  for (int first = 0; first < graph.area(); ++first) {
    cycles += entered[first] ? 1 : 0;
    for (int cell = first; entered[cell]; cell = graph.index(next(cell))) entered[cell] = false;
  }
  return fmt::format("the moves form {} separate cycles", cycles);
}

}  // namespace

std::optional<std::string> tour_flaw(const TourGraph& graph, const Moves& moves) {
  require(std::ssize(moves) == graph.area(), "there is a move for each square");
  if (graph.cells() < 3) return "a cycle needs at least three cells";
  if (is_one_cycle(graph, moves)) return std::nullopt;
  return describe_failure(graph, moves);
}

std::optional<std::string> path_flaw(const TourGraph& graph, std::span<const Point> order, Moves& moves) {
  moves.assign(graph.area(), kNoMove);
  std::vector<bool> seen(graph.area());
  for (const Point cell : order) {
    if (!graph.contains(cell)) return "the tour leaves the board";
    if (!graph.is_open(cell)) return "the tour enters the wall at " + graph.label(cell);
    if (seen[graph.index(cell)]) return "the tour repeats " + graph.label(cell);
    seen[graph.index(cell)] = true;
  }
  for (std::size_t i = 1; i < order.size(); ++i) {
    const std::uint8_t move = moves[graph.index(order[i - 1])] = graph.move(order[i - 1], order[i]);
    if (move == kNoMove) return "illegal step: " + no_move(graph, order[i - 1], order[i]);
  }
  for (int cell = 0; cell < graph.area(); ++cell) {
    if (!seen[cell] && graph.is_open(graph.point(cell)))
      return "the tour misses " + graph.label(graph.point(cell));
  }
  if (order.empty()) return "a tour needs at least one cell";
  return std::nullopt;
}

std::optional<std::string> tour_flaw(const TourGraph& graph, std::span<const Point> order, Moves& moves) {
  if (auto flaw = path_flaw(graph, order, moves)) return flaw;
  const std::uint8_t closing = moves[graph.index(order.back())] = graph.move(order.back(), order.front());
  if (closing == kNoMove)
    return "the closing move is missing: " + no_move(graph, order.back(), order.front());
  return tour_flaw(graph, moves);
}

std::optional<std::string> tour_flaw(const Board& board, std::span<const Cell> cycle, Cell spare) {
  TourGraph graph = graph_of(board);
  if (spare != kNoCell) {
    if (!graph.is_open(board.point(spare))) return "the spare is no open cell";
    if (std::ranges::count(cycle, spare) != 0) return "the tour repeats " + to_string(board.point(spare));
    graph.holes.insert(board.point(spare));
  }
  Moves moves;
  return tour_flaw(graph, points_of(board, cycle), moves);
}

}  // namespace ouro
