#include "ouro/smt/trials.hpp"

#include <algorithm>
#include <set>

#include "ouro/common/catalogue.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/explore/board_search.hpp"
#include "ouro/smt/any_snake.hpp"
#include "ouro/smt/obligation.hpp"
#include "ouro/spec/expression/evaluate.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/tours/list.hpp"

namespace ouro::smt {
namespace {

constexpr std::array<Point, 14> kUsualSizes{{{2, 2},
                                             {3, 2},
                                             {3, 3},
                                             {4, 3},
                                             {5, 3},
                                             {4, 4},
                                             {6, 4},
                                             {5, 5},
                                             {6, 6},
                                             {8, 8},
                                             {9, 9},
                                             {10, 10},
                                             {16, 16},
                                             {30, 30}}};

bool fits(const Arena& arena) {
  try {
    return arena.rules.snake.cells.empty() || !reference::first_snakes(arena).empty();
  } catch (const UnplayableBoard&) {
    return false;
  }
}

// Its scope has boards with walls.
bool is_about_graphs(const Conjecture& conjecture) {
  return conjecture.subject.kind == Policy::Kind::rule && !conjecture.needs_tour() && !conjecture.boards &&
         !conjecture.needs_grid();
}

std::vector<Board> trial_boards(const Conjecture& conjecture, bool twins) {
  if (conjecture.arena) return {conjecture.arena->board};
  const auto is_wanted = [&](Point size) {
    const auto read = [&](Variable variable) {
      if (variable == Variable::cells) return size.x * size.y;
      return variable == Variable::width ? size.x : size.y;
    };
    const bool lacks_tour =
        conjecture.needs_tour() && size.x * size.y % 2 == 1 && (!twins || conjecture.wrap);
    return !lacks_tour && (!conjecture.boards || value_of(*conjecture.boards, read) != 0);
  };
  const auto smaller = [](Point a, Point b) { return std::pair(a.x * a.y, a.y) < std::pair(b.x * b.y, b.y); };
  std::set<Point, decltype(smaller)> sizes;
  // The usual sizes may all be ruled out, and a rule about places may tell width from height.
  if (conjecture.boards || conjecture.subject.expression.speaks_of_places()) {
    for (int width = 2; width <= 100; ++width) {
      for (int height = 2; height <= 100; ++height) {
        if (is_wanted({width, height})) sizes.insert({width, height});
        if (sizes.size() > 8) sizes.erase(std::prev(sizes.end()));
      }
    }
  }
  std::ranges::copy_if(kUsualSizes, std::inserter(sizes, sizes.end()), is_wanted);
  std::vector<Board> boards;
  boards.reserve(sizes.size());
  for (const Point size : sizes) boards.emplace_back(size.x, size.y, conjecture.wrap);
  if (is_about_graphs(conjecture)) {
    // Two rooms and a corridor, in which a short snake is cut off from its tail.
    const std::array<Point, 1> wall{{{2, 1}}};
    boards.emplace(boards.begin() + 3, 5, 2, false, wall);
  }
  return boards;
}

std::vector<Rules> trial_rules(const Conjecture& conjecture) {
  std::vector<Rules> all{conjecture.rules};
  if (!conjecture.any_rules) return all;
  const Integer longer = conjecture.rules.snake.cells.empty() ? 3 : 1;
  all.emplace_back(conjecture.rules).tail = Tail::solid;
  all.emplace_back(conjecture.rules).growth = 2;
  all.emplace_back(conjecture.rules).late_growth = true;
  all.emplace_back(conjecture.rules).start_length = longer;
  Rules& harsh = all.emplace_back(all.back());
  harsh.tail = Tail::solid;
  harsh.growth = 4;
  return all;
}

Attempt attack_if_playable(const Conjecture& conjecture, const Arena& arena, const Effort& effort,
                           const Watchdog& watchdog) try {
  watchdog.report("looking for a losing game on " + describe(arena.board));
  return attack(question_on(conjecture, arena), effort, watchdog);
} catch (const UnplayableBoard&) {
  return {};
}

}  // namespace

std::vector<Arena> trial_arenas(const Conjecture& conjecture, bool twins) {
  std::vector<Arena> arenas;
  for (const Board& board : trial_boards(conjecture, twins)) {
    for (const Rules& rules : trial_rules(conjecture)) {
      Arena arena{board, rules, conjecture.arena ? conjecture.arena->from : std::nullopt};
      if (fits(arena)) arenas.push_back(std::move(arena));
    }
  }
  return arenas;
}

void require_some_game(const Conjecture& conjecture, const Watchdog& watchdog) {
  if (conjecture.arena || !trial_arenas(conjecture, true).empty()) return;
  const Layout& layout = conjecture.rules.snake;
  const Family family{.plain = true, .sizes = conjecture.boards, .wraps = conjecture.wrap, .grid = true};
  const Statement no_board = [&](Solver& solver) {
    const AnyBoard board(family, solver);
    return board.cells() != board.size(Variable::width) * board.size(Variable::height);
  };
  const Statement no_start = [&](Solver& solver) {
    AnyBoard board(family, solver);
    AnySnake snake(board, RuleTerms::of(conjecture.rules, board.cells()), solver);
    snake.assume_start(std::ssize(layout.cells), 0);
    // Any other layout may lie across a wrapped edge.
    if (!conjecture.wrap || layout.anchor == Layout::Anchor::corner) snake.assume_laid_out(layout);
    return !snake.meets(Expression::parse("links(true)", Expression::Role::invariant));
  };
  const auto holds = [&](const char* name, const Statement& statement) {
    return establish(name, statement, watchdog).verdict == Verdict::proved;
  };
  if (holds("there is no board", no_board)) throw InputError(kNoSuchBoard);
  if (!layout.cells.empty() && holds("there is no start", no_start)) {
    throw InputError(std::string("--snake: this body crosses itself, is broken, or fits no board") +
                     (conjecture.boards ? " that --boards allows" : ""));
  }
}

Question question_on(const Conjecture& conjecture, const Arena& arena) {
  const Identity& identity = conjecture.subject.identity;
  if (!conjecture.tour) return make_question(arena, identity, conjecture.claim);
  return {arena, make_subject(identity, arena, conjecture.tour), conjecture.claim, conjecture.tour};
}

void seek_counterexample(const Conjecture& conjecture, Proof& proof, const Watchdog& watchdog) {
  // One board deserves more effort than each of many.
  Effort effort = conjecture.arena ? Effort{50'000'000, 10'000'000} : Effort{1'000'000, 500'000};
  proof.exhausted_on_zigzag = !conjecture.arena && conjecture.needs_tour();
  const auto verdict_on = [&](const Conjecture& narrowed, const Arena& arena) {
    Attempt attempt = attack_if_playable(narrowed, arena, effort, watchdog);
    if (attempt.verdict != Verdict::refuted) return attempt.verdict;
    proof.counterexample = std::move(attempt.counterexample);
    proof.shortest = attempt.shortest;
    proof.reason.clear();
    return proof.verdict = Verdict::refuted;
  };
  const std::vector<Arena> arenas = trial_arenas(conjecture, conjecture.boards.has_value());
  std::vector<Arena> settled;
  for (const Arena& arena : arenas) {
    const Verdict verdict = verdict_on(conjecture, arena);
    if (verdict == Verdict::refuted) return;
    if (verdict == Verdict::proved) settled.push_back(arena);
    if (verdict == Verdict::proved && !conjecture.any_rules) proof.exhausted.push_back(arena.board);
    // The larger boards would be too large as well, so they are only hunted.
    if (verdict == Verdict::unknown && !conjecture.arena) effort.positions = 0;
  }
  if (!proof.exhausted_on_zigzag) return;
  // So far that was the zig-zag, but the conjecture is about every tour.
  effort = {200'000, 20'000};
  Conjecture on_one_tour = conjecture;
  for (const Arena& arena : settled) {
    const Board plain(arena.board.width(), arena.board.height());
    if (plain.cells() > 24) return;
    if (plain.cells() % 2 == 1) continue;
    for (const std::vector<Cell>& cycle : list_tours(plain, watchdog)) {
      on_one_tour.tour = Tour(arena.board, cycle);
      const Verdict verdict = verdict_on(on_one_tour, arena);
      if (verdict == Verdict::refuted) return;
      if (verdict == Verdict::unknown) break;
    }
  }
}

Cell awkward_fruit(const Game& game, Dice& dice) {
  const Cell beside = game.target(kDirections[dice.roll(4)]);
  return dice.roll(3) > 0 && game.is_free(beside) ? beside : game.random_free_cell(dice);
}

}  // namespace ouro::smt
