// The tail rule, on any graph: from a position with a route to the tail, some move leaves a route to the
// tail.
#include <algorithm>
#include <set>

#include "ouro/smt/indexed.hpp"
#include "ouro/smt/obligation.hpp"
#include "ouro/smt/theorems.hpp"
#include "ouro/spec/claims.hpp"

namespace ouro::smt {
namespace {

using Sequence = std::function<Number(const Number&)>;

// Cells are integers with no meaning. route(0) is the head, and route(steps) the tail.
struct RoutedSnake {
  Sequence body;
  Number length;
  Number pending;
  Sequence route;
  Number steps;
};

class TailRule {
 public:
  TailRule(const Conjecture& conjecture, Solver& solver)
      : solver_(solver), rules_(RuleTerms::of(conjecture, solver)), segments_(solver), stops_(solver) {}

  Truth at_start() {
    solver_.assume(now_.length == 1 && now_.pending == rules_.start_length - 1);
    return invariant(now_, Number::fresh("i"), Number::fresh("k"));
  }

  Truth legal() {
    const Number next = assume_invariant_and_move();
    const Number i = segments_.fresh("i");
    return adjacent(now_.body(0), next) && (implies(within(0, i, now_.length), now_.body(i) != next) ||
                                            (next == now_.body(now_.length - 1) &&
                                             may_enter_tail(rules_.tail_is_open, now_.length, now_.pending)));
  }

  // The new route is the rest of the old one, and then the link that the tail has just taken, if it moved.
  Truth kept() {
    const Number next = assume_invariant_and_move();
    const auto digested = digest(next == fruit_, now_.pending, rules_.worth(solver_));
    const Number length = select(digested.tail_stays, now_.length + 1, now_.length);
    const Sequence body = [&](const Number& i) { return select(i == 0, next, now_.body(i - 1)); };
    const Sequence route = [&](const Number& k) {
      return select(k < now_.steps, now_.route(k + 1), body(length - 1));
    };
    const Number i = Number::fresh("i");
    const Number k = Number::fresh("k");
    segments_.name(i - 1);
    stops_.name(k + 1);
    return invariant(
        {body, length, digested.pending, route, select(digested.tail_stays, now_.steps - 1, now_.steps)}, i,
        k);
  }

 private:
  Truth adjacent(const Number& a, const Number& b) const {
    return a != b && (edge_(a, b) == 1 || edge_(b, a) == 1);
  }

  // No growth is owed, and the tail is reachable. Said of segment i and stop k, for all of them.
  Truth invariant(const RoutedSnake& s, const Number& i, const Number& k) const {
    const Truth ends = s.steps >= 1 && s.route(0) == s.body(0) && s.route(s.steps) == s.body(s.length - 1);
    const Truth linked = implies(within(0, k, s.steps), adjacent(s.route(k), s.route(k + 1)));
    const Truth free = implies(within(1, k, s.steps) && within(0, i, s.length), s.route(k) != s.body(i));
    const Truth first_step = s.steps > 1 || may_enter_tail(rules_.tail_is_open, s.length, s.pending);
    return s.pending == 0 && (s.length == 1 || (ends && linked && free && first_step));
  }

  // The move is the route's first step or, at length 1, to a neighbour without the fruit.
  Number assume_invariant_and_move() {
    const RoutedSnake& s = now_;
    solver_.assume(s.length >= 1);
    segments_.assume([this](const Number& i) {
      return implies(within(0, i, now_.length), now_.body(i) != fruit_) &&
             implies(within(1, i, now_.length), adjacent(now_.body(i), now_.body(i - 1)));
    });
    segments_.assume([this](const Number& i, const Number& k) {
      return implies(0 <= i && i < k && k < now_.length, now_.body(i) != now_.body(k));
    });
    // A shortest route visits no cell twice.
    stops_.assume([this](const Number& i, const Number& k) {
      return implies(1 <= i && i < k && k < now_.steps, now_.route(i) != now_.route(k));
    });
    stops_.assume([this](const Number& k) {
      segments_.assume([this, k](const Number& i) { return invariant(now_, i, k); });
      return Truth(true);
    });
    for (const Number& i : {Number(0), s.length - 1, s.length - 2}) segments_.name(i);
    for (const Number& k : {Number(0), Number(1)}) stops_.name(k);

    const Number one = Number::fresh("neighbour");
    const Number other = Number::fresh("neighbour");
    solver_.assume(one != other && adjacent(s.body(0), one) && adjacent(s.body(0), other));
    return select(s.length == 1, select(one != fruit_, one, other), s.route(1));
  }

  Solver& solver_;
  RuleTerms rules_;
  Function edge_{"edge", 2};
  Number fruit_ = Number::fresh("fruit");
  RoutedSnake now_{Function("body", 1), Number::fresh("length"), Number::fresh("pending"),
                   Function("route", 1), Number::fresh("steps")};
  Indexed segments_;
  Indexed stops_;
};

bool has_no_dead_end(const Board& board) {
  return std::ranges::all_of(board.open_cells(), [&](Cell cell) {
    std::set<Cell> around(board.neighbours(cell).begin(), board.neighbours(cell).end());
    around.erase(kNoCell);
    return around.size() >= 2;
  });
}

}  // namespace

Proof prove_tail_rule(const Conjecture& conjecture, const Watchdog& watchdog) {
  const auto statement = [&](Truth (TailRule::*part)()) {
    return [&conjecture, part](Solver& solver) { return (TailRule(conjecture, solver).*part)(); };
  };
  Proof proof;
  proof.scope = "every graph in which each cell has at least two neighbours";
  proof.invariant = "tail_reachable && pending == 0";
  proof.rests_on = {
      "the player's definition: it takes a move that keeps the tail reachable whenever there is one"};
  std::vector<Obligation>& all = proof.obligations;
  all.push_back(exhibit(kAssumptionsCanBeMet, statement(&TailRule::kept), watchdog));
  const std::optional<Arena>& arena = conjecture.arena;
  if (arena) all.push_back(premise("each cell has two neighbours", has_no_dead_end(arena->board)));
  if (arena && arena->from) {
    // A tail that is reachable when solid is so when open.
    const Rules rules = conjecture.any_rules ? Rules{Tail::solid} : arena->rules;
    const reference::Facts facts{arena->board, rules, nullptr, *arena->from};
    all.push_back(premise(kHoldsAtTheStart, arena->from->pending == 0 && facts.tail_reachable()));
  } else {
    all.push_back(establish(kHoldsAtTheStart, statement(&TailRule::at_start), watchdog));
  }
  all.push_back(establish(kImpliesALegalMove, statement(&TailRule::legal), watchdog));
  all.push_back(establish("kept by some legal move", statement(&TailRule::kept), watchdog));
  return proof;
}

}  // namespace ouro::smt
