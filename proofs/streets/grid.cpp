#include "ouro/streets/grid.hpp"

#include "ouro/spec/streets.hpp"

namespace ouro::streets {

Grid::Grid(const Board& board)
    : cells_(board.cells()),
      stride_(board.width() + 1 + board.width() % 2),
      offsets_{-stride_, stride_, -1, 1},
      sites_(board.area()),
      ways_(static_cast<std::size_t>(stride_) * (board.height() + 2) + 2) {
  for (const Cell cell : board.open_cells()) {
    const Point point = board.point(cell);
    sites_[cell] = (point.y + 1) * stride_ + point.x + 1;
    Ways& ways = ways_[sites_[cell]];
    const std::array inside{point.y > 0, point.y + 1 < board.height(), point.x > 0,
                            point.x + 1 < board.width()};
    for (const Direction move : kDirections) {
      if (inside[number(move)]) ways.all.add(move);
      if (!allows(point, board.width(), board.height(), move)) continue;
      ways.streets.add(move);
      ways.mask |= 1U << number(move);
    }
  }
}

}  // namespace ouro::streets
