// The fruit's side of a game. With the player, it fixes the whole game.
#pragma once

#include "ouro/common/match.hpp"

namespace ouro::hunting {

struct Script {
  Position snake;  // at the start, with no fruit
  std::vector<Cell> fruit{};
};

// The player's dice depend on the length and the fruit, so that they outlive cuts made elsewhere in a script.
inline Dice dice_for(const Game& game, Cell fruit) { return Dice(game.length(), fruit.index); }

inline Match::Turn serve(Match& match, Seat& seat, Cell fruit, std::uint64_t most_moves) {
  Dice dice = dice_for(match.game(), fruit);
  return match.feed(seat, fruit, dice, most_moves);
}

// Plays from the start, leaving out any fruit whose cell is not free.
inline Match::Turn perform(Match& match, Seat& seat, const Script& script, std::uint64_t most_moves) {
  match.begin({script.snake});
  for (const Cell fruit : script.fruit) {
    if (!match.game().is_free(fruit)) continue;
    const Match::Turn turn = serve(match, seat, fruit, most_moves - match.trace().moves.size());
    if (turn != Match::Turn::fed) return turn;
  }
  return Match::Turn::fed;
}

}  // namespace ouro::hunting
