#include "ouro/fuzzing/bytes.hpp"

#include "ouro/spec/rule_fields.hpp"

namespace ouro::fuzz {

Rules Bytes::rules() {
  return {flag() ? Tail::solid : Tail::open, number(1, 4), number(1, 4), std::max(0, number(-3, 2))};
}

Rules Bytes::real_rules() {
  Rules all;
  for (const RuleField& field : rule_fields()) {
    if (flag()) field.set(all, field.examples[number(0, static_cast<int>(field.examples.size()) - 1)]);
  }
  if (all.snake.cells.size() > 1) all.start_length = 1;
  return all;
}

Board Bytes::board(int longest_side) {
  const int height = number(1, longest_side);
  const int width = number(height == 1 ? 2 : 1, longest_side);
  std::vector<Point> walls(number(0, (width * height - 2) / 8));
  for (Point& wall : walls) wall = {number(0, width - 1), number(0, height - 1)};
  return {width, height, flag(), walls};
}

Board Bytes::even_board(int longest_side) {
  const int even = 2 * number(1, longest_side / 2);
  const int other = number(2, longest_side);
  return flag() ? Board(even, other, flag()) : Board(other, even, flag());
}

Cell Bytes::fruit(const Game& game) {
  const int choice = number(0, 4);
  for (int i = 0; choice < 4 && i < 4; ++i) {
    const Cell beside = game.target(kDirections[(choice + i) % 4]);
    if (game.is_free(beside)) return beside;
  }
  const std::span<const Cell> cells = game.board().open_cells();
  std::size_t i = number(0, game.board().cells() - 1);
  while (!game.is_free(cells[i])) i = (i + 1) % cells.size();
  return cells[i];
}

}  // namespace ouro::fuzz
