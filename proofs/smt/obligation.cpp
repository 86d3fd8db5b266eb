#include "ouro/smt/obligation.hpp"

#include <algorithm>

namespace ouro::smt {
namespace {

// Linear queries take a fraction of a second. One that multiplies variables may never end.
constexpr unsigned kSecondsForOneQuery = 10;

Obligation ask(const std::string& name, const Statement& statement, bool wants_model,
               const Watchdog& watchdog) {
  watchdog.report("proving: " + name);
  Solver solver(Solver::Theory::integers, watchdog, kSecondsForOneQuery);
  const Truth conclusion = statement(solver);
  solver.assume(wants_model ? conclusion : !conclusion);
  const z3::check_result result = solver.check();
  Obligation obligation{name, Verdict::proved, "", "", wants_model};
  if (result != (wants_model ? z3::sat : z3::unsat)) {
    obligation.verdict = Verdict::unknown;
    obligation.note = result == z3::unknown ? kGaveUp : "does not follow";
  }
  obligation.smtlib = solver.smtlib(std::array{"unsat", "sat", "unknown"}[result]);
  return obligation;
}

}  // namespace

Obligation establish(const std::string& name, const Statement& statement, const Watchdog& watchdog) {
  return ask(name, statement, false, watchdog);
}

Obligation exhibit(const std::string& name, const Statement& statement, const Watchdog& watchdog) {
  return ask(name, statement, true, watchdog);
}

Obligation premise(const std::string& name, bool holds) {
  return {name, holds ? Verdict::proved : Verdict::unknown, holds ? "" : "not so"};
}

bool all_proved(const std::vector<Obligation>& obligations) {
  return !obligations.empty() && std::ranges::all_of(obligations, [](const Obligation& one) {
    return one.verdict == Verdict::proved;
  });
}

RuleTerms RuleTerms::of(const Conjecture& conjecture, Solver& solver) {
  if (!conjecture.any_rules) return of(conjecture.rules);
  RuleTerms any{Truth::fresh("tail_is_open"), Number::fresh("growth"), Number::fresh("start_length"), true};
  solver.assume(any.growth >= 1 && any.start_length >= 1);
  return any;
}

Number RuleTerms::worth(Solver& solver) const {
  if (!rises) return growth;
  Number any = Number::fresh("worth");
  solver.assume(any >= growth);
  return any;
}

}  // namespace ouro::smt
