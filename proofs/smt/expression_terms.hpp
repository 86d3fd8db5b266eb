// Expressions and budgets as terms, by the same code that plays.
#pragma once

#include "ouro/smt/policy.hpp"
#include "ouro/smt/terms.hpp"
#include "ouro/spec/expression/evaluate.hpp"

namespace ouro::smt {

template <class Int>
struct TermWorld {
  std::function<Int(Variable)> variable;
  std::function<Int(const Expression&)> look{};  // at a whole next(...) or links(...)
  static Int constant(Integer value) { return value; }
};

template <class Int>
Int term_of(const Expression& expression, const TermWorld<Int>& world) {
  return evaluate(expression, world);
}

// 1 or 0.
template <class Int>
Int number_of(const Truth& truth) {
  return select(truth, Int(1), Int(0));
}

// Contract: the policy is a budget.
template <class Int>
Int budget_term(const Policy& policy, const Gauges<Int>& gauges) {
  switch (policy.built_in) {
    case Policy::BuiltInBudget::shortcut: return shortcut_budget(gauges);
    case Policy::BuiltInBudget::whole_gap: return whole_gap_budget(gauges);
    case Policy::BuiltInBudget::sturdy: return sturdy_budget(gauges);
    case Policy::BuiltInBudget::none: break;
  }
  return term_of<Int>(policy.expression, {[&](Variable variable) { return read_gauge(gauges, variable); }});
}

}  // namespace ouro::smt
