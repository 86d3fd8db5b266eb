// Cells, positions and the step.
#include "ouro/smt/board_model.hpp"

namespace ouro::smt {
namespace {

Spot chosen_of(const std::vector<Spot>& spots, const Word& index) {
  Spot chosen = spots.back();
  for (Integer i = std::ssize(spots) - 2; i >= 0; --i) {
    chosen = {select(index == i, spots[i].name, chosen.name),
              select(index == i, spots[i].ahead, chosen.ahead)};
  }
  return chosen;
}

}  // namespace

Truth any_of(const std::vector<Truth>& truths) {
  Truth any(false);
  for (const Truth& truth : truths) any = any || truth;
  return any;
}

Spot BoardSnake::tail() const { return chosen_of(trail, length - 1); }

BoardModel::BoardModel(const Question& question, Solver& solver)
    : question_(question),
      board_(question.arena.board),
      solver_(solver),
      by_distance_(question.tour && question.tour->spare() == kNoCell),
      cells_(board_.open_cells().begin(), board_.open_cells().end()),
      names_(board_.area()) {
  if (question.tour) cells_ = question.tour->cycle();
  if (question.tour && !by_distance_) cells_.push_back(question.tour->spare());
  for (int i = 0; i < board_.cells(); ++i) names_[cells_[i]] = i;
}

Word BoardModel::any_number_below(int limit, const std::string& stem) {
  const Word number = Word::fresh(stem, limit - 1);
  solver_.assume(number < limit);
  return number.narrowed(limit - 1);
}

Word BoardModel::lap_ahead(const Word& from, const Word& to) const {
  return question_.tour
             ? steps_ahead<Word>(from, to, question_.tour->lap()).narrowed(question_.tour->lap() - 1)
             : 0;
}

Spot BoardModel::spot(const Word& head, const Word& cell) const {
  const auto place = [&](const Word& any) {
    if (!question_.tour || by_distance_) return any;
    return select(any == name(question_.tour->spare()), question_.tour->position(question_.tour->spare()),
                  any);
  };
  return {cell, lap_ahead(place(head), place(cell))};
}

Spot BoardModel::any_spot(const Word& head) {
  const Word any = any_number_below(board_.cells(), "cell");
  return by_distance_ ? Spot{lap_ahead(board_.cells() - any, head), any} : spot(head, any);
}

std::vector<Spot> BoardModel::around(const Word& cell) const {
  std::vector<Spot> spots;
  for (const Direction move : kDirections) {
    const auto jump = [&](Cell from) {
      const Cell to = board_.neighbour(from, move);
      return to == kNoCell || !question_.tour ? 0 : question_.tour->ahead(from, to);
    };
    const Spot& next = spots.emplace_back(Spot{Word::fresh("neighbour", board_.cells()),
                                               Word::fresh("jump", question_.tour ? board_.cells() : 0)});
    for (const Cell from : cells_) {
      solver_.assume(implies(cell == name(from),
                             next.name == name(board_.neighbour(from, move)) && next.ahead == jump(from)));
    }
  }
  return spots;
}

Truth BoardModel::covers(const BoardSnake& snake, const Spot& spot) const {
  Truth covered(false);
  for (Integer i = 0; i < std::ssize(snake.trail); ++i)
    covered = covered || (snake.length > i && coincide(snake.trail[i], spot));
  return covered;
}

Truth BoardModel::can_enter(const BoardSnake& snake, const Spot& target) const {
  const Truth open(question_.arena.rules.tail == Tail::open);
  return !coincide(target, {name(kNoCell), 0}) &&
         (!covers(snake, target) ||
          (may_enter_tail(open, snake.length, snake.pending) && coincide(target, snake.tail())));
}

BoardSnake BoardModel::moved(const BoardSnake& snake, const Spot& target) const {
  const Truth eats = coincide(target, snake.fruit);
  const auto [tail_stays, pending] = digest(eats, snake.pending, snake.worth);
  const bool never_owes = (snake.worth == 1).is(true) && (snake.pending == 0).is(true);
  const auto seen_from_target = [&](const Spot& old) {
    return Spot{old.name, lap_ahead(target.ahead, old.ahead)};
  };
  BoardSnake next{{{target.name, 0}},
                  select(tail_stays, snake.length + 1, snake.length),
                  never_owes ? 0 : pending,
                  seen_from_target(snake.fruit),
                  select(eats, snake.worth + question_.arena.rules.growth_rise, snake.worth)};
  for (const Spot& old : snake.trail) {
    if (std::ssize(next.trail) < board_.cells()) next.trail.push_back(seen_from_target(old));
  }
  return next;
}

BoardSnake BoardModel::any_start() {
  const std::optional<Position>& from = question_.arena.from;
  const Word head = from ? name(from->body.front()) : any_number_below(board_.cells(), "head");
  const Rules& rules = question_.arena.rules;
  BoardSnake snake{{{head, 0}}, 1, rules.start_length - 1, any_spot(head), rules.growth};
  if (from) {
    for (const Cell cell : std::span(from->body).subspan(1)) snake.trail.push_back(spot(head, name(cell)));
    snake.length = std::ssize(snake.trail);
    snake.pending = from->pending;
    snake.worth = rules.growth + rules.growth_rise * from->meals;
    if (from->fruit != kNoCell) snake.fruit = spot(head, name(from->fruit));
  }
  solver_.assume(!covers(snake, snake.fruit));
  return snake;
}

BoardSnake BoardModel::any_snake(int longest) {
  const Rules& rules = question_.arena.rules;
  const Word head = any_number_below(board_.cells(), "head");
  BoardSnake snake{{{head, 0}},
                   any_number_below(longest, "length") + 1,
                   Word::fresh("pending", rules.growth + rules.start_length),
                   any_spot(head),
                   rules.growth};
  for (int i = 1; i < longest; ++i) {
    const Spot segment = any_spot(head);
    const Spot beside = chosen_of(around(snake.trail.back().name), Word::fresh("link", 3));
    solver_.assume(implies(snake.length > i, segment.name == beside.name && !covers(snake, segment)));
    snake.trail.push_back(segment);
  }
  solver_.assume(!covers(snake, snake.fruit));
  return snake;
}

BoardMove BoardModel::any_move(const BoardSnake& snake) {
  const std::vector<Spot> targets = around(snake.head());
  const std::vector<Truth> allowed =
      question_.subject.budget ? tour_choice(snake, targets) : cautious_choices(snake, targets);
  const Word direction = Word::fresh("move", 3);
  for (int i = 0; i < 4; ++i) solver_.assume(implies(direction == i, allowed[i]));

  // Variables of their own, so that Z3's rewriter does not copy each move's terms into the next.
  const Spot chosen = chosen_of(targets, direction);
  const Spot target{Word::fresh("head", board_.cells()),
                    Word::fresh("jump", question_.tour ? board_.cells() : 0)};
  solver_.assume(target.name == chosen.name && target.ahead == chosen.ahead);
  const Truth dies = !can_enter(snake, target);
  const Truth eats = coincide(target, snake.fruit);
  BoardSnake next = moved(snake, target);
  const Truth wins = !dies && next.length == board_.cells();
  const Spot fresh = any_spot(next.head());
  solver_.assume(!eats || wins || !covers(next, fresh));
  next.fruit = {select(eats, fresh.name, next.fruit.name), select(eats, fresh.ahead, next.fruit.ahead)};
  return {direction, target.ahead, dies,
          wins,      eats,         !dies && snake.fruit.ahead > 0 && target.ahead > snake.fruit.ahead,
          next};
}

Truth BoardModel::same(const BoardSnake& a, const BoardSnake& b) {
  Truth equal = a.length == b.length && a.pending == b.pending && a.fruit.name == b.fruit.name;
  for (Integer i = 0; i < std::min(std::ssize(a.trail), std::ssize(b.trail)); ++i) {
    equal = equal && implies(a.length > i, a.trail[i].name == b.trail[i].name);
  }
  return equal;
}

Position BoardModel::position_in(const z3::model& model, const BoardSnake& snake) const {
  Position position{{}, snake.pending.value_in(model), cell_in(model, snake.fruit)};
  for (Integer i = 0; i < snake.length.value_in(model); ++i)
    position.body.push_back(cell_in(model, snake.trail[i]));
  return position;
}

}  // namespace ouro::smt
