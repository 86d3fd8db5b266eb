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
  enum class Theory : std::uint8_t {
    integers,
    linear,
    bits
  };  // `linear` is `integers`, tuned for no products

  // Past this much work on one question, the answer is z3::unknown. Z3 counts its own steps, so the limit is
  // the same on every machine.
  Solver(Theory theory, const Watchdog& watchdog, std::optional<unsigned> most_work = std::nullopt);

  void assume(const Truth& fact) {
    watchdog_.poll();
    solver_.add(fact.expr());
  }
  // A fact that is assumed only once Z3 offers a model in which it is false.
  void hold_back(const Truth& fact) { held_back_.push_back(fact); }
  // Whether the assumptions can be met, with `also` for this question only.
  z3::check_result check(const std::optional<Truth>& also = std::nullopt);
  // After z3::sat.
  const z3::model& model() const { return *model_; }
  bool holds(const Truth& truth) const { return model_->eval(truth.expr(), true).is_true(); }
  // After z3::unknown, with Z3's own reason.
  std::string why_unknown() const {
    return "Z3 gave up, or reached its limit on work (it says: " + solver_.reason_unknown() + ')';
  }
  // Of all the session's solvers.
  double work_done() const;
  // The assumptions, as a script that any SMT solver reads.
  std::string smtlib(const char* expected_status);

  const Watchdog& watchdog() const { return watchdog_; }

 private:
  // Assumes the facts held back that the model breaks. False if there are none.
  bool refine();

  const Watchdog& watchdog_;
  z3::solver solver_;
  std::vector<Truth> held_back_;
  std::optional<z3::model> model_;
};

}  // namespace ouro::smt
