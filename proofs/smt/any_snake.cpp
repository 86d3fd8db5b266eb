// The body, and the step.
#include "ouro/smt/any_snake.hpp"

#include "ouro/smt/expression_terms.hpp"

namespace ouro::smt {

AnySnake::AnySnake(AnyBoard& board, RuleTerms rules, Solver& solver)
    : board_(board),
      rules_(std::move(rules)),
      solver_(solver),
      counters_{Number::fresh("length"), Number::fresh("pending"), Number::fresh("meals")},
      body_(Function("body", 1)),
      index_of_(Function("index_of", 1)),
      fruit_(Number::fresh("fruit")),
      came_from_(Number::fresh("came_from")),
      segments_(solver) {
  solver.assume(within(1, counters_.length, board.cells()) && counters_.pending >= 0 && counters_.meals >= 0);
  solver.assume(board.has(fruit_) && !covers(fruit_) &&
                implies(counters_.length > 1, came_from_ == body_(1)));
  if (board.has_tour()) solver.assume(board.place(head()) == 0);
  // That a segment's cell gives back its index says that no two share a cell.
  const auto is_sound = [this](const Number& i) {
    return implies(in_body(i), board_.has(body_(i)) && index_of_(body_(i)) == i);
  };
  segments_.assume([is_sound](const Number& i) { return is_sound(i) && is_sound(i + 1); });
  segments_.name(0);
  segments_.name(counters_.length - 1);
  if (board.has_tour()) segments_.name(board.ahead(fruit_, head()), Indexed::Use::if_a_model_needs_it);
  if (!board.family().odd_jumps) return;
  // The body's cells alternate in colour.
  segments_.assume(
      [this](const Number& i) { return implies(in_body(i), !is_odd(board_.place(body_(i)) + i)); });
}

AnySnake::AnySnake(AnySnake& before, const AnyMove& move)
    : board_(before.board_),
      rules_(before.rules_),
      solver_(before.solver_),
      before_(&before),
      real_(before.real_ && move.legal),
      counters_(move.outcome.after),
      body_([&before, to = move.way.to](const Number& i) {
        return z3::eq(i.expr(), Number(0).expr())
                   ? to
                   : select(i == 0, to, before.body_(Number((i - 1).expr().simplify())));
      }),
      index_of_([&before, to = move.way.to](const Number& cell) {
        return select(cell == to, 0, before.index_of_(cell) + 1);
      }),
      fruit_(select(move.eats, Number::fresh("next_fruit"), before.fruit_)),
      came_from_(before.head()),
      segments_(solver_,
                [&before](const Number& i, Indexed::Use use) { before.segments_.name(i - 1, use); }) {
  solver_.assume(implies(real_ && move.eats && !move.outcome.wins, board_.has(fruit_) && !covers(fruit_)));
  segments_.name(0);
  segments_.name(counters_.length - 1);
  if (board_.has_tour()) segments_.name(board_.ahead(fruit_, head()), Indexed::Use::if_a_model_needs_it);
}

AnySnake& AnySnake::after(const AnyMove& move) {
  for (const auto& [target, snake] : after_) {
    if (z3::eq(target.expr(), move.way.to.expr())) return *snake;
  }
  return *after_.emplace_back(move.way.to, std::unique_ptr<AnySnake>(new AnySnake(*this, move))).second;
}

Integer AnySnake::name_of(Cell cell, const Tour* tour, const Position& position) {
  if (tour == nullptr) return cell.index;
  return cell == tour->spare() ? tour->lap() : tour->ahead(position.body.front(), cell);
}

void AnySnake::assume_is(const Board& board, const Tour* tour, const Position& position) {
  const auto name = [&](Cell cell) { return name_of(cell, tour, position); };
  const auto assume_at = [&](const Number& term, Cell cell) {
    solver_.assume(term == name(cell));
    if (board_.family().grid)
      solver_.assume(board_.x(term) == board.point(cell).x && board_.y(term) == board.point(cell).y);
  };
  solver_.assume(counters_.length == std::ssize(position.body) && counters_.pending == position.pending &&
                 counters_.meals == position.meals);
  for (Integer i = 0; i < std::ssize(position.body); ++i) {
    assume_at(body_(i), position.body[i]);
    solver_.assume(index_of_(body_(i)) == i);
  }
  if (position.fruit != kNoCell) assume_at(fruit_, position.fruit);
  if (board_.has_twins()) solver_.assume(board_.twin_of_spare() == name(tour->twin(tour->spare())));
}

void AnySnake::assume_start(const Number& length, const Number& pending) {
  solver_.assume(counters_.length == length && counters_.pending == pending && counters_.meals == 0);
}

void AnySnake::assume_laid_out(const Layout& layout) {
  laid_out_ = true;
  const bool anywhere = layout.anchor == Layout::Anchor::anywhere;
  const auto anchor = [&](Variable side) -> Number {
    if (anywhere) return Number::fresh("anchor");
    return layout.anchor == Layout::Anchor::centre ? quotient(board_.size(side), 2) : 0;
  };
  const Number x = anchor(Variable::width);
  const Number y = anchor(Variable::height);
  std::vector<Point> offsets = layout.cells;
  Truth in_some_turn(false);
  for (int turn = 0; turn < (anywhere ? 4 : 1); ++turn) {
    Truth fits(true);
    for (Integer i = 0; i < std::ssize(offsets); ++i) {
      segments_.name(i);
      fits = fits && board_.x(body_(i)) == x + offsets[i].x && board_.y(body_(i)) == y + offsets[i].y;
      offsets[i] = {-offsets[i].y, offsets[i].x};
    }
    in_some_turn = in_some_turn || fits;
  }
  solver_.assume(in_some_turn);
}

void AnySnake::name_segment_on(const Number& cell) {
  segments_.name(index_of_(cell));
  // The segment that would be there if the body had no gap.
  if (board_.has_tour()) segments_.name(board_.ahead(cell, head()), Indexed::Use::if_a_model_needs_it);
}

AnyMove AnySnake::move_by(const Way& way) {
  name_segment_on(way.to);
  const Truth eats = way.to == fruit_;
  // A snake may have no heading, and a wrapped side of 2 gives a second way back.
  const Truth has_heading = Truth(rules_.one_cell_has_heading) || counters_.length > 1;
  const Truth reversing = has_heading && way.to == came_from_ && Truth::fresh("reversing");
  const Transition<Truth, Number> outcome =
      transition<Truth, Number>(rules_, counters_, {covers(way.to), way.to == tail(), eats, reversing});
  return {way, way.exists && !outcome.dies, eats, outcome};
}

std::vector<AnyMove> AnySnake::known_moves(bool by_direction) {
  std::vector<Way> ways;
  if (by_direction) {
    for (const Direction move : kDirections) ways.push_back(board_.way(head(), move));
  } else {
    ways = board_.known_ways(head());
    if (reach_) ways.push_back(board_.way_to(head(), reach_->route.stop(1)));
  }
  std::vector<AnyMove> moves;
  moves.reserve(ways.size());
  for (const Way& way : ways) moves.push_back(move_by(way));
  return moves;
}

Truth AnySnake::allows(const Policy& policy, const AnyMove& move) {
  return policy.kind == Policy::Kind::budget ? budget_allows(policy, move) : meets(policy.expression, &move);
}

// A tour player takes the longest such move. Which that is depends on the board, so here it may take any.
Truth AnySnake::budget_allows(const Policy& policy, const AnyMove& move) {
  const Number budget = budget_term<Number>(policy, {board_.cells(), counters_.length, counters_.pending,
                                                     read(Variable::to_tail), read(Variable::to_fruit)});
  const Truth walks = jump(move) == 1;
  Truth allowed = walks || within_budget(jump(move), budget);
  if (!board_.has_twins()) return allowed;
  const auto is_twin = [&](const Number& cell) { return board_.place(cell) == board_.twin_of_spare(); };
  const Number preferred = select(fruit_ == board_.spare(), fruit_, board_.twin_of_spare());
  const Truth follows_tail =
      walks && is_twin(fruit_) && is_twin(tail()) && counters_.length + 1 < board_.cells();
  return allowed && implies(is_twin(move.way.to), move.way.to == select(follows_tail, tail(), preferred));
}

}  // namespace ouro::smt
