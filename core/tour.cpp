#include "ouro/core/tour.hpp"

#include "ouro/core/contract.hpp"

namespace ouro {

Tour::Tour(const Board& board, std::vector<Cell> cycle, Cell spare)
    : cycle_(std::move(cycle)),
      lap_(static_cast<int>(cycle_.size())),
      spare_(spare),
      position_(board.area()) {
  require(lap_ + (spare == kNoCell ? 0 : 1) == board.cells(), "a tour covers the board");
  for (int i = 0; i < lap_; ++i) position_[cycle_[i]] = i;
  if (spare == kNoCell) return;
  for (int i = 0; i < lap_; ++i) {
    if (board.adjacent(spare, at((i + lap_ - 1) % lap_)) && board.adjacent(spare, at((i + 1) % lap_))) {
      position_[spare] = i;
      return;
    }
  }
  throw InputError("the tour misses " + to_string(board.point(spare)) + ", which is no twin of a cell on it");
}

Cell Tour::twin(Cell cell) const {
  if (spare_ == kNoCell || position_[cell] != position_[spare_]) return kNoCell;
  return cell == spare_ ? at(position_[cell]) : spare_;
}

}  // namespace ouro
