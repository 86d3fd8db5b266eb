#include "ouro/spec/reference.hpp"

#include <algorithm>
#include <set>

namespace ouro::reference {
namespace {

// Since the start length, as told by the snake's length and the growth that it owes.
Integer meals_eaten(const Rules& rules, const Position& position) {
  const auto size_after = [&](Integer meals) {
    return rules.start_length + meals * rules.growth + meals * (meals - 1) / 2 * rules.growth_rise;
  };
  Integer meals = 0;
  while (size_after(meals + 1) <= std::ssize(position.body) + position.pending) ++meals;
  return meals;
}

}  // namespace

std::optional<Cell> target(const Board& board, Cell from, Direction move) {
  Point p = board.point(from);
  if (move == Direction::up) --p.y;
  if (move == Direction::down) ++p.y;
  if (move == Direction::left) --p.x;
  if (move == Direction::right) ++p.x;
  if (board.wraps()) p = {(p.x + board.width()) % board.width(), (p.y + board.height()) % board.height()};
  if (!board.contains(p) || board.is_wall(board.cell(p))) return std::nullopt;
  return board.cell(p);
}

bool is_free(const Board& board, const Position& position, Cell cell) {
  return !board.is_wall(cell) && std::ranges::count(position.body, cell) == 0;
}

std::vector<Cell> free_cells(const Board& board, const Position& position) {
  std::vector<Cell> cells;
  for (const Cell cell : board.open_cells()) {
    if (is_free(board, position, cell)) cells.push_back(cell);
  }
  return cells;
}

bool is_legal(const Board& board, const Rules& rules, const Position& position, Direction move) {
  const std::optional<Cell> cell = target(board, position.body.front(), move);
  if (!cell) return false;
  if (is_free(board, position, *cell)) return true;
  return *cell == position.body.back() && rules.tail == Tail::open && position.body.size() >= 3 &&
         position.pending == 0;
}

Step step(const Board& board, const Rules& rules, Position& position, Direction move) {
  if (!is_legal(board, rules, position, move)) return Step::died;
  const Cell head = *target(board, position.body.front(), move);
  const bool eats = head == position.fruit;
  if (eats) {
    position.pending +=
        rules.growth + (rules.growth_rise > 0 ? rules.growth_rise * meals_eaten(rules, position) : 0);
    position.fruit = kNoCell;
  }
  position.body.insert(position.body.begin(), head);
  if (position.pending > 0) {
    --position.pending;
  } else {
    position.body.pop_back();
  }
  if (std::ssize(position.body) == board.cells()) return Step::won;
  return eats ? Step::ate : Step::moved;
}

std::vector<Position> with_fruit(const Board& board, const Position& position) {
  if (position.fruit != kNoCell) return {position};
  std::vector<Position> positions;
  for (const Cell cell : free_cells(board, position))
    positions.push_back({position.body, position.pending, cell});
  return positions;
}

std::vector<Position> first_snakes(const Arena& arena) {
  if (arena.from) return {*arena.from};
  std::vector<Position> snakes;
  for (const Cell cell : arena.board.open_cells())
    snakes.push_back({{cell}, arena.rules.start_length - 1, {}});
  return snakes;
}

std::optional<std::string> flaw(const Board& board, const Position& position) {
  const auto is_open = [&](Cell cell) {
    return cell.index < static_cast<unsigned>(board.area()) && !board.is_wall(cell);
  };
  if (position.body.empty()) return "the snake has no cells";
  if (position.pending < 0) return "pending growth is negative";
  std::set<Cell> seen;
  Cell previous;
  for (const Cell cell : position.body) {
    if (!is_open(cell)) return "the snake is on a wall or off the board";
    const std::string place = to_string(board.point(cell));
    if (!seen.insert(cell).second) return "the snake crosses itself at " + place;
    const auto joins = [&](Direction move) { return target(board, previous, move) == cell; };
    if (previous != kNoCell && std::ranges::none_of(kDirections, joins))
      return "the snake is broken at " + place;
    previous = cell;
  }
  if (std::ssize(position.body) == board.cells()) return "the snake already covers the board";
  if (position.fruit != kNoCell && (!is_open(position.fruit) || seen.contains(position.fruit))) {
    return "the fruit is not on a free cell";
  }
  return std::nullopt;
}

}  // namespace ouro::reference
