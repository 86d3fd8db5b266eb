#include "ouro/smt/solver.hpp"

#include <system_error>

#include "ouro/smt/prove.hpp"

namespace ouro {

std::string z3_version() { return Z3_get_full_version(); }

namespace smt {

z3::check_result watched_check(z3::solver& solver, const z3::expr_vector& assumptions,
                               const Watchdog& watchdog) {
  watchdog.poll();
  // Z3 forgets an interrupt that comes before its search has begun, so it matters that an alarm repeats.
  const Watchdog::Alarm alarm(watchdog, [&] { Z3_interrupt(solver.ctx()); });
  const auto poll = [&] {
    watchdog.poll();
    // Z3 may go on after a refused allocation, and its answer is then not to be trusted.
    if (memory_was_refused()) throw Stopped(why_memory_ran_out());
  };
  try {
    const z3::check_result result = solver.check(assumptions);
    poll();
    return result;
  } catch (const z3::exception&) {
    poll();
    throw;
  } catch (const std::system_error&) {
    throw Stopped(kNoThreadLeft);  // for Z3's own timer
  }
}

Solver::Solver(Theory theory, const Watchdog& watchdog, std::optional<unsigned> seconds)
    : watchdog_(watchdog),
      solver_(theory == Theory::bits ? z3::solver(Session::context(), "QF_FD")
                                     : z3::solver(Session::context(), z3::solver::simple())) {
  solver_.set("ctrl_c", false);  // or Z3 would take the signal from the watchdog
  if (seconds) solver_.set("timeout", *seconds * 1000);
}

z3::check_result Solver::check(const std::optional<Truth>& also) {
  z3::expr_vector assumptions(Session::context());
  if (also) {
    if (also->is(false)) return z3::unsat;
    const Truth asked = Truth::fresh("asked");
    assume(implies(asked, *also));
    assumptions.push_back(asked.expr());
  }
  return watched_check(solver_, assumptions, watchdog_);
}

std::string Solver::smtlib(const char* expected_status) {
  return "(set-logic ALL)\n" + solver_.to_smt2(expected_status);
}

}  // namespace smt
}  // namespace ouro
