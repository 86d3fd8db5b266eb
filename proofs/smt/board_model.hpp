// The game on one board, bit for bit. The games that it finds are replayed, but that it finds none
// within some moves rests on this model.
#pragma once

#include "ouro/common/question.hpp"
#include "ouro/core/transition.hpp"
#include "ouro/smt/policy.hpp"
#include "ouro/smt/solver.hpp"
#include "ouro/smt/word.hpp"

namespace ouro::smt {

// A cell, said in two ways. Where it can, the model compares distances from the head: what Z3 learns of those
// holds anywhere on the board, and what it learns of names must be learnt again for every cell.
struct Spot {
  Word name;   // its place in the tour, or among the open cells; the name after the last is a wall
  Word ahead;  // of the head, on the tour; 0 for a wall, or with no tour
};

struct BoardSnake {
  std::vector<Spot> trail;  // the head's cells, latest first; the first `length` are the body
  Counters<Word> counters;
  Spot fruit;

  const Word& length() const { return counters.length; }
  const Word& head() const { return trail.front().name; }
  Spot tail() const;
};

struct BoardMove {
  Word direction;
  Spot target;
  Truth resigns;  // and then the rest means nothing
  Truth dies, wins, eats, skips_fruit;
  BoardSnake next;  // if it neither dies nor wins
};

class BoardModel {
 public:
  // The first of the rules that it does not cover, as an option.
  static std::optional<std::string> uncovered_rule(const Rules& rules);
  // Contract: the policy is the subject's, and is a budget or an exact rule. All three must outlive this.
  BoardModel(const Question& question, const Policy& policy, Solver& solver);

  // Each of these adds its constraints to the solver.
  BoardSnake any_start();
  BoardMove any_move(const BoardSnake& snake);

  Word read(const BoardSnake& snake, Variable variable) const;
  Truth meets(const BoardSnake& snake, const Expression& condition) const;
  // Whether the rule allows this move, if it is legal.
  Truth allows(const BoardSnake& snake, const Expression& rule, const Word& direction,
               const Spot& target) const;
  static Truth same(const BoardSnake& a, const BoardSnake& b);

  Cell cell_in(const z3::model& model, const Spot& spot) const { return cells_[spot.name.value_in(model)]; }
  Position position_in(const z3::model& model, const BoardSnake& snake) const;

 private:
  Word name(Cell cell) const { return cell == kNoCell ? std::ssize(cells_) : names_[cell]; }
  Word any_number_below(int limit, const std::string& stem);
  Word lap_ahead(const Word& from, const Word& to) const;
  Spot spot(const Word& head, const Word& cell) const;
  Spot any_spot(const Word& head);
  // The four neighbours, by direction.
  std::vector<Spot> around(const Word& cell) const;

  Truth coincide(const Spot& a, const Spot& b) const {
    return by_distance_ ? a.ahead == b.ahead : a.name == b.name;
  }
  Truth covers(const BoardSnake& snake, const Spot& spot) const;
  Transition<Truth, Word> foresee(const BoardSnake& snake, const Spot& target) const;
  Truth can_enter(const BoardSnake& snake, const Spot& target) const { return !foresee(snake, target).dies; }
  BoardSnake moved(const BoardSnake& snake, const Spot& target) const;
  Truth tail_reachable(const BoardSnake& snake) const;
  Word coordinate(const Word& cell, int Point::* axis) const;
  Word value(const BoardSnake& snake, const Expression& expression) const;
  Truth links_hold(const BoardSnake& snake, const Expression& condition) const;

  std::vector<Truth> tour_choice(const BoardSnake& snake, const std::vector<Spot>& targets) const;
  std::vector<Truth> rule_choices(const BoardSnake& snake, const std::vector<Spot>& targets) const;

  const Question& question_;
  const Policy& policy_;
  const Board& board_;
  StepRules<Truth, Word> rules_;
  Solver& solver_;
  bool by_distance_;         // there is a tour, and no twin shares a distance
  std::vector<Cell> cells_;  // by name
  CellMap<int> names_;
};

Truth any_of(const std::vector<Truth>& truths);

}  // namespace ouro::smt
