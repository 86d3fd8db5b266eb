#include "ouro/common/mirror.hpp"

namespace ouro {

Cell Mirror::operator()(const Board& board, Cell cell) const {
  Point p = board.point(cell);
  if (swaps) p = {p.y, p.x};
  return board.cell({((flips_x ? board.width() - 1 - p.x : p.x) + shift.x) % board.width(),
                     ((flips_y ? board.height() - 1 - p.y : p.y) + shift.y) % board.height()});
}

std::vector<Mirror> turns_and_flips(const Board& board) {
  std::vector<Mirror> mirrors(board.width() == board.height() ? 8 : 4);
  for (std::size_t i = 0; i < mirrors.size(); ++i) mirrors[i] = {i >= 4, i % 2 == 1, i % 4 >= 2};
  return mirrors;
}

}  // namespace ouro
