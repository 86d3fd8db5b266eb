#include "ouro/hunt/adversary.hpp"

#include <algorithm>
#include <bit>

namespace ouro::hunting {
namespace {

Choices free_sides(const Game& game, Cell cell) {
  Choices sides;
  for (const Direction side : kDirections) {
    if (game.is_free(game.board().neighbour(cell, side))) sides.add(side);
  }
  return sides;
}

Cell free_neighbour(const Game& game, Cell cell, Dice& dice) {
  const Choices sides = free_sides(game, cell);
  return sides.empty() ? kNoCell : game.board().neighbour(cell, sides[dice.roll(sides.size())]);
}

Cell tightest_of_a_few(const Game& game, Dice& dice) {
  const Board& board = game.board();
  Cell best;
  for (int tries = 0; tries < 12; ++tries) {
    const Cell corner = board.cell({dice.roll(2) * (board.width() - 1), dice.roll(2) * (board.height() - 1)});
    const Cell cell =
        tries == 0 ? corner : free_neighbour(game, game.segment(dice.roll(game.length())), dice);
    if (!game.is_free(cell)) continue;
    if (best == kNoCell || free_sides(game, cell).size() < free_sides(game, best).size()) best = cell;
  }
  return best;
}

}  // namespace

int any_scale(int most, Dice& dice) {
  const int floor = 1 << dice.roll(static_cast<int>(std::bit_width(static_cast<unsigned>(most))));
  return std::min(most, floor + dice.roll(floor));
}

void Adversary::fatten() {
  usual_ = Tactic::feed;
  rare_share_ = 0;
  meals_left_ = kMaxArea;
}

Cell Adversary::fruit(const Game& game, Dice& dice) {
  if (meals_left_ == 0) make_plan(game, dice);
  --meals_left_;
  last_ = dice.fraction() < rare_share_ ? rare_ : usual_;
  const Cell cell = apply(last_, game, dice);
  return cell != kNoCell ? cell : game.random_free_cell(dice);
}

void Adversary::learn(const Board& board, Cell head, std::span<const Direction> trip) {
  // The last move was to the fruit, which says more of the fruit than of the player.
  for (const Direction move : trip.first(trip.empty() ? 0 : trip.size() - 1)) {
    learn(head, move);
    head = board.neighbour(head, move);
    if (head == kNoCell) return;  // the rules ignored some move of the trip
  }
}

void Adversary::make_plan(const Game& game, Dice& dice) {
  const auto any_tactic = [&] {
    return static_cast<Tactic>(dice.roll(static_cast<int>(Tactic::anywhere) + 1));
  };
  // Feeding gets a larger share: it both closes gaps and is the quick way to a full board.
  usual_ =
      dice.roll(2) == 0 ? static_cast<Tactic>(dice.roll(2) * static_cast<int>(Tactic::tempt)) : any_tactic();
  rare_ = any_tactic();
  rare_share_ = std::array{0.0, 0.0, 0.05, 0.4}[dice.roll(4)];
  const int free = game.board().cells() - game.length();
  meals_left_ =
      usual_ == Tactic::feed && dice.roll(2) == 0 ? free + 1 - any_scale(free, dice) : any_scale(free, dice);
}

Cell Adversary::apply(Tactic tactic, const Game& game, Dice& dice) const {
  Cell cell = game.head();
  switch (tactic) {
    case Tactic::feed: return habitual_step(game, cell, dice);
    case Tactic::lead:
      for (int steps = 1 + any_scale(16, dice); steps > 0 && cell != kNoCell; --steps)
        cell = habitual_step(game, cell, dice);
      return cell;
    case Tactic::tempt: return free_neighbour(game, cell, dice);
    case Tactic::nearby:
      for (int steps = 1 + any_scale(16, dice); steps > 0 && cell != kNoCell; --steps)
        cell = free_neighbour(game, cell, dice);
      return cell;
    case Tactic::by_tail: return free_neighbour(game, game.tail(), dice);
    case Tactic::by_body: return free_neighbour(game, game.segment(dice.roll(game.length())), dice);
    case Tactic::pocket: return tightest_of_a_few(game, dice);
    case Tactic::anywhere: break;
  }
  return kNoCell;
}

Cell Adversary::habitual_step(const Game& game, Cell from, Dice& dice) const {
  std::optional<Direction> best;
  for (const Direction side : free_sides(game, from)) {
    if (habits_[from][number(side)] > (best ? habits_[from][number(*best)] : 0)) best = side;
  }
  return best ? game.board().neighbour(from, *best) : free_neighbour(game, from, dice);
}

}  // namespace ouro::hunting
