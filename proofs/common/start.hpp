// The chance in a game: where it starts, and which of its choices the player takes.
#pragma once

#include "ouro/core/game.hpp"

namespace ouro {

// One of the arena's starts, uniformly. It has a fruit only if the arena places one.
inline Position any_start(const Arena& arena, Dice& dice) {
  if (arena.from) return *arena.from;
  return {{arena.board.open_cells()[dice.roll(arena.board.cells())]}, arena.rules.start_length - 1, kNoCell};
}

// The same, with its first fruit.
inline void start_at_random(const Arena& arena, Game& game, Dice& dice) {
  game.load(any_start(arena, dice));
  if (game.fruit() == kNoCell) game.place_fruit(game.random_free_cell(dice));
}

inline Direction pick(Choices choices, Dice& dice) {
  if (choices.size() == 1) return choices[0];
  require(!choices.empty(), "a player always moves");
  return choices[dice.roll(choices.size())];
}

}  // namespace ouro
