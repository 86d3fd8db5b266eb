// Unrolls a tour player's game without the board. That is quick, and what cannot happen there cannot happen
// on the board, so the exact search is left with the few depths that are in doubt.
#pragma once

#include <utility>

#include "ouro/smt/any_snake.hpp"
#include "ouro/smt/prove.hpp"

namespace ouro::smt {

// For any other player, or once it has ceased to be quick, everything "may" happen.
class Sketch {
 public:
  struct Hint {
    bool eats;
    bool cuts;
  };

  // The policy is the subject's, and must outlive this.
  Sketch(const Question& question, const Policy& policy, const Watchdog& watchdog);

  bool may_break(const Expression& condition) {
    return !useful_ || condition.speaks_of_places() || possible(!snake_->meets(condition));
  }
  void choose_move();
  // Of the move just chosen.
  bool may_die() { return !useful_ || possible(!moves_.back().legal); }
  bool may_skip() { return !useful_ || possible(jumps_.back() > snake_->read(Variable::to_fruit)); }
  void make_move();

  // The moves of a game in which the last thing asked does happen, if there is one.
  std::vector<Hint> take_example() { return std::exchange(example_, {}); }

 private:
  bool possible(const Truth& event);

  const Policy& policy_;
  bool useful_;
  Solver solver_;
  Family family_;
  AnyBoard board_;
  AnySnake first_;
  AnySnake* snake_ = &first_;
  std::vector<AnyMove> moves_;
  std::vector<Number> jumps_;
  std::vector<Hint> example_;
};

}  // namespace ouro::smt
