// The facts about one-way streets that docs/streets.md builds on, for every width and height.
#include <map>

#include "ouro/smt/obligation.hpp"
#include "ouro/smt/theorems.hpp"
#include "ouro/spec/streets.hpp"
#include "ouro/spec/tour_graph.hpp"

namespace ouro::smt {
namespace {

struct Place {
  Number x;
  Number y;

  Place shifted(Point by) const { return {x + by.x, y + by.y}; }
  Truth is(const Place& other) const { return x == other.x && y == other.y; }
};

constexpr Point offset(Direction move) { return kSnakeSteps[number(move)]; }

class Town {
 public:
  explicit Town(Solver& solver) : solver_(solver) {
    solver.assume(width_ >= 2 && height_ >= 2 && on_board(here_));
  }

  Truth streets_are_sound() const {
    Truth has_exit(false);
    Truth sound(true);
    for (const Direction move : kDirections) {
      const Place next = here_.shifted(offset(move));
      has_exit = has_exit || allows(here_, move);
      sound = sound && implies(allows(here_, move), on_board(next) && !allows(next, opposite(move)));
    }
    return has_exit && sound;
  }

  // A settled snake has a legal move along a street, after which it holds no twin but the one that it enters.
  Truth can_stay_settled() {
    const Function x("x", 1);
    const Function y("y", 1);
    const Function segment_on("segment_on", 2);  // its existence says that the body's cells are distinct
    const Number length = Number::fresh("length");
    const auto body = [&](const Number& i) { return Place{x(i), y(i)}; };
    const auto holds = [&](const Place& cell) {
      const Number i = segment_on(cell.x, cell.y);
      solver_.assume(
          implies(within(0, i, length - 1) && body(i).is(cell), entered(cell, body, segment_on, i + 1)));
      return within(0, i, length) && body(i).is(cell);
    };
    solver_.assume(length >= 1 && body(0).is(here_) && segment_on(here_.x, here_.y) == 0);
    solver_.assume(implies(length > 1, entered(here_, body, segment_on, 1)));
    const Place corner{width_ - 1, height_ - 1};
    const Place inner{width_ - 2, height_ - 2};
    solver_.assume(!(is_twin(corner) && holds(corner) && holds(inner)));

    Truth can(false);
    for (const Direction move : kDirections) {
      const Place next = here_.shifted(offset(move));
      const Truth into_tail =
          next.is(body(length - 1)) && may_enter_tail<Truth, Number>(Truth(true), length, 0);
      const Truth one_twin =
          implies(is_twin(next), (next.is(corner) || !holds(corner)) && (next.is(inner) || !holds(inner)));
      can = can || (allows(here_, move) && (!holds(next) || into_tail) && one_twin);
    }
    return can;
  }

  // Two cells that share one exit share all, and no third does. They have two exits, unless they are the
  // twins.
  Truth exits_form_switches() const {
    Truth holds(true);
    for (const Direction a : kDirections) {
      for (const Direction b : kDirections) {
        if (a >= b) continue;
        const Place one = here_.shifted(offset(a));
        const Place other = here_.shifted(offset(b));
        Number exits = 0;
        Number entrances = 0;
        Truth same(true);
        for (const Direction move : kDirections) {
          exits = exits + select(allows(one, move), Number(1), Number(0));
          entrances = entrances + select(leads(here_.shifted(offset(move)), here_), Number(1), Number(0));
          same = same && implies(allows(one, move), leads(other, one.shifted(offset(move)))) &&
                 implies(allows(other, move), leads(one, other.shifted(offset(move))));
        }
        holds = holds && implies(leads(one, here_) && leads(other, here_),
                                 same && entrances == 2 && (exits == 2 || (is_twin(one) && is_twin(other))));
      }
    }
    return holds;
  }

