// The one-way streets of a board without walls, both sides at least 2. docs/streets.md draws them.
// Branch-free templates, so that the code which plays is the code that Z3 reasons about.
#pragma once

#include "ouro/core/arithmetic.hpp"
#include "ouro/core/cell.hpp"

namespace ouro::streets {

// Contract: value >= 0.
template <class Int>
constexpr auto is_even(const Int& value) {
  return quotient(value, 2) + quotient(value, 2) == value;
}

// Whether a street leaves (x, y) in this direction. Contract: (x, y) is on the board.
//
// Even rows run right and odd rows left; even columns run up and odd columns down. The last row of an odd
// height, and the last column of an odd width, are lanes: each edge that a wall would have forced beside a
// lane is replaced by a detour of three moves through it.
template <class Int>
constexpr auto street_allows(const Int& x, const Int& y, const Int& width, const Int& height,
                             Direction move) {
  const auto even_x = is_even(x);
  const auto even_y = is_even(y);
  const auto last_x = x + 1 == width;
  const auto last_y = y + 1 == height;
  if (move == Direction::up) return even_x && !last_x && y > 0;
  if (move == Direction::right) return even_y && !last_y && !last_x;
  if (move == Direction::down) {
    const auto street = !even_x && !(even_y && x + 2 == width);
    const auto lane = even_x && last_x && (even_y || y + 2 == height);
    return !last_y && (street || lane);
  }
  const auto street = !even_y && !(!even_x && y + 2 == height);
  const auto lane = even_y && last_y && (!even_x || last_x);
  return x > 0 && (street || lane);
}

// With two odd sides, the bottom right corner and the cell diagonally next to it are twins: both are entered
// only from (width - 1, height - 2), and both lead only to (width - 2, height - 1).
template <class Int>
constexpr auto is_twin(const Int& x, const Int& y, const Int& width, const Int& height) {
  const auto corner = x + 1 == width && y + 1 == height;
  const auto inner = x + 2 == width && y + 2 == height;
  return !is_even(width) && !is_even(height) && (corner || inner);
}

// The same two, for a cell of a board.
constexpr bool allows(Point from, int width, int height, Direction move) {
  return street_allows<Integer>(from.x, from.y, width, height, move);
}
constexpr bool is_twin(Point point, int width, int height) {
  return is_twin<Integer>(point.x, point.y, width, height);
}

}  // namespace ouro::streets
