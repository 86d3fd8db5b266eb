#include "ouro/smt/obligation.hpp"

#include <algorithm>

namespace ouro::smt {
namespace {

Obligation ask(const std::string& name, const Statement& statement, bool wants_model,
               const Watchdog& watchdog, Solver::Theory theory) {
  watchdog.report("proving: " + name);
  Solver solver(theory, watchdog, kWorkForOneQuery);
  const Truth conclusion = statement(solver);
  solver.assume(wants_model ? conclusion : !conclusion);
  const z3::check_result result = solver.check();
  // With remainders, it is largely luck which of Z3's two engines for arithmetic gets lost.
  if (result == z3::unknown && theory == Solver::Theory::linear)
    return ask(name, statement, wants_model, watchdog, Solver::Theory::integers);
  Obligation obligation{name, Verdict::proved, "", "", wants_model};
  if (result != (wants_model ? z3::sat : z3::unsat)) {
    obligation.verdict = Verdict::unknown;
    obligation.note = result == z3::unknown ? solver.why_unknown() : "does not follow";
  }
  obligation.smtlib = solver.smtlib(std::array{"unsat", "sat", "unknown"}[result]);
  return obligation;
}

}  // namespace

Obligation establish(const std::string& name, const Statement& statement, const Watchdog& watchdog,
                     Solver::Theory theory) {
  return ask(name, statement, false, watchdog, theory);
}

Obligation exhibit(const std::string& name, const Statement& statement, const Watchdog& watchdog,
                   Solver::Theory theory) {
  return ask(name, statement, true, watchdog, theory);
}

Obligation premise(const std::string& name, bool holds) {
  return {name, holds ? Verdict::proved : Verdict::unknown, holds ? "" : "not so"};
}

bool all_proved(const std::vector<Obligation>& obligations) {
  return !obligations.empty() && std::ranges::all_of(obligations, [](const Obligation& one) {
    return one.verdict == Verdict::proved;
  });
}

}  // namespace ouro::smt
