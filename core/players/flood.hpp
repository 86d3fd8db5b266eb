// Questions about routes through free cells.
#pragma once

#include <memory>

#include "ouro/core/game.hpp"

namespace ouro {

// Holds scratch space for one board.
class Flood {
 public:
  // With bit boards up to 256 squares, and a search beyond.
  static std::unique_ptr<Flood> for_board(const Board& board);
  Flood() = default;
  Flood(const Flood&) = delete;
  Flood& operator=(const Flood&) = delete;
  virtual ~Flood() = default;

  bool tail_reachable(const Game& game) {
    return tail_reachable(game, {game.head(), game.tail(), kNoCell}, game.counters());
  }
  // Contract: the move is legal.
  bool tail_reachable_after(const Game& game, Direction move) {
    const Cell head = game.target(move);
    const Transition<> next = game.foresee(move);
    if (next.tail_stays) return tail_reachable(game, {head, game.tail(), kNoCell}, next.after);
    return tail_reachable(game, {head, game.segment(game.length() - 2), game.tail()}, next.after);
  }

  // Returns the length of the head's shortest route to the fruit, or 0 if there is none.
  virtual int survey(const Game& game) = 0;
  // Whether the cell is at most this far from the fruit. Contract: `steps` is below the last survey's result,
  // its game is unchanged, and nothing else has been asked since.
  virtual bool within(Cell cell, int steps) = 0;
  // For each move, the size of the free region that it enters.
  virtual std::array<int, 4> rooms(const Game& game) = 0;
  // Numbers that compare as those do, and may be quicker to find.
  virtual std::array<int, 4> rank_rooms(const Game& game) { return rooms(game); }

 protected:
  // The game's snake, perhaps one move on.
  struct Snake {
    Cell head;
    Cell tail;
    Cell vacated;
  };

  // Whether a route of one free cell or more joins the head to the tail.
  virtual bool joined(const Game& game, const Snake& snake) = 0;

 private:
  bool tail_reachable(const Game& game, const Snake& snake, const Counters<>& counters) {
    const Integer length = counters.length;
    return length == 1 || length == game.board().cells() || joined(game, snake) ||
           (tail_gives_way(game.step_rules(), counters) && game.board().adjacent(snake.head, snake.tail));
  }
};

}  // namespace ouro
