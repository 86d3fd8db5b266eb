// A snake of any length on any board, as Z3 sees it.
#pragma once

#include <map>
#include <memory>

#include "ouro/core/transition.hpp"
#include "ouro/smt/any_board.hpp"
#include "ouro/smt/indexed.hpp"
#include "ouro/smt/policy.hpp"

namespace ouro::smt {

struct RuleTerms : StepRules<Truth, Number> {
  bool one_cell_has_heading;

  static RuleTerms of(const Rules& rules, const Number& open_cells) {
    return {StepRules::of(rules, open_cells), rules.heading != Heading::none};
  }
};

struct AnyMove {
  Way way;
  Truth legal;
  Truth eats;
  Transition<Truth, Number> outcome;
};

class AnySnake {
 public:
  using Sequence = std::function<Number(const Number&)>;

  // Any unfinished position. The tour is numbered from its head. The board and the solver must outlive it.
  AnySnake(AnyBoard& board, RuleTerms rules, Solver& solver);

  const Counters<Number>& counters() const { return counters_; }
  Number head() const { return body_(0); }
  Number tail() const { return body_(counters_.length - 1); }

  // The integer for a real cell, once the snake is narrowed to this position.
  static Integer name_of(Cell cell, const Tour* tour, const Position& position);
  // Each narrows it: to one real position, with any fruit if that has none; to the first position of a game
  // with this length and growth owed; and to a layout on a grid that does not wrap.
  void assume_is(const Board& board, const Tour* tour, const Position& position);
  void assume_start(const Number& length, const Number& pending);
  void assume_laid_out(const Layout& layout);

  // Every move that does not leave the board is a value of this.
  AnyMove any_move() { return move_by(board_.any_way(head())); }
  // Moves that Z3 may use to show that there is one: by the four directions of a grid, or else along the
  // tour, along a route to the tail, or to any two neighbours.
  std::vector<AnyMove> known_moves(bool by_direction);
  // The next position, with any next fruit, if the move is legal. This snake owns it.
  AnySnake& after(const AnyMove& move);
  // Whether the policy's budget or rule allows the move, if it is legal.
  Truth allows(const Policy& policy, const AnyMove& move);
  Number jump(const AnyMove& move) const { return board_.ahead(head(), move.way.to); }

  // A move rule needs its move.
  Truth meets(const Expression& condition, const AnyMove* move = nullptr) {
    return value(condition, move) != 0;
  }
  Number read(Variable variable);

 private:
  // From the head, at 0, to the tail, at `steps`.
  struct Route {
    Sequence stop;
    Number steps;
  };
  // If the tail is reachable, this is a shortest route.
  struct Reach {
    Truth reachable;
    Route route;
    Indexed stops;
  };

  AnySnake(AnySnake& before, const AnyMove& move);

  Truth in_body(const Number& i) const { return within(0, i, counters_.length); }
  Truth covers(const Number& cell) const {
    return in_body(index_of_(cell)) && body_(index_of_(cell)) == cell;
  }
  void name_segment_on(const Number& cell);
  AnyMove move_by(const Way& way);
  Truth budget_allows(const Policy& policy, const AnyMove& move);

  // In any_snake_facts.cpp.
  Number value(const Expression& expression, const AnyMove* move);
  Number define(Variable variable);
  Number behind(const Number& i) const { return board_.ahead(body_(i), head()); }
  Truth define_ordered();
  Number define_unbroken();
  Truth define_can_move();
  Truth links_hold(const Expression& condition);
  void assume_linked();
  Reach& reach();
  Truth is_route(const Route& route, const Number& k);
  void offer(const Route& route, const std::function<void(const Number&)>& on_stop = {});

  void offer_routes_alongside();

  AnyBoard& board_;
  RuleTerms rules_;
  Solver& solver_;
  AnySnake* before_ = nullptr;
  Truth real_{true};  // every move that led here was legal
  Counters<Number> counters_;
  Sequence body_;
  Sequence index_of_;  // of a cell of the body
  Number fruit_;
  Number came_from_;  // the one cell, if any, that lies against the heading
  Indexed segments_;

  std::vector<std::pair<Number, std::unique_ptr<AnySnake>>> after_;  // by the cell entered
  std::map<Variable, Number> facts_;
  std::map<std::string, Truth> links_;
  std::optional<Reach> reach_;
  bool linked_ = false;
  bool laid_out_ = false;
};

}  // namespace ouro::smt
