#include "ouro/core/game.hpp"

#include <algorithm>
#include <bit>

namespace ouro {

Game::Game(Board board, Rules rules)
    : board_(std::move(board)),
      rules_(std::move(rules)),
      step_rules_(StepRules<>::of(rules_, board_.cells())),
      has_headings_(rules_.has_headings()),
      ring_(std::bit_ceil(static_cast<unsigned>(board_.cells()))),
      squares_(static_cast<std::size_t>(board_.area() + 7) / 8 * 8),
      mask_(static_cast<int>(ring_.size()) - 1) {
  require(rules_.growth >= 1 && rules_.start_length >= 1, "growth and start length are at least 1");
  require(rules_.growth_rise >= 0, "growth does not fall");
}

void Game::start(Cell head, Integer pending, Integer meals, std::optional<Direction> heading) {
  std::ranges::fill(squares_, Square::free);
  for (const Cell wall : board_.wall_cells()) squares_[wall.index] = Square::blocked;
  first_ = length_ = 0;
  pending_ = pending;
  meals_ = meals;
  heading_ = heading;
  head_ = head;
  fruit_ = kNoCell;
  extend(head);
}

void Game::load(const Position& position) {
  require(!position.body.empty(), "a snake has a head");
  start(position.body.front(), position.pending, position.meals, position.heading);
  extend(static_cast<int>(position.body.size()) - 1, [&](int i) { return position.body[i + 1]; });
  if (position.fruit != kNoCell) place_fruit(position.fruit);
}

Position Game::position() const {
  Position position{std::vector<Cell>(length_), pending_, fruit(), meals_, heading_};
  for (int i = 0; i < length_; ++i) position.body[i] = segment(i);
  return position;
}

Step Game::step_with_heading(Direction move) {
  const Direction made = steered(move);
  const Step step = advance(target(made), heading_ == opposite(made));
  if (step != Step::died) heading_ = heading_after(rules_, made, length_);
  return step;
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
