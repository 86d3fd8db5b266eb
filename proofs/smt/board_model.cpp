// Cells, positions and the step.
#include "ouro/smt/board_model.hpp"

#include "ouro/spec/reference.hpp"
#include "ouro/spec/rule_fields.hpp"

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

Spot BoardSnake::tail() const { return chosen_of(trail, length() - 1); }

std::optional<std::string> BoardModel::uncovered_rule(const Rules& rules) {
  return uncovered(rules, {Rule::tail, Rule::growth, Rule::growth_rise, Rule::late_growth, Rule::win_meals,
                           Rule::start_length, Rule::snake});
}

BoardModel::BoardModel(const Question& question, const Policy& policy, Solver& solver)
    : question_(question),
      policy_(policy),
      board_(question.arena.board),
      rules_(StepRules<Truth, Word>::of(question.arena.rules, board_.cells())),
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
    covered = covered || (snake.length() > i && coincide(snake.trail[i], spot));
  return covered;
}

Transition<Truth, Word> BoardModel::foresee(const BoardSnake& snake, const Spot& target) const {
  const Truth open = !coincide(target, {name(kNoCell), 0});
  return transition(rules_, snake.counters,
                    {!open || covers(snake, target), open && coincide(target, snake.tail()),
                     coincide(target, snake.fruit), Truth(false)});
}

BoardSnake BoardModel::moved(const BoardSnake& snake, const Spot& target) const {
  const auto seen_from_target = [&](const Spot& old) {
    return Spot{old.name, lap_ahead(target.ahead, old.ahead)};
  };
  BoardSnake next{{{target.name, 0}}, foresee(snake, target).after, seen_from_target(snake.fruit)};
  // Z3 is spared working this out at every move.
  if ((rules_.worth(snake.counters.meals) == 1 && !rules_.grows_late && snake.counters.pending == 0).is(true))
    next.counters.pending = 0;
  for (const Spot& old : snake.trail) {
    if (std::ssize(next.trail) < board_.cells()) next.trail.push_back(seen_from_target(old));
  }
  return next;
}

BoardSnake BoardModel::any_start() {
  const std::vector<Position> starts = reference::first_snakes(question_.arena);
  const Position& first = starts.front();  // they differ in their cells alone
  const bool anywhere = first.body.size() == 1 && std::ssize(starts) == board_.cells();
  const Word which = any_number_below(static_cast<int>(starts.size()), "start");
  const auto segment = [&](std::size_t i) {
    Word cell = anywhere ? which : name(first.body[i]);
    for (Integer k = 1; !anywhere && k < std::ssize(starts); ++k)
      cell = select(which == k, name(starts[k].body[i]), cell);
    return cell;
  };
  const Word head = segment(0);
  BoardSnake snake{{{head, 0}},
                   {std::ssize(first.body), first.pending, first.meals},
                   first.fruit == kNoCell ? any_spot(head) : spot(head, name(first.fruit))};
  for (std::size_t i = 1; i < first.body.size(); ++i) snake.trail.push_back(spot(head, segment(i)));
  solver_.assume(!covers(snake, snake.fruit));
  return snake;
}

BoardMove BoardModel::any_move(const BoardSnake& snake) {
  const std::vector<Spot> targets = around(snake.head());
  const bool on_budget = policy_.kind == Policy::Kind::budget;
  const std::vector<Truth> allowed = on_budget ? tour_choice(snake, targets) : rule_choices(snake, targets);
  const Truth resigns = on_budget || policy_.improvises ? Truth(false) : !any_of(allowed);
  const Word direction = Word::fresh("move", 3);
  for (int i = 0; i < 4; ++i) solver_.assume(implies(direction == i, allowed[i] || resigns));

  // Variables of their own, so that Z3's rewriter does not copy each move's terms into the next.
  const Spot chosen = chosen_of(targets, direction);
  const Spot target{Word::fresh("head", board_.cells()),
                    Word::fresh("jump", question_.tour ? board_.cells() : 0)};
  solver_.assume(target.name == chosen.name && target.ahead == chosen.ahead);
  const Transition<Truth, Word> outcome = foresee(snake, target);
  const Truth dies = outcome.dies || resigns;
  const Truth wins = outcome.wins;
  const Truth eats = !dies && coincide(target, snake.fruit);
  BoardSnake next = moved(snake, target);
  const Spot fresh = any_spot(next.head());
  solver_.assume(!eats || wins || !covers(next, fresh));
  next.fruit = {select(eats, fresh.name, next.fruit.name), select(eats, fresh.ahead, next.fruit.ahead)};
  return {direction,
          target,
          resigns,
          dies,
          wins,
          eats,
          !dies && snake.fruit.ahead > 0 && target.ahead > snake.fruit.ahead,
          next};
}

Truth BoardModel::same(const BoardSnake& a, const BoardSnake& b) {
  Truth equal =
      a.length() == b.length() && a.counters.pending == b.counters.pending && a.fruit.name == b.fruit.name;
  for (Integer i = 0; i < std::min(std::ssize(a.trail), std::ssize(b.trail)); ++i) {
    equal = equal && implies(a.length() > i, a.trail[i].name == b.trail[i].name);
  }
  return equal;
}

Position BoardModel::position_in(const z3::model& model, const BoardSnake& snake) const {
  Position position{{},
                    snake.counters.pending.value_in(model),
                    cell_in(model, snake.fruit),
                    snake.counters.meals.value_in(model)};
  for (Integer i = 0; i < snake.length().value_in(model); ++i)
    position.body.push_back(cell_in(model, snake.trail[i]));
  return position;
}

}  // namespace ouro::smt