  // Within a few streets lies a cell with a smaller x + y. So every cell leads to (0,0) or, backwards, is led
  // to.
  Truth descends(bool backwards) const {
    std::map<Point, Truth> reached{{{0, 0}, Truth(true)}};
    Truth nearer = here_.x == 0 && here_.y == 0;
    for (int steps = 0; steps < 11; ++steps) {
      std::map<Point, Truth> further;
      for (const auto& [at, so_far] : reached) {
        for (const Direction move : kDirections) {
          const Point to{at.x + offset(move).x, at.y + offset(move).y};
          if (std::abs(to.x) > 2 || std::abs(to.y) > 2) continue;
          const Truth street = backwards
                                   ? on_board(here_.shifted(to)) && allows(here_.shifted(to), opposite(move))
                                   : allows(here_.shifted(at), move);
          Truth& goal = to.x + to.y < 0 ? nearer : further.try_emplace(to, false).first->second;
          goal = goal || (so_far && street);
        }
      }
      reached = further;
    }
    return nearer;
  }

 private:
  Truth on_board(const Place& p) const { return within(0, p.x, width_) && within(0, p.y, height_); }
  Truth allows(const Place& p, Direction move) const {
    return streets::street_allows(p.x, p.y, width_, height_, move);
  }
  Truth is_twin(const Place& p) const { return streets::is_twin(p.x, p.y, width_, height_); }
  Truth leads(const Place& from, const Place& to) const {
    Truth street(false);
    for (const Direction move : kDirections)
      street = street || (allows(from, move) && from.shifted(offset(move)).is(to));
    return on_board(from) && street;
  }
  // Segment i is a neighbour with a street to `cell`.
  template <class Body>
  Truth entered(const Place& cell, const Body& body, const Function& segment_on, const Number& i) const {
    Truth street(false);
    for (const Direction move : kDirections) {
      const Place from = cell.shifted(offset(opposite(move)));
      street = street ||
               (body(i).is(from) && on_board(from) && allows(from, move) && segment_on(from.x, from.y) == i);
    }
    return street;
  }

  Solver& solver_;
  Number width_ = Number::fresh("width");
  Number height_ = Number::fresh("height");
  Place here_{Number::fresh("x"), Number::fresh("y")};
};

}  // namespace

Proof prove_streets(const Conjecture& conjecture, const Watchdog& watchdog) {
  Proof proof;
  proof.scope = "every board without walls whose sides are at least 2";
  proof.invariant = "the snake is settled on the streets, or holds a checked route that leaves it safe";
  const std::optional<Arena>& arena = conjecture.arena;
  const bool covered = !conjecture.any_rules && conjecture.rules == Rules{} &&
                       (!arena || (!arena->from && !arena->board.has_walls() &&
                                   std::min(arena->board.width(), arena->board.height()) >= 2));
  const Statement stays_settled = [](Solver& solver) { return Town(solver).can_stay_settled(); };
  proof.obligations = {
      premise("default rules, no walls, and a start of one cell", covered),
      exhibit(kAssumptionsCanBeMet, stays_settled, watchdog),
      establish(
          "streets stay on the board and run one way", [](Solver& s) { return Town(s).streets_are_sound(); },
          watchdog),
      establish("a settled snake has a legal move that keeps it settled", stays_settled, watchdog)};
  proof.rests_on = {"the plan checker in spec/: the player makes only moves that it has played out",
                    "for a short snake that leaves the streets: the search for escapes gives one body the "
                    "same answer twice"};
  if (!conjecture.claim.forbids_circling()) return proof;
  for (const auto& [name, statement] : std::vector<std::pair<std::string, Statement>>{
           {"shared exits form switches", [](Solver& s) { return Town(s).exits_form_switches(); }},
           {"every cell leads to the corner", [](Solver& s) { return Town(s).descends(false); }},
           {"the corner leads to every cell", [](Solver& s) { return Town(s).descends(true); }}}) {
    proof.obligations.push_back(establish(name, statement, watchdog));
  }
  proof.rests_on.emplace_back(
      "for progress, one argument that Z3 does not check (docs/streets.md): given the last three "
      "obligations, "
      "splicing loops at switches visits every cell");
  return proof;
}

}  // namespace ouro::smt
