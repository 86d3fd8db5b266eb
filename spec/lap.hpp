// A lap is a tour of the board, written as the moves from the snake's head back to it. A snake that lies
// along a lap wins by following it, which proofs/smt/streets_theorem.cpp proves from the templates below.
//
// A lap may miss one free cell, the spare, if that can stand in for a cell of the lap, its twin.
#pragma once

#include <optional>
#include <span>

#include "ouro/core/game.hpp"
#include "ouro/core/tour.hpp"

namespace ouro::streets {

using Route = std::vector<Direction>;

// Under these rules a head that has caught up with its tail can always follow it.
template <class Bool, class Int>
constexpr Bool tail_makes_way(const StepRules<Bool, Int>& rules) {
  return rules.tail_is_open && rules.growth == 1 && rules.growth_rise == 0 && !rules.grows_late;
}

// Whether a snake whose cells come in order on a lap may follow it. `span` counts the steps from tail to
// head.
template <class Bool, class Int>
constexpr Bool fits_lap(const Bool& makes_way, const Int& cells, const Int& lap, const Int& length,
                        const Int& pending, const Int& span) {
  const Bool unbroken = span + 1 == length && lap == cells;
  const Bool can_chase_tail = makes_way && pending == 0 && (length != 2 || span + 1 < lap);
  return lap >= 3 && lap + 1 >= cells && (unbroken || can_chase_tail);
}

// Whether the head eats a fruit on the spare, when the twin is next. If not, it comes round again.
template <class Bool, class Int>
constexpr Bool takes_spare(const Bool& move_is_legal, const Bool& twin_is_free, const Int& cells,
                           const Int& length) {
  return move_is_legal && (twin_is_free || length + 1 == cells);
}

// The moves are a lap that meets the body in order from the tail, the snake fits it, and its first is legal.
bool is_lap(const Game& game, std::span<const Direction> lap);

// The tour as a lap, in whichever direction is one.
std::optional<Route> lap_along(const Tour& tour, const Game& game);

// The moves along the lap to the fruit. `lap` becomes the lap from there. Contract: it is one.
Route follow_lap(Game game, Route& lap);

}  // namespace ouro::streets
