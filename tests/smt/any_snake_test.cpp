// The heart of soundness: whatever really happens, the model behind the inductions allows.
#include "ouro/smt/any_snake.hpp"

#include "ouro/smt/obligation.hpp"
#include "ouro/spec/expression/evaluate.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/support/questions.hpp"

namespace ouro::test {
namespace {

using smt::Family;
using smt::Number;
using smt::Truth;

// Any of the families that have this board.
Family any_family_of(const Question& question, bool needs_grid) {
  const Board& board = question.arena.board;
  Family family;
  if (question.tour)
    family.tours = question.tour->spare() == kNoCell ? Family::Tours::whole : Family::Tours::twin;
  family.grid = needs_grid || any_int(0, 5) == 5;
  family.odd_jumps = question.tour && !board.wraps() && any_int(0, 3) == 3;
  const bool is_plain = !board.has_walls() && std::min(board.width(), board.height()) >= 2;
  if (!is_plain || any_bool()) {
    family.board = board;
  } else {
    family.plain = family.grid || any_bool();
    family.wraps = board.wraps();
  }
  return family;
}

// One real position, with all of its board, told to the model.
struct Pinned {
  Pinned(const Question& asked, const Position& start, const Family& family, const Watchdog& watchdog)
      : question(asked),
        position(start),
        solver(smt::Solver::Theory::linear, watchdog, smt::kWorkForOneQuery),
        board(family, solver),
        snake(board, smt::RuleTerms::of(asked.arena.rules, board.cells()), solver) {
    const Board& real = question.arena.board;
    snake.assume_is(real, tour(), position);
    solver.assume(board.cells() == real.cells() && board.size(Variable::width) == real.width() &&
                  board.size(Variable::height) == real.height());
    for (const Cell a : real.open_cells()) {
      solver.assume(board.has(name(a)));
      if (family.grid)
        solver.assume(board.x(name(a)) == real.point(a).x && board.y(name(a)) == real.point(a).y);
      for (const Cell b : real.open_cells()) {
        if (a < b) assume_as(board.adjacent(name(a), name(b)), real.adjacent(a, b));
      }
    }
  }

  const Tour* tour() const { return question.tour ? &*question.tour : nullptr; }
  Number name(Cell cell) const { return smt::AnySnake::name_of(cell, tour(), position); }
  void assume_as(const Truth& term, bool value) { solver.assume(value ? term : !term); }
  bool follows(const Truth& fact) {
    const z3::check_result result = solver.check(!fact);
    RC_PRE(result != z3::unknown);
    return result == z3::unsat;
  }

  void assume_facts(smt::AnySnake& model, const Position& real) {
    const reference::Facts facts{question.arena.board, question.arena.rules, tour(), real};
    for (std::size_t i = 0; i < kPositionVariables; ++i) {
      const auto variable = static_cast<Variable>(i);
      if (!board.has_tour() && std::ranges::count(kTourVariables, variable) > 0) continue;
      if (!board.family().grid && std::ranges::count(kPlaceVariables, variable) > 0) continue;
      solver.assume(model.read(variable) == facts(variable));
    }
  }

  const Question& question;
  const Position& position;
  smt::Solver solver;
  smt::AnyBoard board;
  smt::AnySnake snake;
};

}  // namespace

TEST(AnySnake, AllowsEveryRealMoveAndForeseesItsResult) {
  const smt::Session session;
  const Watchdog watchdog({});
  std::map<std::string, int> seen;
  EXPECT_TRUE(rc::check([&] {
    const Question question = under_real_rules(any_bool() ? any_tour_question(9) : any_rule_question(8));
    const auto& [board, rules, from] = question.arena;
    const Policy policy(question.subject.identity);
    RC_PRE(policy.expression.is_linear());
    const Position before = *rc::gen::elementOf(reference::with_headings(board, rules, any_position(board)));
    RC_LOG() << show({{board, rules, before}, question.subject});
    const Family family = any_family_of(question, policy.expression.speaks_of_places());
    Pinned model(question, before, family, watchdog);
    const reference::Facts facts{board, rules, model.tour(), before};
    Game game(board, rules);
    game.load(before);
    Memory none;
    const Choices choices = question.subject.make()->choose(game, none);
    const Direction way = choices.empty() || any_int(0, 3) == 3 ? kDirections[any_int(0, 3)]
                                                                : choices[any_int(0, choices.size() - 1)];
    const std::optional<Cell> target = reference::target(board, before.body.front(), way);
    RC_PRE(target && target != before.body.front());

    const smt::AnyMove move = model.snake.any_move();
    model.solver.assume(move.way.exists && move.way.to == model.name(*target));
    model.solver.assume(move.way.dx == offset_of(way).x && move.way.dy == offset_of(way).y);
    const bool legal = reference::is_legal(board, rules, before, way);
    // Only of reversing may the model be unsure.
    if (!rules.bars_reversing()) RC_ASSERT(model.follows(legal ? move.legal : !move.legal));
    model.assume_as(move.legal, legal);
    model.assume_facts(model.snake, before);
    if (policy.kind == Policy::Kind::budget && choices.contains(way))
      RC_ASSERT(model.follows(model.snake.allows(policy, move)));
    if (policy.kind == Policy::Kind::rule && legal)
      model.assume_as(model.snake.allows(policy, move), facts.allows(policy.expression, way));
    if (legal) {
      Position after = before;
      const Step step = reference::step(board, rules, after, way);
      smt::AnySnake& next = model.snake.after(move);
      RC_ASSERT(model.follows(step == Step::won ? move.outcome.wins : !move.outcome.wins));
      RC_ASSERT(model.follows(
          next.counters().length == std::ssize(after.body) && next.counters().pending == after.pending &&
          next.counters().meals == after.meals && next.tail() == model.name(after.body.back())));
      if (step == Step::ate) after.fruit = *rc::gen::elementOf(reference::free_cells(board, after));
      if (step != Step::won) model.assume_facts(next, after);
    }
    const z3::check_result result = model.solver.check();
    RC_PRE(result != z3::unknown);
    RC_ASSERT(result == z3::sat);
    ++seen[std::array{"no tour", "tour", "twin"}[static_cast<int>(family.tours)]];
    ++seen[legal ? "legal" : "fatal"];
    ++seen[family.grid ? "grid" : "graph"];
  }));
  for (const char* event : {"no tour", "tour", "twin", "legal", "fatal", "grid", "graph"})
    EXPECT_GT(seen[event], 3) << event;
}

}  // namespace ouro::test
