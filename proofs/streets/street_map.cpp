#include "ouro/streets/street_map.hpp"

#include <utility>

namespace ouro::streets {
namespace {

// Even rows run right and odd rows left; even columns run up and odd columns down. The last row of an odd
// height, and the last column of an odd width, are lanes: each edge that a wall would have forced beside a
// lane is replaced by a detour of three moves through it.
bool grid_allows(Point p, int width, int height, Direction move) {
  const bool even_x = p.x % 2 == 0;
  const bool even_y = p.y % 2 == 0;
  const bool last_x = p.x + 1 == width;
  const bool last_y = p.y + 1 == height;
  if (move == Direction::up) return even_x && !last_x && p.y > 0;
  if (move == Direction::right) return even_y && !last_y && !last_x;
  if (move == Direction::down) {
    const bool street = !even_x && (!even_y || p.x + 2 != width);
    const bool lane = even_x && last_x && (even_y || p.y + 2 == height);
    return !last_y && (street || lane);
  }
  const bool street = !even_y && (even_x || p.y + 2 != height);
  const bool lane = even_y && last_y && (!even_x || last_x);
  return p.x > 0 && (street || lane);
}

// With two odd sides and wrap, the last row is a ring that runs right, so that a lap can miss no cell.
bool ring_allows(Point p, int width, int height, Direction move) {
  if (p.y + 1 == height)
    return move == Direction::right || (move == Direction::up && p.x % 2 == 0 && p.x + 1 < width);
  if (p.y + 2 == height && move == Direction::down) return p.x % 2 == 1;
  return grid_allows(p, width, height - 1, move);
}

CellMap<Choices> grid_exits(const Board& board) {
  require(has_grid_streets(board), "a grid of streets needs an open board");
  const auto allows = board.wraps() && board.area() % 2 == 1 ? ring_allows : grid_allows;
  CellMap<Choices> exits(board.area());
  for (const Cell cell : board.open_cells()) {
    for (const Direction move : kDirections) {
      if (allows(board.point(cell), board.width(), board.height(), move)) exits[cell].add(move);
    }
  }
  return exits;
}

CellMap<Choices> exits_along(const Board& board, const Tour& tour) {
  const auto next = [&](Cell cell) { return tour.at((tour.position(cell) + 1) % tour.lap()); };
  CellMap<Choices> exits(board.area());
  for (const Cell cell : board.open_cells()) {
    exits[cell] = board.direction(cell, next(cell));
    if (tour.twin(next(cell)) != kNoCell) exits[cell].add(board.direction(cell, tour.spare()));
  }
  const auto can_turn = [&](Cell cell, Direction turn, Cell to) {
    return exits[cell].size() == 1 && tour.twin(cell) == kNoCell && !exits[to].contains(opposite(turn));
  };
  for (const Cell cell : tour.cycle()) {
    for (const Direction turn : kDirections) {
      const Cell beside = board.neighbour(cell, turn);
      const Cell partner = board.neighbour(next(cell), turn);
      if (beside == kNoCell || partner == kNoCell || partner == cell || next(partner) != beside) continue;
      if (!can_turn(cell, turn, beside) || !can_turn(partner, opposite(turn), next(cell))) continue;
      exits[cell].add(turn);
      exits[partner].add(opposite(turn));
    }
  }
  return exits;
}

Direction turned_right(Direction move) {
  return std::array{Direction::right, Direction::left, Direction::up, Direction::down}[number(move)];
}

}  // namespace

StreetMap::StreetMap(const Board& board) : StreetMap(board, grid_exits(board)) {}

StreetMap::StreetMap(const Board& board, const Tour& tour) : StreetMap(board, exits_along(board, tour)) {}

StreetMap::StreetMap(Board board, const CellMap<Choices>& exits)
    : board_(std::move(board)), junctions_(board_.area()) {
  for (const Cell cell : board_.open_cells()) {
    Junction& junction = junctions_[cell];
    auto& [right, left] = junction.move = {exits[cell][0], exits[cell][exits[cell].size() - 1]};
    if (turned_right(right) == left) std::swap(right, left);
    junction.to = {board_.neighbour(cell, right), board_.neighbour(cell, left)};
    if (right == left) continue;
    const Cell across = board_.neighbour(junction.to[0], left);
    const bool is_switch = across != kNoCell && exits[across].contains(opposite(right)) &&
                           exits[across].contains(opposite(left));
    (is_switch ? junction.partner : fork_) = is_switch ? across : cell;
  }
  for (const int side : {0, 1}) {
    for (const Cell first : board_.open_cells()) {
      if (junctions_[first].block[side] >= 0) continue;
      for (Cell cell = first; junctions_[cell].block[side] < 0; cell = junctions_[cell].to[side])
        junctions_[cell].block[side] = blocks_;
      ++blocks_;
    }
  }
}

}  // namespace ouro::streets
