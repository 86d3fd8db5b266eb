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

// A linear query needs a small part of this. One that multiplies variables may never end.
inline constexpr unsigned kWorkForOneQuery = 3'000'000;

// Makes its assumptions, and returns what should follow from them.
using Statement = std::function<Truth(Solver&)>;

// Proved if no model of the assumptions breaks the conclusion.
Obligation establish(const std::string& name, const Statement& statement, const Watchdog& watchdog,
                     Solver::Theory theory = Solver::Theory::integers);
// Proved if the assumptions and the conclusion have a model, for anything follows from those that have none.
Obligation exhibit(const std::string& name, const Statement& statement, const Watchdog& watchdog,
                   Solver::Theory theory = Solver::Theory::integers);
// A premise about one board or position, tested directly.
Obligation premise(const std::string& name, bool holds);

bool all_proved(const std::vector<Obligation>& obligations);

}  // namespace ouro::smt
