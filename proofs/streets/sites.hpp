// A numbering of the board for sets of bits, in which a move adds a constant unless it wraps.
#pragma once

#include "ouro/core/board.hpp"

namespace ouro::streets {

// A site is a square, or part of a border around the board.
class Sites {
 public:
  explicit Sites(const Board& board)
      : stride_((board.width() + 1) | 1), count_(stride_ * (board.height() + 2) + 2), of_(board.area()) {
    for (const Cell cell : board.open_cells()) {
      const Point point = board.point(cell);
      of_[cell] = (point.y + 1) * stride_ + point.x + 1;
    }
  }

  unsigned operator[](Cell cell) const { return of_[cell]; }
  unsigned count() const { return count_; }
  unsigned stride() const { return stride_; }  // odd

 private:
  unsigned stride_;
  unsigned count_;
  CellMap<unsigned> of_;
};

}  // namespace ouro::streets
