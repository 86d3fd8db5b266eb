#include "ouro/spec/tour_graph.hpp"

#include <algorithm>

namespace ouro {

std::string TourGraph::label(Point p) const {
  if (notation == Notation::chess) return static_cast<char>('a' + p.x) + std::to_string(height - p.y);
  return to_string(notation == Notation::from_one ? p + Point{1, 1} : p);
}

TourGraph graph_of(const Board& board, Piece piece) {
  const std::vector<Point> walls = board.walls();
  return {piece, board.width(), board.height(), board.wraps(), {walls.begin(), walls.end()}};
}

std::vector<Neighbours> neighbour_table(const TourGraph& graph) {
  std::vector<bool> hole(graph.area());
  for (const Point point : graph.holes) hole[graph.index(point)] = true;
  std::vector<Neighbours> table(graph.area());
  for (int cell = 0; cell < graph.area(); ++cell) {
    const Point from = graph.point(cell);
    for (std::size_t move = 0; move < graph.steps().size() && !hole[cell]; ++move) {
      const Point to = graph.after(from, move);
      if (!graph.contains(to) || to == from || hole[graph.index(to)]) continue;
      // Across a narrow wrap, two steps may land on one cell.
      if (!graph.wrap || std::ranges::count(table[cell], graph.index(to)) == 0)
        table[cell].add(graph.index(to));
    }
  }
  return table;
}

std::vector<Point> visiting_order(const TourGraph& graph, const Moves& moves, Point first) {
  std::vector<Point> order(graph.cells(), first);
  for (std::size_t i = 1; i < order.size(); ++i) {
    order[i] = graph.after(order[i - 1], moves[graph.index(order[i - 1])]);
  }
  return order;
}

std::vector<Point> points_of(const Board& board, std::span<const Cell> cells) {
  std::vector<Point> points(cells.size());
  std::ranges::transform(cells, points.begin(), [&](Cell cell) { return board.point(cell); });
  return points;
}

std::vector<Cell> cells_of(const Board& board, std::span<const Point> points) {
  std::vector<Cell> cells(points.size());
  std::ranges::transform(points, cells.begin(), [&](Point point) { return board.cell(point); });
  return cells;
}

}  // namespace ouro
