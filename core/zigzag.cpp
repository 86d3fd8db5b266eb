#include "ouro/core/zigzag.hpp"

namespace ouro {

bool can_lay_out_tour(const Board& board) {
  return !board.has_walls() && board.width() >= 2 && board.height() >= 2 &&
         (board.area() % 2 == 0 || !board.wraps());
}

std::optional<Tour> zigzag_tour(const Board& board) {
  if (!can_lay_out_tour(board)) return std::nullopt;
  const bool odd = board.area() % 2 == 1;
  const bool swapped = !odd && board.height() % 2 == 1;
  const int width = swapped ? board.height() : board.width();
  const int height = swapped ? board.width() : board.height();
  std::vector<Cell> cycle;
  const auto visit = [&](int x, int y) { cycle.push_back(board.cell(swapped ? Point{y, x} : Point{x, y})); };

  const int plain_rows = odd ? height - 2 : height;
  for (int y = 0; y < plain_rows; ++y) {
    for (int i = 1; i < width; ++i) visit(y % 2 == 0 ? i : width - i, y);
  }
  for (int x = width - 1; odd && x >= 1; --x) {
    visit(x, height - 2 + x % 2);
    visit(x, height - 1 - x % 2);
  }
  for (int y = height - (odd ? 2 : 1); y >= 0; --y) visit(0, y);
  return Tour(board, std::move(cycle), odd ? board.cell({0, height - 1}) : kNoCell);
}

bool is_zigzag(const Board& board, const Tour& tour) {
  const std::optional<Tour> zigzag = zigzag_tour(board);
  return zigzag && zigzag->cycle() == tour.cycle();
}

}  // namespace ouro
