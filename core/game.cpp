#include "ouro/core/game.hpp"

#include <algorithm>
#include <bit>

namespace ouro {

Game::Game(Board board, Rules rules)
    : board_(std::move(board)),
      rules_(rules),
      ring_(std::bit_ceil(static_cast<unsigned>(board_.cells()))),
      squares_(static_cast<std::size_t>(board_.area() + 7) / 8 * 8),
      mask_(static_cast<int>(ring_.size()) - 1) {
  require(rules.growth >= 1 && rules.start_length >= 1, "growth and start length are at least 1");
  require(rules.growth_rise >= 0, "growth does not fall");
}

void Game::start(Cell head, Integer pending) {
  std::ranges::fill(squares_, Square::free);
  first_ = length_ = 0;
  pending_ = pending;
  head_ = head;
  fruit_ = kNoCell;
  extend(head);
}

void Game::load(const Position& position) {
  require(!position.body.empty(), "a snake has a head");
  start(position.body.front(), position.pending);
  extend(static_cast<int>(position.body.size()) - 1, [&](int i) { return position.body[i + 1]; });
  if (position.fruit != kNoCell) place_fruit(position.fruit);
}

Position Game::position() const {
  Position position{std::vector<Cell>(length_), pending_, fruit_};
  for (int i = 0; i < length_; ++i) position.body[i] = segment(i);
  return position;
}

Cell Game::random_free_cell(Dice& dice) const {
  require(length_ < board_.cells(), "a free cell is left");
  const std::span<const Cell> open = board_.open_cells();
  while (true) {
    const Cell cell = open[dice.roll(board_.cells())];
    if (is_free(cell)) return cell;
  }
}

}  // namespace ouro
