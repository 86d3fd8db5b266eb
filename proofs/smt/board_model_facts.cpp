// The variables of an expression.
#include "ouro/smt/board_model.hpp"
#include "ouro/smt/expression_terms.hpp"

namespace ouro::smt {

// A flood from the head, one round for each cell that a route could hold.
Truth BoardModel::tail_reachable(const BoardSnake& snake) const {
  Truth reachable = snake.length() == 1 || snake.length() == board_.cells();
  if (reachable.is(true)) return reachable;
  const auto beside = [&](const std::vector<Truth>& marked, Cell cell) {
    Truth any(false);
    for (const Cell next : board_.neighbours(cell)) any = next == kNoCell ? any : any || marked[names_[next]];
    return any;
  };
  std::vector<Truth> is_head;
  std::vector<Truth> is_free;
  for (const Cell cell : cells_) {
    is_head.push_back(snake.head() == name(cell));
    is_free.push_back(!covers(snake, spot(snake.head(), name(cell))));
  }
  std::vector<Truth> reached(cells_.size(), Truth(false));
  for (int round = 2; round < board_.cells(); ++round) {
    solver_.watchdog().poll();
    for (int i = 0; i < board_.cells(); ++i)
      reached[i] = is_free[i] && (beside(is_head, cells_[i]) || beside(reached, cells_[i]));
  }
  const Spot tail = snake.tail();
  const Truth may_follow = can_enter(snake, tail);
  for (const Cell cell : cells_) {
    reachable = reachable ||
                (tail.name == name(cell) && (beside(reached, cell) || (may_follow && beside(is_head, cell))));
  }
  return reachable;
}

Word BoardModel::read(const BoardSnake& snake, Variable variable) const {
  const auto number = number_of<Word>;
  const std::vector<Spot>& trail = snake.trail;
  switch (variable) {
    case Variable::tail_reachable: return number(tail_reachable(snake));
    case Variable::contiguous: return number(read(snake, Variable::unbroken) == snake.length());
    case Variable::can_move: {
      Truth can(false);
      for (const Spot& target : around(snake.head())) can = can || can_enter(snake, target);
      return number(can);
    }
    case Variable::ordered: {
      Truth ordered(true);
      for (Integer i = 2; i < std::ssize(trail); ++i) {
        ordered =
            ordered && implies(snake.length() > i, trail[i].ahead > 0 && trail[i].ahead < trail[i - 1].ahead);
      }
      return number(ordered);
    }
    case Variable::unbroken: {
      Word count = snake.length();
      for (Integer i = std::ssize(trail) - 1; i >= 1; --i) {
        count = select(snake.length() > i && trail[i].ahead != question_.tour->lap() - i, i, count);
      }
      return count;
    }
    case Variable::width: return board_.width();
    case Variable::height: return board_.height();
    case Variable::x: return coordinate(snake.head(), &Point::x);
    case Variable::y: return coordinate(snake.head(), &Point::y);
    case Variable::tail_x: return coordinate(snake.tail().name, &Point::x);
    case Variable::tail_y: return coordinate(snake.tail().name, &Point::y);
    case Variable::fruit_x: return coordinate(snake.fruit.name, &Point::x);
    case Variable::fruit_y: return coordinate(snake.fruit.name, &Point::y);
    default:
      return read_gauge<Word>(
          {board_.cells(), snake.length(), snake.counters.pending, snake.tail().ahead, snake.fruit.ahead},
          variable);
  }
}

Word BoardModel::coordinate(const Word& cell, int Point::* axis) const {
  Word found = 0;
  for (const Cell one : cells_) found = select(cell == name(one), board_.point(one).*axis, found);
  return found;
}

Truth BoardModel::links_hold(const BoardSnake& snake, const Expression& condition) const {
  Truth hold(true);
  for (Integer i = 1; i < std::ssize(snake.trail); ++i) {
    const BoardSnake from{
        {snake.trail[i]}, snake.counters, snake.fruit};  // a link reads only where its head is
    const std::vector<Spot> targets = around(from.head());
    Truth fits = snake.length() <= i;
    for (const Direction way : kDirections) {
      const Spot& to = targets[number(way)];
      fits = fits || (to.name == snake.trail[i - 1].name && allows(from, condition, number(way), to));
    }
    hold = hold && fits;
  }
  return hold;
}

Word BoardModel::value(const BoardSnake& snake, const Expression& expression) const {
  return term_of<Word>(expression, {[&](Variable variable) { return read(snake, variable); },
                                    [&](const Expression& links) {
                                      return number_of<Word>(links_hold(snake, links.operands[0]));
                                    }});
}

Truth BoardModel::meets(const BoardSnake& snake, const Expression& condition) const {
  return value(snake, condition) != 0;
}

Truth BoardModel::allows(const BoardSnake& snake, const Expression& rule, const Word& direction,
                         const Spot& target) const {
  const auto step = [&](int Point::* axis) {
    Word found = 0;
    for (const Direction way : kDirections)
      found = select(direction == number(way), offset_of(way).*axis, found);
    return found;
  };
  const auto variable = [&](Variable wanted) {
    switch (wanted) {
      case Variable::dx: return step(&Point::x);
      case Variable::dy: return step(&Point::y);
      case Variable::jump: return target.ahead;
      case Variable::eats: return number_of<Word>(coincide(target, snake.fruit));
      default: return read(snake, wanted);
    }
  };
  const auto look = [&](const Expression& part) {
    return part.operation == Operation::next ? value(moved(snake, target), part.operands[0])
                                             : value(snake, part);
  };
  return term_of<Word>(rule, {variable, look}) != 0;
}

}  // namespace ouro::smt
