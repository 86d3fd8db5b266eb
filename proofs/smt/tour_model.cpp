#include "ouro/smt/tour_model.hpp"

#include "ouro/smt/expression_terms.hpp"
#include "ouro/spec/claims.hpp"

namespace ouro::smt {

TourSnake::TourSnake(Solver& solver, const Number& cells, RuleTerms rules)
    : solver_(solver),
      rules_(std::move(rules)),
      gauges_{cells, Number::fresh("length"), Number::fresh("pending"), 0, Number::fresh("to_fruit")},
      ahead_([cells, segment = Function("ahead", 1)](const Number& i) {
        return select(i == 0, cells, segment(i));
      }),
      segments_(solver) {
  assume_well_formed();
}

TourSnake::TourSnake(TourSnake& before, const Number& jump)
    : solver_(before.solver_),
      rules_(before.rules_),
      gauges_(before.gauges_),
      ahead_([&before, jump, cells = gauges_.cells](const Number& i) {
        return select(i == 0, cells, steps_ahead(jump, before.ahead_(i - 1), cells));
      }),
      segments_(solver_, [&before](const Number& i) { before.segments_.name(i - 1); }) {
  solver_.assume(before.can_enter(jump));
  const Truth eats = jump == gauges_.to_fruit;
  const auto [tail_stays, pending] = digest(eats, gauges_.pending, rules_.worth(solver_));
  gauges_.length = select(tail_stays, gauges_.length + 1, gauges_.length);
  gauges_.pending = pending;
  gauges_.to_fruit =
      select(eats, Number::fresh("next_fruit"), steps_ahead(jump, gauges_.to_fruit, gauges_.cells));
  assume_well_formed();
}

// True of every unfinished position, whatever the player.
void TourSnake::assume_well_formed() {
  const Gauges<Number>& g = gauges_;
  gauges_.to_tail = select(g.length == 1, 0, ahead_(g.length - 1));
  solver_.assume(within(1, g.length, g.cells) && g.pending >= 0 && within(1, g.to_fruit, g.cells));
  segments_.assume([this](const Number& i) {
    return implies(within(1, i, gauges_.length),
                   within(1, ahead_(i), gauges_.cells) && ahead_(i) != gauges_.to_fruit);
  });
  for (const Number& index : {Number(0), Number(1), g.length - 1}) segments_.name(index);
}

void TourSnake::assume_start() {
  solver_.assume(gauges_.length == 1 && gauges_.pending == rules_.start_length - 1);
}

void TourSnake::assume_is(const Board& board, const Tour& tour, const Position& position) {
  const Cell head = position.body.front();
  solver_.assume(gauges_.length == std::ssize(position.body) && gauges_.pending == position.pending);
  if (position.fruit != kNoCell) solver_.assume(gauges_.to_fruit == tour.ahead(head, position.fruit));
  for (Integer i = 1; i < std::ssize(position.body); ++i) {
    solver_.assume(ahead_(i) == tour.ahead(head, position.body[i]) && ahead_(i) != gauges_.to_fruit);
  }
  // These do not depend on the fruit or the growth, and the reference rules know them. The proof may be for
  // either tail.
  for (const Rules& rules : {Rules{Tail::open}, Rules{Tail::solid}}) {
    const reference::Facts facts{board, rules, &tour, position};
    const Truth applies = rules.tail == Tail::open ? rules_.tail_is_open : !rules_.tail_is_open;
    for (const Variable fact :
         {Variable::ordered, Variable::unbroken, Variable::tail_reachable, Variable::can_move})
      solver_.assume(implies(applies, read(fact) == facts(fact)));
  }
}

Truth TourSnake::meets(const Expression& invariant) {
  return term_of<Number>(invariant, [this](Variable variable) { return read(variable); }) != 0;
}

Number TourSnake::read(Variable variable) {
  if (variable <= Variable::to_fruit) return read_gauge(gauges_, variable);
  if (!facts_.contains(variable)) facts_.emplace(variable, define(variable));
  return facts_.at(variable);
}

Number TourSnake::define(Variable variable) {
  const Gauges<Number>& g = gauges_;
  const auto number = [](const Truth& truth) { return select(truth, Number(1), Number(0)); };
  if (variable == Variable::contiguous) return number(read(Variable::unbroken) == g.length);
  if (variable == Variable::ordered) {
    // Whole numbers that fall at every step fall by at least the number of steps.
    return number(segments_.all("segment", [this](const Number& i, const Number& k) {
      return implies(in_body(i) && in_body(k) && i < k, ahead_(i) - ahead_(k) >= k - i);
    }));
  }
  if (variable == Variable::unbroken) {
    Number count = segments_.fresh("unbroken");
    const auto in_place = [this](const Number& i) { return ahead_(i) == gauges_.cells - i; };
    solver_.assume(within(1, count, g.length + 1) && (count == g.length || !in_place(count)));
    segments_.assume([=](const Number& i) { return implies(within(0, i, count), in_place(i)); });
    return count;
  }
  // The other two depend on the board. Only this much is known of them: the tour's next cell is a neighbour,
  // and if the body is in order then the tour itself leads to the tail.
  const Truth fact = Truth::fresh(std::string(kVariableNames[static_cast<int>(variable)]));
  if (variable == Variable::can_move) {
    solver_.assume(implies(can_enter(1), fact));
  } else {
    require(variable == Variable::tail_reachable, "every variable has a meaning here");
    solver_.assume(implies(g.length == 1 || (read(Variable::ordered) == 1 && can_enter(1)), fact));
  }
  return number(fact);
}

Truth TourSnake::can_enter(const Number& jump) {
  const Truth is_free = segments_.all(
      "obstacle", [this, jump](const Number& i) { return implies(in_body(i), ahead_(i) != jump); });
  return is_free ||
         (jump == gauges_.to_tail && may_enter_tail(rules_.tail_is_open, gauges_.length, gauges_.pending));
}

Number TourSnake::any_jump(const Identity& subject) {
  Number jump = Number::fresh("jump");
  solver_.assume(jump == 1 || (jump < gauges_.cells && within_budget(jump, budget_term(subject, gauges_)) &&
                               can_enter(jump)));
  return jump;
}

}  // namespace ouro::smt
