#include "ouro/core/board.hpp"

#include <algorithm>

namespace ouro {

Board::Board(int width, int height, bool wrap, std::span<const Point> walls)
    : width_(width), height_(height), wrap_(wrap) {
  if (width < 1 || height < 1) throw InputError("a board's width and height must be at least 1");
  if (std::int64_t{width} * height > kMaxArea) {
    throw InputError("a board may have at most " + std::to_string(kMaxArea) + " squares (1024x1024)");
  }
  auto tables = std::make_shared<Tables>();
  tables->wall.resize(area());
  for (const Point wall : walls) {
    if (!contains(wall)) throw InputError("the wall at " + to_string(wall) + " is off the board");
    tables->wall[cell(wall).index] = true;
  }
  const auto open_at = [&](Point p) {
    if (wrap) p = {(p.x + width) % width, (p.y + height) % height};
    return contains(p) && !tables->wall[cell(p).index] ? cell(p) : kNoCell;
  };
  tables->links.resize(area());
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Cell here = open_at({x, y});
      if (here == kNoCell) {
        tables->walls.push_back(cell({x, y}));
        continue;
      }
      tables->open.push_back(here);
      auto& links = tables->links[here.index];
      links = {open_at({x, y - 1}), open_at({x, y + 1}), open_at({x - 1, y}), open_at({x + 1, y})};
      std::ranges::replace(links, here, kNoCell);  // a side of 1 wraps onto itself
    }
  }
  cells_ = static_cast<int>(tables->open.size());
  if (cells_ < 2) throw InputError("a board needs two open cells: one for the snake and one for the fruit");
  links_ = tables->links.data();
  tables_ = std::move(tables);
}

std::vector<Point> Board::walls() const {
  std::vector<Point> walls(wall_cells().size());
  std::ranges::transform(wall_cells(), walls.begin(), [&](Cell wall) { return point(wall); });
  return walls;
}

bool Board::adjacent(Cell from, Cell to) const {
  return to != kNoCell && std::ranges::find(neighbours(from), to) != neighbours(from).end();
}

std::string to_string(Point point) {
  return std::string("(").append(std::to_string(point.x) + "," + std::to_string(point.y) + ")");
}

}  // namespace ouro
