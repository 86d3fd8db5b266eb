#include "ouro/smt/solver.hpp"

#include <algorithm>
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

Solver::Solver(Theory theory, const Watchdog& watchdog, std::optional<unsigned> most_work)
    : watchdog_(watchdog),
      solver_(theory == Theory::bits ? z3::solver(Session::context(), "QF_FD")
                                     : z3::solver(Session::context(), z3::solver::simple())) {
  solver_.set("ctrl_c", false);  // or Z3 would take the signal from the watchdog
  if (most_work) solver_.set("rlimit", *most_work);
  // The older of its two engines is the quicker at linear arithmetic, and the weaker at the rest.
  if (theory == Theory::linear) solver_.set("arith.solver", 2U);
}

z3::check_result Solver::check(const std::optional<Truth>& also) {
  z3::expr_vector assumptions(Session::context());
  if (also) {
    if (also->is(false)) return z3::unsat;
    const Truth asked = Truth::fresh("asked");
    assume(implies(asked, *also));
    assumptions.push_back(asked.expr());
  }
  while (true) {
    const z3::check_result result = watched_check(solver_, assumptions, watchdog_);
    if (result != z3::sat) return result;
    model_.emplace(solver_.get_model());
    if (!refine()) return result;
  }
}

bool Solver::refine() {
  const auto broken =
      std::ranges::stable_partition(held_back_, [this](const Truth& fact) { return holds(fact); });
  if (broken.empty()) return false;
  for (const Truth& fact : broken) assume(fact);
  held_back_.erase(broken.begin(), broken.end());
  return true;
}

double Solver::work_done() const {
  const z3::stats stats = solver_.statistics();
  for (unsigned i = 0; i < stats.size(); ++i) {
    if (stats.key(i) == "rlimit count") return stats.is_uint(i) ? stats.uint_value(i) : stats.double_value(i);
  }
  return 0;
}

std::string Solver::smtlib(const char* expected_status) {
  return "(set-logic ALL)\n" + solver_.to_smt2(expected_status);
}

}  // namespace smt
}  // namespace ouro
