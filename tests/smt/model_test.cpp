// What Z3 is told of expressions and of a move agrees with the concrete ones.
#include "ouro/common/catalogue.hpp"
#include "ouro/smt/board_model.hpp"
#include "ouro/smt/expression_terms.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/support/questions.hpp"

namespace ouro::test {
namespace {

using smt::Number;
using smt::Solver;
using smt::Truth;
using smt::Word;

bool follows(Solver& solver, const Truth& fact) {
  return solver.check(fact) == z3::sat && solver.check(!fact) == z3::unsat;
}

Choices choices_at(const Question& question, const Position& position) {
  Game game(question.arena.board, question.arena.rules);
  game.load(position);
  Memory none;
  return question.subject.make()->choose(game, none);
}

}  // namespace

class Model : public testing::Test {
 protected:
  smt::Session session;
  Watchdog watchdog{{}};
};

TEST_F(Model, ExpressionsMeanTheSameAsIntegersAndAsBits) {
  EXPECT_TRUE(rc::check([&] {
    const std::string text =
        any_bool() ? any_expression(Expression::Role::budget, 3) : "cells / length * 100 + pending % empty";
    const Expression expression = Expression::parse(text, Expression::Role::budget);
    Solver integers(Solver::Theory::integers, watchdog);
    Solver bits(Solver::Theory::bits, watchdog);
    std::vector<Integer> values;
    std::vector<Word> words;
    for (int i = 0; i < 6; ++i) {
      values.push_back(any_int(0, 15) - 7);
      words.push_back(Word::fresh("v", 15) - 7);
      bits.assume(words.back() == values.back());
    }
    const Integer expected = value_of(expression, [&](Variable v) { return values[static_cast<int>(v)]; });
    RC_ASSERT(follows(integers, smt::term_of<Number>(expression, {[&](Variable v) {
                                                       return values[static_cast<int>(v)];
                                                     }}) == expected));
    RC_ASSERT(follows(bits, smt::term_of<Word>(expression, {[&](Variable v) {
                                                 return words[static_cast<int>(v)];
                                               }}) == expected));
  }));
}

// Z3 gives the numbers of freed terms to new ones.
TEST_F(Model, AnOverwrittenTermIsFreed) {
  const Number x = Number::fresh("x");
  Number sum = x + x;
  for (int i = 0; i < 1000; ++i) sum = x * i;
  EXPECT_LT(sum.expr().id(), 100U);
}

TEST_F(Model, TheBoardModelMakesExactlyTheConcreteMoves) {
  EXPECT_TRUE(rc::check([&] {
    Question question = any_tour_question(15);
    if (any_int(0, 3) == 3)
      question = make_question({any_board(4), any_rules()}, {Identity::Kind::player, "cautious"});
    if (any_int(0, 3) == 3) question = any_rule_question(12);
    question.arena.rules.late_growth = any_bool();
    const Board& board = question.arena.board;
    const Position before = *(question.arena.from = any_position(board));
    RC_LOG() << show(question);
    Solver solver(Solver::Theory::bits, watchdog);
    const Policy policy(question.subject.identity);
    smt::BoardModel model(question, policy, solver);
    const smt::BoardMove move = model.any_move(model.any_start());
    for (const Direction direction : kDirections) {
      const bool chosen = choices_at(question, before).contains(direction);
      RC_ASSERT((solver.check(!move.resigns && move.direction == number(direction)) == z3::sat) == chosen);
      if (!chosen) continue;
      const z3::model found = solver.model();
      const auto holds = [&](const Truth& truth) { return found.eval(truth.expr(), true).is_true(); };
      Position after = before;
      const Step step = reference::step(board, question.arena.rules, after, direction);
      RC_ASSERT(holds(move.dies) == (step == Step::died) && holds(move.wins) == (step == Step::won));
      if (step == Step::died || step == Step::won) continue;
      const Position next = model.position_in(found, move.next);
      if (step == Step::ate) after.fruit = next.fruit;
      RC_ASSERT(next == after && !reference::flaw(board, next));
      if (!question.tour) continue;
      const reference::Facts facts{board, question.arena.rules, &*question.tour, after};
      const auto variable = static_cast<Variable>(any_int(0, kPositionVariables - 1));
      RC_ASSERT(solver.check(move.direction == number(direction) &&
                             model.read(move.next, Variable::fruit_x) == facts(Variable::fruit_x) &&
                             model.read(move.next, Variable::fruit_y) == facts(Variable::fruit_y) &&
                             model.read(move.next, variable) != facts(variable)) == z3::unsat);
    }
  }));
}

}  // namespace ouro::test
