// A small solved rectangle, ready to be copied all over a large board.
#pragma once

#include <algorithm>

#include "ouro/spec/tour_graph.hpp"

namespace ouro {

class Stamp {
 public:
  // Contract: the path covers the rectangle. Unless it is closed, its last cell is left with kNoMove.
  Stamp(const TourGraph& shape, std::span<const Point> path)
      : size_{shape.width, shape.height}, moves_(shape.area()) {
    for (std::size_t i = 0; i < path.size(); ++i) {
      moves_[shape.index(path[i])] = shape.move(path[i], path[(i + 1) % path.size()]);
    }
  }

  std::uint8_t move(Point cell) const { return moves_[cell.y * size_.x + cell.x]; }

  void press(const TourGraph& board, Moves& moves, Point corner) const {
    for (int y = 0; y < size_.y; ++y) {
      std::copy_n(moves_.begin() + std::ptrdiff_t{y} * size_.x, size_.x,
                  moves.begin() + board.index(corner + Point{0, y}));
    }
  }

 private:
  Point size_;
  Moves moves_;
};

}  // namespace ouro
