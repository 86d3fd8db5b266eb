#include "ouro/tours/knight/tile_cycle.hpp"

#include <algorithm>

#include "ouro/core/zigzag.hpp"
#include "ouro/tours/path_search.hpp"

namespace ouro {

std::vector<Point> tile_cycle(int across, int down, TileOrder order, Dice& dice) {
  if (across * down == 1) return {{0, 0}};
  if (order == TileOrder::search) return PathSearch({Piece::king, across, down}).cycle(dice);
  const Board tiles(across, down);
  const Tour fold = zigzag_tour(tiles).value();
  std::vector<Cell> cycle = fold.cycle();
  // The spare is diagonal to its twin, and beside the twin's successor.
  if (fold.spare() != kNoCell) cycle.insert(cycle.begin() + fold.position(fold.spare()) + 1, fold.spare());
  std::ranges::rotate(cycle, cycle.end() - 1);
  return points_of(tiles, cycle);
}

}  // namespace ouro
