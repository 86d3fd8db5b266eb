#include "ouro/support/generators.hpp"

#include <algorithm>
#include <set>

#include "ouro/spec/rule_fields.hpp"

namespace ouro::test {
namespace {

int distinct_neighbours(const Board& board, Cell cell) {
  std::set<Cell> cells(board.neighbours(cell).begin(), board.neighbours(cell).end());
  cells.erase(kNoCell);
  return static_cast<int>(cells.size());
}

}  // namespace

int any_int(int low, int high) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1)); }
bool any_bool() { return any_int(0, 1) == 1; }
Dice any_dice() { return Dice(any_int(0, 1 << 30)); }

Rules any_rules() {
  return {any_bool() ? Tail::solid : Tail::open, std::max(1, any_int(0, 3)), std::max(1, any_int(-1, 4)),
          std::max(0, any_int(-4, 2))};
}

Rules any_real_rules() {
  Rules rules;
  for (const RuleField& field : rule_fields()) {
    if (any_int(0, 2) == 2)
      field.set(rules, field.examples[any_int(1, static_cast<int>(field.examples.size()) - 1)]);
  }
  if (rules.snake.cells.size() > 1) rules.start_length = 1;
  return rules;
}

Board any_board(int longest_side) {
  const int height = any_int(1, longest_side);
  const int width = any_int(height == 1 ? 2 : 1, longest_side);
  std::vector<Point> walls(any_bool() ? any_int(0, (width * height - 2) / 4) : 0);
  for (Point& wall : walls) wall = {any_int(0, width - 1), any_int(0, height - 1)};
  return {width, height, any_bool(), walls};
}

Board any_board_without_dead_ends(int longest_side) {
  Board board = any_board(longest_side);
  while (true) {
    const auto cells = board.open_cells();
    const auto end = std::ranges::find_if(cells, [&](Cell c) { return distinct_neighbours(board, c) < 2; });
    if (end == cells.end()) return board;
    if (board.cells() <= 3) return {2, 2};
    std::vector<Point> walls = board.walls();
    walls.push_back(board.point(*end));
    board = Board(board.width(), board.height(), board.wraps(), walls);
  }
}

Board any_even_board(int longest_side) {
  const int even = 2 * any_int(1, longest_side / 2);
  const int other = any_int(2, longest_side);
  const bool wrap = any_int(0, 3) == 3;
  return any_bool() ? Board(even, other, wrap) : Board(other, even, wrap);
}

Cell hostile_fruit(const Game& game, Dice& dice) {
  for (int tries = dice.roll(2) * 8; tries > 0; --tries) {
    const Cell beside = game.target(kDirections[dice.roll(4)]);
    if (game.is_free(beside)) return beside;
  }
  return game.random_free_cell(dice);
}

Position any_position(const Board& board) {
  const int length = any_int(1, board.cells() - 1);
  Dice dice = any_dice();
  Game game(board, {});
  game.start(board.open_cells()[dice.roll(board.cells())], std::max(0, any_int(-3, 2)));
  while (game.length() < length) {
    std::vector<Cell> free;
    std::ranges::copy_if(board.neighbours(game.tail()), std::back_inserter(free),
                         [&](Cell cell) { return game.is_free(cell); });
    if (free.empty()) break;
    // Favouring the first free side hugs the edges, which makes long snakes.
    game.extend(free[dice.roll(3) == 0 ? dice.roll(static_cast<int>(free.size())) : 0]);
  }
  game.place_fruit(hostile_fruit(game, dice));
  return game.position();
}

}  // namespace ouro::test
