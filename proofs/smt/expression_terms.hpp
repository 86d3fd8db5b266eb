// Expressions and budgets as terms, by the same code that plays.
#pragma once

#include "ouro/smt/terms.hpp"
#include "ouro/spec/expression/evaluate.hpp"
#include "ouro/spec/trace.hpp"

namespace ouro::smt {

template <class Int>
Int term_of(const Expression& expression, const std::function<Int(Variable)>& read) {
  struct World {
    const std::function<Int(Variable)>& variable;
    static Int constant(Integer value) { return value; }
  };
  return evaluate(expression, World{read});
}

// Contract: the subject is a tour player.
template <class Int>
Int budget_term(const Identity& subject, const Gauges<Int>& gauges) {
  if (subject.kind == Identity::Kind::budget) {
    return term_of<Int>(Expression::parse(subject.text, Expression::Role::budget),
                        [&](Variable variable) { return read_gauge(gauges, variable); });
  }
  if (subject.text == "shortcut") return shortcut_budget(gauges);
  if (subject.text == "whole-gap") return whole_gap_budget(gauges);
  if (subject.text == "sturdy") return sturdy_budget(gauges);
  require(subject.text == "zigzag", "every tour player's budget is known here");
  return 0;
}

}  // namespace ouro::smt
