// A snake of any length on any Hamiltonian tour, as Z3 sees it.
//
// A cell is named by how far ahead of the head it lies, so nothing is taken modulo the size and all is
// linear. The board itself is left out: any jump might be there to take. So the model has every real game,
// and more.
#pragma once

#include <map>
#include <memory>

#include "ouro/smt/indexed.hpp"
#include "ouro/smt/obligation.hpp"

namespace ouro::smt {

// An unfinished position. It must outlive the one that follows it.
class TourSnake {
 public:
  // Any position at all.
  TourSnake(Solver& solver, const Number& cells, RuleTerms rules);
  // The next position, with any next fruit. Assumes that the jump neither kills nor wins.
  TourSnake(TourSnake& before, const Number& jump);

  // Narrows it to the first position of a game.
  void assume_start();
  // Narrows it to one real position. With no fruit there, any.
  void assume_is(const Board& board, const Tour& tour, const Position& position);

  const Gauges<Number>& gauges() const { return gauges_; }
  Truth meets(const Expression& invariant);
  Number read(Variable variable);
  Truth can_enter(const Number& jump);
  // Any jump that the player might make on some board.
  Number any_jump(const Identity& subject);

 private:
  void assume_well_formed();
  Number define(Variable variable);
  Truth in_body(const Number& i) const { return within(0, i, gauges_.length); }

  Solver& solver_;
  RuleTerms rules_;
  Gauges<Number> gauges_;
  std::function<Number(const Number&)> ahead_;  // of segment i; the head counts as a whole lap
  Indexed segments_;
  std::map<Variable, Number> facts_;
};

}  // namespace ouro::smt
