// Chooses fruit to do harm. It knows nothing of the player but the moves that it has seen.
#pragma once

#include "ouro/core/game.hpp"

namespace ouro::hunting {

class Adversary {
 public:
  explicit Adversary(const Board& board) : habits_(board.area()) {}

  // Forgets the current plan.
  void new_game() { meals_left_ = 0; }
  // Plans to feed the snake at every move until the game ends.
  void fatten();
  Cell fruit(const Game& game, Dice& dice);
  // The last fruit was meant to be eaten with the next move.
  bool is_feeding() const { return last_ == Tactic::feed; }
  void learn(Cell from, Direction move) { ++habits_[from][number(move)]; }
  // Notes the way that the snake went from `head` to its meal.
  void learn(const Board& board, Cell head, std::span<const Direction> trip);

 private:
  enum class Tactic : std::uint8_t {
    feed,     // where the head is about to go, so that the tail never moves
    lead,     // a few steps further along that way
    tempt,    // on any side of the head, to draw a shortcut
    nearby,   // a short walk from the head
    by_tail,  // beside the tail
    by_body,  // beside any part of the body, as in a skipped cell
    pocket,   // where there are fewest ways out, as in a corner
    anywhere,
  };

  void make_plan(const Game& game, Dice& dice);
  // kNoCell if the tactic finds no free cell.
  Cell apply(Tactic tactic, const Game& game, Dice& dice) const;
  Cell habitual_step(const Game& game, Cell from, Dice& dice) const;

  CellMap<std::array<std::uint32_t, 4>> habits_;  // how often the player left each cell in each direction
  // A plan mixes two tactics for a number of meals.
  Tactic usual_{}, rare_{}, last_{};
  double rare_share_ = 0;
  int meals_left_ = 0;
};

// Every scale from 1 to `most` is about as likely.
int any_scale(int most, Dice& dice);

}  // namespace ouro::hunting
