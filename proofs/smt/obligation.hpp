// One step of a proof, put to Z3.
#pragma once

#include "ouro/smt/prove.hpp"
#include "ouro/smt/solver.hpp"

namespace ouro::smt {

// The same names in every proof.
inline constexpr const char* kAssumptionsCanBeMet = "the assumptions can be met";
inline constexpr const char* kHoldsAtTheStart = "holds at the start";
inline constexpr const char* kKeptByEveryMove = "kept by every move";
inline constexpr const char* kImpliesALegalMove = "implies a legal move";
inline constexpr const char* kRankFalls = "a rank falls until the fruit is eaten";

inline constexpr const char* kGaveUp = "Z3 gave up";

// Makes its assumptions, and returns what should follow from them.
using Statement = std::function<Truth(Solver&)>;

// Proved if no model of the assumptions breaks the conclusion.
Obligation establish(const std::string& name, const Statement& statement, const Watchdog& watchdog);
// Proved if the assumptions and the conclusion have a model, for anything follows from those that have none.
Obligation exhibit(const std::string& name, const Statement& statement, const Watchdog& watchdog);
// A premise about one board or position, tested directly.
Obligation premise(const std::string& name, bool holds);

bool all_proved(const std::vector<Obligation>& obligations);

// The rule options as terms: constants, or anything at all for `any_rules`.
struct RuleTerms {
  Truth tail_is_open;
  Number growth;
  Number start_length;
  bool rises = false;

  // What one fruit is worth. Where growth rises, that is taken to be anything from `growth` up.
  Number worth(Solver& solver) const;

  static RuleTerms of(const Rules& rules) {
    return {Truth(rules.tail == Tail::open), rules.growth, rules.start_length, rules.growth_rise > 0};
  }
  static RuleTerms of(const Conjecture& conjecture, Solver& solver);
};

}  // namespace ouro::smt
