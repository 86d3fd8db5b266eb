// The one place where Z3 is asked a question.
#pragma once

#include "ouro/runtime/limits.hpp"
#include "ouro/smt/terms.hpp"

namespace ouro::smt {

// Runs the solver within the watchdog's limits, and throws Stopped at one.
z3::check_result watched_check(z3::solver& solver, const z3::expr_vector& assumptions,
                               const Watchdog& watchdog);

class Solver {
 public:
  enum class Theory : std::uint8_t { integers, bits };

  // Past `seconds` on one question, the answer is z3::unknown.
  Solver(Theory theory, const Watchdog& watchdog, std::optional<unsigned> seconds = std::nullopt);

  void assume(const Truth& fact) {
    watchdog_.poll();
    solver_.add(fact.expr());
  }
  // Whether the assumptions can be met, with `also` for this question only.
  z3::check_result check(const std::optional<Truth>& also = std::nullopt);
  // After z3::sat.
  z3::model model() const { return solver_.get_model(); }
  // The assumptions, as a script that any SMT solver reads.
  std::string smtlib(const char* expected_status);

  const Watchdog& watchdog() const { return watchdog_; }

 private:
  const Watchdog& watchdog_;
  z3::solver solver_;
};

}  // namespace ouro::smt
