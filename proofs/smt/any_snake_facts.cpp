// The variables of an expression. Each is defined for any sequence of cells, so a definition rules out no
// position, even after a move that is not legal.
#include "ouro/smt/any_snake.hpp"
#include "ouro/smt/expression_terms.hpp"

#include <algorithm>

namespace ouro::smt {

Number AnySnake::value(const Expression& expression, const AnyMove* move) {
  const auto variable = [&](Variable wanted) {
    switch (wanted) {
      case Variable::dx: return move->way.dx;
      case Variable::dy: return move->way.dy;
      case Variable::jump: return jump(*move);
      case Variable::eats: return number_of<Number>(move->eats);
      default: return read(wanted);
    }
  };
  const auto look = [&](const Expression& part) {
    if (part.operation == Operation::next) return after(*move).value(part.operands[0], nullptr);
    return number_of<Number>(links_hold(part.operands[0]));
  };
  return term_of<Number>(expression, {variable, look});
}

Number AnySnake::read(Variable variable) {
  if (!facts_.contains(variable)) facts_.emplace(variable, define(variable));
  return facts_.at(variable);
}

Number AnySnake::define(Variable variable) {
  require(board_.has_tour() || std::ranges::count(kTourVariables, variable) == 0,
          "this variable needs a tour");
  require(board_.family().grid || std::ranges::count(kPlaceVariables, variable) == 0,
          "this variable needs a grid");
  switch (variable) {
    case Variable::cells:
    case Variable::width:
    case Variable::height: return board_.size(variable);
    case Variable::to_tail: return board_.ahead(head(), tail());
    case Variable::to_fruit: return board_.ahead(head(), fruit_);
    case Variable::ordered: return number_of<Number>(define_ordered());
    case Variable::contiguous: return number_of<Number>(read(Variable::unbroken) == counters_.length);
    case Variable::unbroken: return define_unbroken();
    case Variable::tail_reachable:
      return number_of<Number>(counters_.length == 1 || counters_.length == board_.cells() ||
                               reach().reachable);
    case Variable::can_move: return number_of<Number>(define_can_move());
    case Variable::x: return board_.x(head());
    case Variable::y: return board_.y(head());
    case Variable::tail_x: return board_.x(tail());
    case Variable::tail_y: return board_.y(tail());
    case Variable::fruit_x: return board_.x(fruit_);
    case Variable::fruit_y: return board_.y(fruit_);
    default: return read_gauge<Number>({board_.cells(), counters_.length, counters_.pending, 0, 0}, variable);
  }
}

Truth AnySnake::define_ordered() {
  const Number last = counters_.length - 1;
  Truth ordered = segments_.all("link", [this, last](const Number& i) {
    return implies(within(0, i, last), behind(i) < behind(i + 1));
  });
  // Whole numbers that rise at every step rise by at least the number of steps.
  const auto has_room = [this, ordered, last](const Number& i) {
    return implies(ordered && in_body(i), behind(i) >= i && behind(last) - behind(i) >= last - i);
  };
  segments_.assume([has_room](const Number& i) { return has_room(i) && has_room(i + 1); });
  return ordered;
}

Number AnySnake::define_unbroken() {
  Number count = segments_.fresh("unbroken");
  // With twins, a body that fills the board is one longer than a lap.
  const auto in_place = [this](const Number& i) {
    return behind(i) == (board_.has_twins() ? select(i == board_.lap(), 0, i) : i);
  };
  solver_.assume(implies(
      real_, within(1, count, counters_.length + 1) && (count == counters_.length || !in_place(count))));
  segments_.assume([=, this](const Number& i) { return implies(real_ && within(0, i, count), in_place(i)); });
  segments_.name(count - 1, Indexed::Use::if_a_model_needs_it);
  return count;
}

Truth AnySnake::define_can_move() {
  Truth can = any_move().legal;  // a legal one, if there is one
  for (const AnyMove& move : known_moves(board_.family().grid))
    solver_.assume(implies(real_ && move.legal, can));
  return can;
}

void AnySnake::assume_linked() {
  if (std::exchange(linked_, true)) return;
  if (before_ != nullptr) return before_->assume_linked();
  segments_.assume([this](const Number& i) {
    return implies(within(0, i, counters_.length - 1), board_.adjacent(body_(i + 1), body_(i)));
  });
}

Truth AnySnake::links_hold(const Expression& condition) {
  require(board_.family().grid, "links need a grid");
  const Expression own = condition.standalone();
  if (links_.contains(own.text)) return links_.at(own.text);
  assume_linked();
  Truth hold = segments_.all("link", [this, own](const Number& i) {
    const Number from = body_(i + 1);
    Truth fits = !within(0, i, counters_.length - 1);
    for (const Direction way : kDirections) {
      const auto variable = [&](Variable wanted) -> Number {
        if (wanted == Variable::dx || wanted == Variable::dy)
          return wanted == Variable::dx ? offset_of(way).x : offset_of(way).y;
        if (wanted == Variable::x || wanted == Variable::y)
          return wanted == Variable::x ? board_.x(from) : board_.y(from);
        return board_.size(wanted);
      };
      fits = fits || (board_.leads(from, way, body_(i)) && term_of<Number>(own, {variable}) != 0);
    }
    return fits;
  });
  links_.emplace(own.text, hold);
  return hold;
}

// Said of stop k. It is a route if this holds for every k.
Truth AnySnake::is_route(const Route& route, const Number& k) {
  const auto& [stop, steps] = route;
  return steps >= 1 && stop(0) == head() && stop(steps) == tail() &&
         (steps > 1 || tail_gives_way(rules_, counters_)) &&
         implies(within(0, k, steps), board_.adjacent(stop(k), stop(k + 1))) &&
         implies(within(1, k, steps), board_.has(stop(k)) && !covers(stop(k)));
}

// Z3 can show that the tail is reachable only by a route that it is offered.
void AnySnake::offer(const Route& route, const std::function<void(const Number&)>& on_stop) {
  const Number k = Number::fresh("stop");  // where it fails to be a route, if anywhere
  if (on_stop) on_stop(k);
  solver_.assume(implies(real_ && is_route(route, k), reach_->reachable));
}

AnySnake::Reach& AnySnake::reach() {
  if (reach_) return *reach_;
  assume_linked();
  reach_.emplace(
      Reach{Truth::fresh("reachable"), {Function("route", 1), Number::fresh("steps")}, Indexed(solver_)});
  reach_->stops.assume([this, order = Function("stop_of", 1)](const Number& k) {
    const Route& route = reach_->route;
    // A shortest route visits no cell twice.
    return implies(reach_->reachable,
                   is_route(route, k) && implies(within(1, k, route.steps), order(route.stop(k)) == k));
  });
  reach_->stops.name(0);
  reach_->stops.name(1);
  const auto between = [this](const Number& steps, const Sequence& middle) {
    return Route{
        [=, this](const Number& k) { return select(k == 0, head(), select(k == steps, tail(), middle(k))); },
        steps};
  };
  if (board_.has_tour()) {
    const Sequence along = [this](const Number& k) { return board_.onward(head(), k); };
    offer(between(read(Variable::to_tail), along), [&](const Number& k) { name_segment_on(along(k)); });
  }
  if (before_ != nullptr) {
    // The rest of the old route, and then the link that the tail has just taken, if it moved.
    Reach& old = before_->reach();
    const Number steps =
        select(counters_.length > before_->counters_.length, old.route.steps - 1, old.route.steps);
    offer(between(steps, [&old](const Number& k) { return old.route.stop(k + 1); }),
          [&](const Number& k) { old.stops.name(k + 1); });
  }
  if (laid_out_) offer_routes_alongside();
  return *reach_;
}

// By the cells on one side of the body.
void AnySnake::offer_routes_alongside() {
  const Number steps = counters_.length + 1;
  for (const Direction side : kDirections) {
    const Sequence beside = [&](const Number& k) { return board_.way(body_(k - 1), side).to; };
    offer({[&](const Number& k) { return select(k == 0, head(), select(k == steps, tail(), beside(k))); },
           steps},
          [&](const Number& k) { name_segment_on(beside(k)); });
  }
}

}  // namespace ouro::smt
