// One move of the game, for every engine. An engine keeps the body in its own form: it says what the head
// touches, and is told what happens. Branch-free, so that it runs on machine integers and on Z3's terms.
#pragma once

#include "ouro/core/rules.hpp"

namespace ouro {

// The rules that bear on a move, with the number of open cells.
template <class Bool = bool, class Int = Integer>
struct StepRules {
  Int cells;
  Bool tail_is_open;
  Int growth;
  Int growth_rise;
  Bool grows_late;
  Bool bars_reversing;
  Bool may_swap;
  Int win_meals;

  static StepRules of(const Rules& rules, const Int& open_cells) {
    return {open_cells,
            Bool(rules.tail == Tail::open),
            rules.growth,
            rules.growth_rise,
            Bool(rules.late_growth),
            Bool(rules.bars_reversing()),
            Bool(rules.reverse == Reverse::swaps),
            rules.win_meals};
  }

  // Of the fruit that follows this many meals.
  constexpr Int worth(const Int& meals) const { return growth + growth_rise * meals; }
};

template <class Int = Integer>
struct Counters {
  Int length;
  Int pending;
  Int meals;
};

// What the head meets.
template <class Bool = bool>
struct Contact {
  Bool blocked;  // by the edge, a wall or any part of the body
  Bool tail;     // that part is the tail
  Bool fruit;
  Bool reversing;  // the move is against the heading. One that is ignored has been `steered` before
};

template <class Bool = bool, class Int = Integer>
struct Transition {
  Bool dies;  // and then the rest means nothing
  Bool wins;
  Bool tail_stays;
  Counters<Int> after;
};

template <class Bool, class Int>
constexpr Bool tail_gives_way(const StepRules<Bool, Int>& rules, const Counters<Int>& now) {
  return rules.tail_is_open && now.pending == 0 && (now.length >= 3 || rules.may_swap);
}

template <class Bool, class Int>
constexpr Bool has_won(const StepRules<Bool, Int>& rules, const Counters<Int>& now) {
  return now.length == rules.cells || (rules.win_meals > 0 && now.meals >= rules.win_meals);
}

template <class Bool, class Int>
[[gnu::always_inline]] constexpr Transition<Bool, Int> transition(const StepRules<Bool, Int>& rules,
                                                                  const Counters<Int>& now,
                                                                  const Contact<Bool>& contact) {
  const Bool dies = (contact.blocked && !(contact.tail && tail_gives_way(rules, now))) ||
                    (contact.reversing && rules.bars_reversing);
  const Bool tail_stays = now.pending > 0 || (contact.fruit && !rules.grows_late);
  const Int owed = select(contact.fruit, now.pending + rules.worth(now.meals), now.pending);
  const Counters<Int> after{select(tail_stays, now.length + 1, now.length),
                            select(tail_stays, owed - 1, owed),
                            select(contact.fruit, now.meals + 1, now.meals)};
  // The last free cell always holds the fruit, so every win is a meal.
  return {dies, !dies && contact.fruit && has_won(rules, after), tail_stays, after};
}

// The move that is made when this one is asked for.
constexpr Direction steered(const Rules& rules, std::optional<Direction> heading, Direction move) {
  return rules.reverse == Reverse::ignored && heading == opposite(move) ? *heading : move;
}

inline std::optional<Direction> heading_after(const Rules& rules, Direction made, Integer length) {
  if (!rules.has_headings() || (length == 1 && rules.heading == Heading::none)) return std::nullopt;
  return made;
}

// Counts a move that has neither killed nor won, and left the snake this long. True if the snake starves.
inline bool tick(const Rules& rules, Integer cells, Integer length, bool ate, Clock& clock) {
  clock.hunger = rules.hunger && !ate ? clock.hunger + 1 : 0;
  clock.moves += rules.move_limit ? 1 : 0;
  return (clock.hunger > 0 && clock.hunger >= rules.hunger.at(cells, length)) ||
         (clock.moves > 0 && clock.moves >= rules.move_limit.at(cells, length));
}

}  // namespace ouro
