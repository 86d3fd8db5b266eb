// Random arenas for `streets`, under every rule that its guarantee covers.
#pragma once

#include "ouro/support/generators.hpp"
#include "ouro/tours/search.hpp"

namespace ouro::test {

inline Rules any_covered_rules() {
  Rules rules;
  if (any_int(0, 3) > 0) {
    rules.tail = any_bool() ? Tail::solid : Tail::open;
    rules.growth = std::max(1, any_int(-1, 4));
    rules.growth_rise = std::max(0, any_int(-5, 1));
    rules.late_growth = any_int(0, 2) == 0;
  }
  rules.reverse = static_cast<Reverse>(any_int(0, 3));
  rules.win_meals = std::max(0, any_int(-40, 6));
  return rules;
}

struct TouredArena {
  Arena arena;
  std::optional<Tour> tour;  // with walls
};

// It may have two odd sides, or a start that `streets` refuses.
inline TouredArena any_toured_arena(int longest_side) {
  TouredArena drawn{
      {Board(any_int(2, longest_side), any_int(2, longest_side), any_int(0, 3) == 0), any_covered_rules()},
      {}};
  for (int tries = any_int(0, 3) == 0 ? 30 : 0; tries > 0 && !drawn.tour; --tries) {
    const Board board = any_board_without_dead_ends(longest_side);
    if (board.has_walls()) drawn.tour = quick_tour_search(board, 1, Watchdog({.threads = 1})).tour;
    if (drawn.tour) drawn.arena.board = board;
  }
  Rules& rules = drawn.arena.rules;
  const int start = any_int(0, 5);
  if (start == 1) rules.start_length = any_int(2, 5);
  if (start == 2) rules.snake = {{{0, 0}, {-1, 0}, {-2, 0}}, Layout::Anchor::anywhere};
  if (start == 3) rules.heading = static_cast<Heading>(any_int(0, 5));
  if (start == 4) drawn.arena.from = any_position(drawn.arena.board);
  if (start == 4 && any_bool()) drawn.arena.from->fruit = kNoCell;
  return drawn;
}

}  // namespace ouro::test
