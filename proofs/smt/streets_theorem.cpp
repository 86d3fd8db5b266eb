// A snake that fits its lap never dies on it, and eats within two laps. spec/plan_check.hpp sees to the rest
// as the game is played, and docs/streets.md has the whole argument.
#include "ouro/smt/lap_model.hpp"
#include "ouro/smt/obligation.hpp"
#include "ouro/smt/theorems.hpp"
#include "ouro/spec/lap.hpp"
#include "ouro/spec/rule_fields.hpp"
#include "ouro/streets/player.hpp"

namespace ouro::smt {
namespace {

// Under all the rules of `transition` at once. `growth` stands for the worth of the fruit that is on the
// board.
LapModel any_lap_model() {
  const auto number = Number::fresh;
  const auto truth = Truth::fresh;
  return {{number("cells"), truth("tail_is_open"), number("worth"), 0, truth("grows_late"),
           truth("bars_reversing"), truth("may_swap"), number("win_meals")},
          number("lap"),
          {Function("place", 1),
           {number("length"), number("pending"), number("meals")},
           number("to_fruit"),
           number("moves"),
           number("to_last")},
          truth("fruit_on_spare"),
          number("to_next_twin"),
          truth("spare_is_behind"),
          number("blocker")};
}

// What holds of all segments is proved of any two, i_ and j_, and assumed of the few that the proof needs.
class LapInduction {
 public:
  // Assumes what is so of any unfinished game, and of any lap that `is_lap` accepts.
  explicit LapInduction(Solver& solver) : solver_(solver) {
    const auto& [length, pending, meals] = now_.counters;
    solver.assume(rules_.growth >= 1 && implies(makes_way_, streets::tail_makes_way(rules_)));
    solver.assume(within(1, length, rules_.cells) && pending >= 0 && meals >= 0);
    solver.assume(lap_ <= rules_.cells && implies(model_.fruit_on_spare, lap_ < rules_.cells));
    solver.assume(within(1, model_.to_next_twin, lap_ + 1));
    for (const Number& segment : segments_) {
      solver.assume(model_.fruit_on_spare || !model_.is_at(segment, now_.to_fruit));
      solver.assume(implies(model_.is_at(segment, 1), model_.is_at(model_.blocker, 1)));
    }
    // The spare is free, so the head has just left it only if it has not yet moved along the lap.
    solver.assume(implies(model_.spare_is_behind, now_.moves == 0));
  }

  // On the tour or its spare, going the way that is not against its heading.
  Truth one_cell_fits() {
    solver_.assume(now_.counters.length == 1 && lap_ >= 3 && now_.to_last != 1);
    solver_.assume(lap_ == rules_.cells ||
                   (lap_ + 1 == rules_.cells && makes_way_ && now_.counters.pending == 0));
    return fits(now_) && in_order(now_, i_, j_);
  }

  Truth new_fruit_is_in_time() {
    solver_.assume(now_.moves == 0 && within(1, now_.to_fruit, lap_ + 1));
    return in_time(now_) && has_trailed(now_, i_);
  }

  Truth lives() {
    assume_invariant();
    return !model_.outcome().dies;
  }

  Truth still_fits() {
    assume_invariant();
    const LapSnake next = model_.after();
    // Had it entered the spare beside an occupied twin, the new spare would not be free.
    const Truth spare_is_free = !(model_.enters_spare() && model_.is_at(model_.blocker, 1));
    return model_.outcome().wins ||
           (fits(next) && in_order(next, i_, j_) && spare_is_free && next.counters.length < rules_.cells);
  }

  Truth stays_in_time() {
    assume_invariant();
    const LapSnake next = model_.after();
    return model_.eats() || (in_time(next) && has_trailed(next, i_));
  }

 private:
  Truth fits(const LapSnake& snake) const {
    return snake.span() < lap_ && !(rules_.bars_reversing && snake.to_last == 1) &&
           streets::fits_lap(makes_way_, rules_.cells, lap_, snake.counters.length, snake.counters.pending,
                             snake.span());
  }
  static Truth in_order(const LapSnake& snake, const Number& i, const Number& j) {
    return implies(0 <= i && i <= j && j < snake.counters.length, snake.place(i) - snake.place(j) >= j - i);
  }
  // The part of the body that was laid on this lap has no gaps.
  static Truth has_trailed(const LapSnake& snake, const Number& i) {
    return implies(within(0, i, snake.counters.length) && i <= snake.moves,
                   snake.place(i) == snake.place(0) - i);
  }
  Truth in_time(const LapSnake& snake) const {
    return snake.moves >= 0 && within(1, snake.to_fruit, lap_ + 1) && snake.moves + snake.to_fruit < 2 * lap_;
  }

