#include "ouro/tours/random_tour.hpp"

#include "ouro/core/zigzag.hpp"
#include "ouro/spec/tour_graph.hpp"
#include "ouro/tours/groups.hpp"

namespace ouro {

std::optional<Tour> random_tour(const Board& board, Dice& dice) {
  if (!can_lay_out_tour(board)) return std::nullopt;
  CellMap<Direction> onward(board.area());
  const auto lead = [&](int x, int y, Direction move) { onward[board.cell({x, y})] = move; };
  using enum Direction;

  // Each block starts as a clockwise loop. A seam is a block's corner, and the side shared with a neighbour.
  std::vector<std::pair<Point, Direction>> seams;
  for (int y = 0; y + 1 < board.height(); y += 2) {
    for (int x = 0; x + 1 < board.width(); x += 2) {
      lead(x, y, right), lead(x + 1, y, down), lead(x + 1, y + 1, left), lead(x, y + 1, up);
      if (x > 0) seams.emplace_back(Point{x, y}, left);
      if (y > 0) seams.emplace_back(Point{x, y}, up);
      // The blocks beside an odd last column or row bulge into it.
      if (x + 3 == board.width()) lead(x + 1, y, right), lead(x + 2, y, down), lead(x + 2, y + 1, left);
      if (y + 3 == board.height()) lead(x + 1, y + 1, down), lead(x + 1, y + 2, left), lead(x, y + 2, up);
    }
  }

  // Kruskal's algorithm. Opening a seam between two loops makes them one.
  shuffle(seams, dice);
  Groups loops(board.area());
  for (const auto& [corner, side] : seams) {
    const Point other = corner - (side == left ? Point{2, 0} : Point{0, 2});
    if (!loops.join(static_cast<int>(board.cell(corner).index), static_cast<int>(board.cell(other).index)))
      continue;
    const auto [x, y] = corner;
    if (side == left) lead(x - 1, y, right), lead(x, y + 1, left);
    if (side == up) lead(x + 1, y - 1, down), lead(x, y, up);
  }

  const bool odd = board.area() % 2 == 1;
  std::vector<Cell> cycle(board.area() - (odd ? 1 : 0), Cell{0});
  for (std::size_t i = 1; i < cycle.size(); ++i)
    cycle[i] = board.neighbour(cycle[i - 1], onward[cycle[i - 1]]);
  return Tour(board, std::move(cycle), odd ? board.open_cells().back() : kNoCell);
}

}  // namespace ouro
