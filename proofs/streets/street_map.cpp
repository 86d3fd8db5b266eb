#include "ouro/streets/street_map.hpp"

#include "ouro/core/contract.hpp"
#include "ouro/spec/streets.hpp"

namespace ouro::streets {

StreetMap::StreetMap(Board board) : board_(std::move(board)), junctions_(board_.area()) {
  const int width = board_.width();
  const int height = board_.height();
  require(!board_.has_walls() && width >= 2 && height >= 2, "streets need an open board");
  for (const Cell cell : board_.open_cells()) {
    auto& [exits, partner] = junctions_[cell];
    for (const Direction move : {Direction::left, Direction::right, Direction::up, Direction::down}) {
      if (allows(board_.point(cell), width, height, move)) exits.add(move);
    }
    if (exits.size() == 1) continue;
    const Cell beside = board_.neighbour(cell, exits[0]);
    if (is_twin(board_.point(beside), width, height)) {
      fork_ = cell;
    } else {
      partner = board_.neighbour(beside, exits[1]);
    }
  }
}

Cell StreetMap::twin(Cell cell) const {
  if (fork_ == kNoCell) return kNoCell;
  const Cell inner = board_.neighbour(fork_, Direction::left);
  const Cell corner = board_.neighbour(fork_, Direction::down);
  if (cell == inner) return corner;
  return cell == corner ? inner : kNoCell;
}

}  // namespace ouro::streets