  void assume_invariant() {
    solver_.assume(fits(now_) && in_time(now_));
    for (const Number& i : segments_) {
      solver_.assume(has_trailed(now_, i));
      for (const Number& j : segments_) solver_.assume(in_order(now_, i, j));
    }
  }

  Solver& solver_;
  LapModel model_ = any_lap_model();
  const StepRules<Truth, Number>& rules_ = model_.rules;
  const Number& lap_ = model_.lap;
  const LapSnake& now_ = model_.before;
  Truth makes_way_ = Truth::fresh("tail_makes_way");  // never, where growth rises
  Number i_ = Number::fresh("i");
  Number j_ = Number::fresh("j");
  std::vector<Number> segments_{
      0,      now_.counters.length - 1, now_.counters.length - 2, model_.blocker, i_ - 1,
      j_ - 1, lap_ - now_.to_fruit};
};

// Why it cannot be sure of a first route in every game, if it cannot.
std::optional<std::string> doubt_about_starts(const Conjecture& conjecture) {
  if (!conjecture.arena) {
    if (conjecture.rules.snake.cells.size() <= 1) return std::nullopt;
    return "a laid-out start is checked board by board; give --board";
  }
  Arena arena = *conjecture.arena;
  if (!conjecture.any_rules) return streets_objection(arena, conjecture.tour);
  // What fits a lap under a solid tail lies unbroken along it, and so fits it under any rules.
  arena.rules.tail = Tail::solid;
  if (auto objection = streets_objection(arena, conjecture.tour)) return objection;
  if (!arena.from && arena.rules.snake.cells.empty()) return std::nullopt;
  if (streets_starts_on_tour(arena, conjecture.tour)) return std::nullopt;
  return "this start lies along no tour that ouro finds, so it is checked for one set of rules at a time";
}

std::string boards_covered(const Conjecture& conjecture) {
  const bool twins = !conjecture.any_rules && conjecture.rules.start_length == 1 &&
                     streets::tail_makes_way(StepRules<>::of(conjecture.rules, 0));
  return std::string("every board that has a Hamiltonian tour") +
         (twins ? ", or a tour of all but one spare cell (as with two odd sides)" : "");
}

}  // namespace

Proof prove_streets(const Conjecture& conjecture, const Watchdog& watchdog) {
  Proof proof;
  proof.scope = boards_covered(conjecture);
  if (const auto rule = uncovered(
          conjecture.rules, {Rule::tail, Rule::growth, Rule::growth_rise, Rule::late_growth, Rule::reverse,
                             Rule::win_meals, Rule::start_length, Rule::snake, Rule::heading})) {
    proof.reason = "the guarantee of `streets` does not cover " + *rule;
    return proof;
  }
  if (auto doubt = doubt_about_starts(conjecture)) {
    proof.reason = *std::move(doubt);
    return proof;
  }
  proof.invariant = "the snake lies along a tour, or has a checked route to one wherever the fruit falls";
  const auto statement = [](Truth (LapInduction::*step)()) -> Statement {
    return [step](Solver& solver) { return (LapInduction(solver).*step)(); };
  };
  proof.obligations = {
      exhibit(kAssumptionsCanBeMet, statement(&LapInduction::still_fits), watchdog),
      establish("a snake of one cell fits any tour", statement(&LapInduction::one_cell_fits), watchdog),
      establish("a snake that fits its tour can follow it", statement(&LapInduction::lives), watchdog),
      establish("it still fits after the move", statement(&LapInduction::still_fits), watchdog),
      establish("a new fruit is within two laps", statement(&LapInduction::new_fruit_is_in_time), watchdog),
      establish("it eats before the two laps end", statement(&LapInduction::stays_in_time), watchdog)};
  proof.rests_on = {
      "the plan checker in spec/: before the player leaves its tour, the checker plays the route out, and "
      "the way "
      "back to a tour for every next fruit",
      "the searches for routes give one position the same answer twice"};
  return proof;
}

}  // namespace ouro::smt
