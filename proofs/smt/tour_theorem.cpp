#include <set>

#include "ouro/smt/theorems.hpp"
#include "ouro/smt/tour_model.hpp"

namespace ouro::smt {
namespace {

class TourInduction {
 public:
  TourInduction(const Conjecture& conjecture, const std::string& invariant, const Watchdog& watchdog)
      : conjecture_(conjecture),
        invariant_(Expression::parse(invariant, Expression::Role::invariant)),
        watchdog_(watchdog) {}

  // With `stop_early`, only as far as the first that fails.
  std::vector<Obligation> obligations(bool stop_early) const {
    const Claim& claim = conjecture_.claim;
    std::vector<Obligation> all;
    const auto add = [&](auto pose, const char* name, Truth (TourInduction::*statement)(Solver&) const) {
      if (stop_early && !all.empty() && !all_proved(all)) return;
      all.push_back(pose(name, std::bind_front(statement, this), watchdog_));
    };
    add(exhibit, kAssumptionsCanBeMet, &TourInduction::kept);
    add(establish, kHoldsAtTheStart, &TourInduction::at_start);
    add(establish, kKeptByEveryMove, &TourInduction::kept);
    if (claim.forbids_death()) add(establish, kImpliesALegalMove, &TourInduction::survives);
    if (claim.forbids_circling() || claim.forbids_skipping())
      add(establish, kRankFalls, &TourInduction::nears_fruit);
    return all;
  }

 private:
  Number cells(Solver& solver) const {
    if (conjecture_.arena) return conjecture_.arena->board.cells();
    Number any = Number::fresh("cells");
    solver.assume(any >= 3);
    return any;
  }

  Truth at_start(Solver& solver) const {
    TourSnake snake(solver, cells(solver), RuleTerms::of(conjecture_, solver));
    if (conjecture_.arena && conjecture_.arena->from) {
      snake.assume_is(conjecture_.arena->board, *conjecture_.tour, *conjecture_.arena->from);
    } else {
      snake.assume_start();
    }
    return snake.meets(invariant_);
  }

  // Assumes the invariant, and returns any move from there.
  Number move_from(TourSnake& snake, Solver& solver) const {
    solver.assume(snake.meets(invariant_));
    Number jump = snake.any_jump(conjecture_.subject);
    if (!conjecture_.arena) return jump;
    const Board& board = conjecture_.arena->board;
    std::set<int> jumps;
    for (const Cell cell : board.open_cells()) {
      for (const Cell next : board.neighbours(cell)) {
        if (next != kNoCell) jumps.insert(conjecture_.tour->ahead(cell, next));
      }
      // The long list of a large board slows Z3 and seldom helps.
      if (jumps.size() > 64) return jump;
    }
    Truth on_board(false);
    for (const int possible : jumps) on_board = on_board || jump == possible;
    solver.assume(on_board);
    return jump;
  }

  Truth kept(Solver& solver) const {
    TourSnake snake(solver, cells(solver), RuleTerms::of(conjecture_, solver));
    return TourSnake(snake, move_from(snake, solver)).meets(invariant_);
  }

  Truth survives(Solver& solver) const {
    TourSnake snake(solver, cells(solver), RuleTerms::of(conjecture_, solver));
    return snake.can_enter(move_from(snake, solver));
  }

  // The rank is to_fruit, and each meal lengthens the snake.
  Truth nears_fruit(Solver& solver) const {
    TourSnake snake(solver, cells(solver), RuleTerms::of(conjecture_, solver));
    const Gauges<Number>& g = snake.gauges();
    return steps_ahead(move_from(snake, solver), g.to_fruit, g.cells) < g.to_fruit;
  }

  const Conjecture& conjecture_;
  Expression invariant_;
  const Watchdog& watchdog_;
};

// What to add to the claim to make it inductive. A wrong guess only fails. The first is shown if all do.
std::vector<std::string> helpers(const Conjecture& conjecture) {
  const Rules& rules = conjecture.rules;
  const bool open = rules.tail == Tail::open && !conjecture.any_rules;
  const bool owes = conjecture.any_rules || rules.growth > 1 || rules.growth_rise > 0 ||
                    rules.start_length > 1 ||
                    (conjecture.arena && conjecture.arena->from && conjecture.arena->from->pending > 0);
  const std::string clear = "ordered && to_tail != 1";
  const std::string follows = owes ? "ordered && (to_tail != 1 || length >= 3 && pending == 0)"
                                   : "ordered && (to_tail != 1 || length >= 3)";
  const std::string paid = owes ? "" : " && pending == 0";
  // Every skipped cell will have left the body before the next meal.
  const std::string closes = " && (contiguous || pending == 0 && unbroken > length - to_fruit)";
  std::vector<std::string> all{(open ? follows : clear) + paid, "contiguous" + paid, clear + paid + closes,
                               "ordered" + paid};
  if (open) all.push_back(follows + paid + closes);
  if (!owes) all.emplace_back("pending == 0");
  return all;
}

}  // namespace

Proof prove_on_tour(const Conjecture& conjecture, const Watchdog& watchdog) {
  Proof proof;
  proof.scope = "every board that has a Hamiltonian tour, on any such tour";
  if (conjecture.tour && conjecture.tour->spare() != kNoCell) {
    proof.reason = "the induction does not cover the twin cell of a board with two odd sides";
    return proof;
  }
  const std::optional<Expression>& goal = conjecture.claim.condition();
  const std::string own = goal ? goal->text : "true";
  std::vector<std::string> invariants;
  if (!conjecture.claim.forbids_death()) invariants.push_back(own);
  std::string shown = own;
  for (const std::string& helper : conjecture.alone ? std::vector<std::string>{} : helpers(conjecture)) {
    std::string joined = goal ? goal->preceded_by(helper) : helper;
    if (joined.size() > kMaxExpressionLength) continue;
    if (shown == own) shown = joined;
    invariants.push_back(std::move(joined));
  }
  for (const std::string& invariant : invariants) {
    proof.invariant = invariant;
    proof.obligations = TourInduction(conjecture, invariant, watchdog).obligations(true);
    if (all_proved(proof.obligations)) return proof;
    if (proof.obligations.back().note == kGaveUp) return proof;  // the others would be as slow
  }
  proof.invariant = shown;
  proof.obligations = TourInduction(conjecture, shown, watchdog).obligations(false);
  return proof;
}

}  // namespace ouro::smt
