// Players of one rule each.
#pragma once

#include "ouro/core/players/flood.hpp"
#include "ouro/core/players/player.hpp"

namespace ouro {

// The square of the straight distance, the short way round if the board wraps.
Integer crow_distance(const Board& board, Cell from, Cell to);

// Any legal move nearest the fruit as the crow flies.
class GreedyPlayer final : public Player {
 public:
  Choices choose(const Game& game, Memory& memory) override;
};

// The first step of any shortest route to the fruit; with no legal one, any legal move.
class AstarPlayer final : public Player {
 public:
  explicit AstarPlayer(const Board& board) : flood_(Flood::for_board(board)) {}
  Choices choose(const Game& game, Memory& memory) override;

 private:
  std::unique_ptr<Flood> flood_;
};

// Any move after which the tail is reachable; with none, any legal move. It stands for every player that
// follows the tail rule.
class CautiousPlayer final : public Player {
 public:
  explicit CautiousPlayer(const Board& board) : flood_(Flood::for_board(board)) {}
  Choices choose(const Game& game, Memory& memory) override;

 private:
  std::unique_ptr<Flood> flood_;
};

}  // namespace ouro
