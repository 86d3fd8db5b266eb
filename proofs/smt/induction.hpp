// What an induction must show, for one player and claim on one family of boards.
#pragma once

#include "ouro/smt/any_snake.hpp"
#include "ouro/smt/obligation.hpp"

namespace ouro::smt {

class Induction {
 public:
  // Any unfinished position on any board of the family, under any of the conjecture's rules.
  struct Scene {
    Scene(const Induction& induction, Solver& owner);
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene() = default;

    Solver& solver;
    AnyBoard board;
    AnySnake snake;
  };
  // What must be true wherever the invariant is. It assumes nothing.
  struct Goal {
    const char* name;
    Truth (Induction::*statement)(Scene&) const;
  };

  // The first of the rules that it does not cover, as an option.
  static std::optional<std::string> uncovered_rule(const Rules& rules);
  // Whether the claim needs the snake to get nearer to the fruit, which is measured along a tour.
  static bool needs_rank(const Conjecture& conjecture);

  // Contract: the subject is a budget or a rule, the rules are covered, and a rank has its tour. The
  // conjecture must outlive this.
  Induction(const Conjecture& conjecture, Family family);

  const Conjecture& conjecture() const { return conjecture_; }
  const Family& family() const { return family_; }

  // If they are all proved, the claim holds. Contract, checked since the search is not trusted: the
  // invariant has every clause of the claim's condition.
  std::vector<Obligation> obligations(const Expression& invariant, const Watchdog& watchdog) const;

  // The parts of those.
  Solver::Theory theory() const;
  // The starts are known one by one, and are tested without Z3.
  bool starts_are_listed() const;
  void assume_start(Scene& scene) const;
  // Assumes any move of the player's that does not end the game, and returns the next position.
  AnySnake& assume_move(Scene& scene) const;
  std::vector<Goal> goals() const;

 private:
  bool holds_at_listed_starts(const Expression& invariant, const Watchdog& watchdog) const;
  Truth may_make(Scene& scene, const AnyMove& move) const;
  Number rank(Scene& scene, AnySnake& snake) const;

  Truth has_move(Scene& scene) const;
  Truth obeys(Scene& scene) const;
  Truth never_skips(Scene& scene) const;
  Truth nears_fruit(Scene& scene) const;
  Truth eats_in_time(Scene& scene) const;
  Truth wins_in_time(Scene& scene) const;

  const Conjecture& conjecture_;
  Family family_;
};

}  // namespace ouro::smt
