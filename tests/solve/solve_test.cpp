#include "ouro/explore/check.hpp"
#include "ouro/solve/optimal_player.hpp"
#include "ouro/solve/solution.hpp"
#include "ouro/spec/rule_fields.hpp"
#include "ouro/support/generators.hpp"
#include "plain_solver.hpp"

namespace ouro::test {
namespace {

using solve::kNever;
using solve::Objective;
using solve::Puzzle;

const Watchdog& no_limits() {
  static const Watchdog watchdog({});
  return watchdog;
}

solve::Solution solved(const Arena& arena, int threads = 1) {
  return solve::solve(Puzzle::of(arena), no_limits(), threads);
}

bool agree(const std::optional<solve::LeastMoves>& least, double expected, double worst_case) {
  if (!least) return expected == kNever && worst_case == kNever;
  return std::abs(least->expected - expected) < 1e-9 && static_cast<double>(least->worst_case) == worst_case;
}

// Small enough for the plain solver.
Arena any_small_arena() {
  // Boards with dead ends are where the fruit mostly wins.
  Board board = any_int(0, 2) > 0 ? any_board(4) : any_board_without_dead_ends(4);
  while (board.cells() > (board.wraps() ? 8 : 10)) board = any_board(4);
  Arena arena{board, any_bool() ? any_rules() : Rules{}};
  if (any_bool()) arena.from = any_position(board);
  if (arena.from && any_int(0, 3) == 0) arena.from->fruit = kNoCell;
  return arena;
}

}  // namespace

TEST(Solve, FindsThePublishedFigures) {
  const auto expect = [](int width, int height, Tail tail, double expected, Integer worst_case) {
    const auto least = solved({Board(width, height), {tail}}, 2).least;
    ASSERT_TRUE(least);
    EXPECT_NEAR(least->expected, expected, 1e-7);
    EXPECT_EQ(least->worst_case, worst_case);
  };
  expect(3, 2, Tail::open, 8.4333333, 13);
  expect(3, 2, Tail::solid, 8.7333333, 13);
  expect(3, 3, Tail::open, 17.5455026, 32);
  expect(4, 4, Tail::open, 41.5673737, 72);
  expect(4, 4, Tail::solid, 42.9494869, 75);
  expect(5, 5, Tail::open, 92.1791795, 180);
  EXPECT_FALSE(solved({Board(3, 1)}).least);
  EXPECT_FALSE(solved({Board(3, 3), {Tail::solid}}).least);
  EXPECT_FALSE(solved({Board(5, 5), {Tail::solid}}).least);
}

TEST(Solve, AgreesWithAPlainSolverOnTheReferenceRules) {
  int won = 0;
  int lost = 0;
  EXPECT_TRUE(rc::check([&] {
    const Arena arena = any_small_arena();
    PlainSolver expected(arena, Objective::expected_moves);
    PlainSolver worst(arena, Objective::worst_case_moves);
    const solve::Solution solution = solved(arena);
    ++(solution.least ? won : lost);
    RC_ASSERT(agree(solution.least, expected.of_arena(), worst.of_arena()));
    if (!arena.from || arena.from->fruit == kNoCell) return;
    std::map<Cell, Position> after;
    for (const Direction move : kDirections) {
      Position next = *arena.from;
      if (reference::step(arena.board, arena.rules, next, move) != Step::died)
        after[next.body.front()] = next;
    }
    RC_ASSERT(solution.openings.size() == after.size());
    for (const auto& [cell, least] : solution.openings) {
      RC_ASSERT(agree(least, 1 + expected.of(after.at(cell)), 1 + worst.of(after.at(cell))));
    }
  }));
  EXPECT_GT(won, 40);
  EXPECT_GT(lost, 40);
}

TEST(Solve, AgreesWithAPlainSolverUnderEveryRuleThatItCovers) {
  std::map<std::string_view, int> seen;
  EXPECT_TRUE(rc::check([&] {
    Arena arena{any_small_arena().board, any_real_rules()};
    arena.rules.hunger = arena.rules.move_limit = {};
    try {
      if (Puzzle::of(arena).uncovered_rule()) return;
    } catch (const UnplayableBoard&) {
      return;
    }
    const auto least = solved(arena).least;
    const auto plainly = [&](Objective objective) { return PlainSolver(arena, objective).of_arena(); };
    RC_ASSERT(agree(least, plainly(Objective::expected_moves), plainly(Objective::worst_case_moves)));
    if (!least)
      RC_ASSERT(solve::find_defeat(Puzzle::of(arena), no_limits(), 1).meals() == -plainly(Objective::hunger));
    for (const RuleField& field : rule_fields()) seen[field.key] += field.is_default(arena.rules) ? 0 : 1;
  }));
  for (const char* key : {"late_growth", "snake", "win_meals", "reverse", "heading"})
    EXPECT_GT(seen[key], 5) << key;
}

TEST(Solve, ShowsTheFruitWinningAgainstTheBestDefence) {
  int shown = 0;
  EXPECT_TRUE(rc::check([&] {
    const Arena arena = any_small_arena();
    if (solved(arena).least) return;
    ++shown;
    const solve::Defeat defeat = solve::find_defeat(Puzzle::of(arena), no_limits(), 1);
    RC_ASSERT(defeat.meals() == -PlainSolver(arena, Objective::hunger).of_arena());
    RC_ASSERT(replay(solve::as_trace(arena, defeat)).last == defeat.last);
    RC_ASSERT(PlainSolver({arena.board, arena.rules, defeat.last}, Objective::hunger).of_arena() == 0);
  }));
  EXPECT_GT(shown, 40);
}

// The explorer knows nothing of the solver's tables, symmetries or order of work.
TEST(Solve, TheOptimalPlayerTakesTheMovesPromised) {
  const auto confirm = [](const Arena& arena) {
    const auto least = solved(arena).least;
    if (!least) return false;
    const CheckResult result = check({arena, solve::optimal_subject(arena, {1})}, {true, false, {1}});
    EXPECT_EQ(result.verdict, Verdict::proved);
    EXPECT_NEAR(*result.odds->expected_moves, least->expected, 1e-9);
    EXPECT_GE(*result.odds->longest_win, least->worst_case);
    return true;
  };
  EXPECT_TRUE(confirm({Board(4, 4)}));
  EXPECT_TRUE(confirm({Board(4, 4), {Tail::solid, 2, 3}}));
  EXPECT_TRUE(confirm({Board(3, 3, true)}));
  EXPECT_TRUE(confirm({Board(4, 3, true), {Tail::solid}}));
  EXPECT_TRUE(confirm({Board(5, 4, false, std::array{Point{0, 0}, Point{0, 3}})}));
  EXPECT_THROW(solve::optimal_subject({Board(3, 1)}, {}), InputError);
}

// A graph has no symmetries to use and numbers its ports differently, so this tests a board's symmetries.
TEST(Solve, ABoardIsSolvedAsItsGraphIs) {
  for (const Board& board :
       {Board(4, 4), Board(3, 3, true), Board(4, 3, true), Board(2, 5, true), Board(7, 1, true)}) {
    std::vector<solve::Edge> edges;
    for (const Cell cell : board.open_cells()) {
      for (const Cell next : board.neighbours(cell)) {
        if (next != kNoCell) edges.emplace_back(cell.index, next.index);
      }
    }
    const solve::Solution plain = solve::solve({solve::Graph(board.cells(), edges)}, no_limits(), 1);
    const solve::Solution reduced = solved({board});
    EXPECT_TRUE(agree(reduced.least, plain.least->expected, static_cast<double>(plain.least->worst_case)));
    EXPECT_LT(reduced.snakes, plain.snakes);
  }
}

// On a ring the second move onwards is forced: the fruit is uniform among the free cells ahead.
TEST(Solve, PacksLongSnakesIntoSeveralWords) {
  for (const int cells : {20, 50, 150, 200}) {
    const Arena ring{Board(cells, 1, true), {}, Position{{{1}, {0}}, 0, kNoCell}};
    const double free = cells - 2;
    EXPECT_TRUE(agree(solved(ring).least, free * (free + 3) / 4, free * (free + 1) / 2)) << cells;
  }
}

TEST(Solve, GivesTheSameFiguresOnAnyNumberOfThreads) {
  const Arena arena{Board(5, 5)};
  EXPECT_EQ(solved(arena, 1).least->expected, solved(arena, 3).least->expected);
}

TEST(Solve, StopsAtALimitAndRefusesWhatItCannotPack) {
  EXPECT_THROW(solved({Board(10, 10)}), Stopped);
  EXPECT_THROW(solve::solve(Puzzle::of({Board(4, 4)}), Watchdog({.seconds = 0}), 1), Stopped);
  EXPECT_THROW(solve::Graph(Board(32, 32)), InputError);
  EXPECT_THROW(solve::Graph(solve::kMaxVertices + 1, {}), InputError);
}

}  // namespace ouro::test
