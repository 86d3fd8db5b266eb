// The value of every snake that a game can reach, found by working back from the full board.
#pragma once

#include "ouro/core/rules.hpp"
#include "ouro/runtime/checkpoint.hpp"
#include "ouro/runtime/limits.hpp"
#include "ouro/solve/graph.hpp"
#include "ouro/solve/objective.hpp"

namespace ouro::solve {

// An Arena on any graph.
struct Puzzle {
  Graph graph;
  Rules rules{};
  std::optional<Position> from{};
  std::vector<Position> listed_starts{};  // if there are none, a snake starts as one cell on any vertex
  bool neck_bars_reversing = false;       // in every game, so that no rule against reversing adds anything
  Checkpoint* checkpoint = nullptr;       // made for this puzzle

  static Puzzle of(const Arena& arena);
  // The solver keeps no heading and no clock.
  std::optional<std::string> uncovered_rule() const;
  // The snakes that a game may begin with.
  std::vector<Position> starts() const;
};

// A way to the fruit, and the value of taking it. With no cells, there is none worth taking.
struct Line {
  double value = kNever;
  std::vector<Cell> cells{};
};

// Safe to share among threads. Contract of each question: its objective was solved for, and its position can
// arise in the puzzle.
class Values {
 public:
  Values() = default;
  Values(const Values&) = delete;
  Values& operator=(const Values&) = delete;
  virtual ~Values() = default;

  // Up to symmetry, and counting a snake once for each amount of growth that it may owe.
  virtual std::uint64_t snakes() const = 0;
  // Before the next fruit falls.
  virtual double of_snake(Objective objective, const Position& position) const = 0;
  // The best line, or the best whose first cell is `first`. Stops early at any line below `enough`.
  virtual Line best_line(Objective objective, const Position& position, Cell first, double enough) const = 0;
  Line best_line(Objective objective, const Position& position) const {
    return best_line(objective, position, kNoCell, -kNever);
  }
};

struct Request {
  std::vector<Objective> objectives;  // contract: `hunger` comes alone
  int threads = 1;
  bool quick_lines =
      false;  // spend a byte for each snake and vertex to speed up best_line; one objective only
};

// Throws Stopped at a limit, and for a rule that is not covered.
std::unique_ptr<Values> evaluate(Puzzle puzzle, const Request& request, const Watchdog& watchdog);

}  // namespace ouro::solve
