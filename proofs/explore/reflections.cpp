#include "ouro/explore/reflections.hpp"

#include <algorithm>

namespace ouro::explore {

std::vector<Mirror> mirrors_of(const Board& board) {
  // On a wrapped side of 2, a link is packed in a way that does not flip.
  if (board.wraps_a_side_of_two()) return {{}};
  std::vector<Mirror> mirrors = turns_and_flips(board);
  std::erase_if(mirrors, [&](const Mirror& mirror) {
    return std::ranges::any_of(board.open_cells(),
                               [&](Cell cell) { return board.is_wall(mirror(board, cell)); });
  });
  return mirrors;
}

CellMap<Reflection> reflections(const Board& board, bool symmetric) {
  const std::vector<Mirror> mirrors = symmetric ? mirrors_of(board) : std::vector<Mirror>(1);
  const bool is_torus = mirrors.size() > 1 && board.wraps() && !board.has_walls();
  CellMap<Reflection> all(board.area());
  const auto pair_up = [&](Cell original, const Mirror& mirror) {
    Reflection& image = all[mirror(board, original)];
    if (image.original != kNoCell) return;
    image = {original, mirror};
    ++all[original].copies;
  };
  for (const Cell cell : board.open_cells()) {
    if (is_torus) pair_up(Cell{0}, {.shift = board.point(cell)});
    if (all[cell].original != kNoCell) continue;
    for (const Mirror& mirror : mirrors) pair_up(cell, mirror);
  }
  for (const Cell cell : board.open_cells()) {
    if (all[cell].original != cell) continue;
    std::copy_if(mirrors.begin() + 1, mirrors.end(), std::back_inserter(all[cell].keeps),
                 [&](const Mirror& mirror) { return mirror(board, cell) == cell; });
  }
  return all;
}

}  // namespace ouro::explore
