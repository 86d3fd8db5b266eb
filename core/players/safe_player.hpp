// The player of the article "Never dying": it chases the fruit only along a route that keeps the tail in
// reach, and otherwise stalls in the largest room.
#pragma once

#include "ouro/core/players/flood.hpp"
#include "ouro/core/players/player.hpp"

namespace ouro {

// The article's ablations each change one of these.
struct SafeStyle {
  bool checks_first_step = true;
  bool spins = true;    // a roll of the dice picks the move at which the comparison starts
  bool steers = false;  // equal rooms are decided by distance to the fruit
};

class SafePlayer final : public Player {
 public:
  SafePlayer(const Board& board, const Rules& rules, SafeStyle style)
      : style_(style), flood_(Flood::for_board(board)), copy_(board, rules) {}

  // One choice for each roll, unless they all agree.
  Choices choose(const Game& game, Memory& memory) override;

 private:
  std::optional<Direction> chase(const Game& game);
  Direction downhill(Cell from, int distance) const;
  Choices stall(const Game& game, Choices legal);

  SafeStyle style_;
  std::unique_ptr<Flood> flood_;
  Game copy_;
};

}  // namespace ouro
