// A closed tour of the board, as tour players see it.
#pragma once

#include "ouro/core/arithmetic.hpp"
#include "ouro/core/board.hpp"

namespace ouro {

// On a board with two odd sides the cycle misses one cell, the spare. It has the same two neighbours on
// the cycle as its twin, and shares the twin's position.
class Tour {
 public:
  // Contract: spec's tour checker accepts the cycle. Throws InputError if the spare has no twin.
  Tour(const Board& board, std::vector<Cell> cycle, Cell spare = kNoCell);

  const std::vector<Cell>& cycle() const { return cycle_; }
  int lap() const { return lap_; }
  Cell spare() const { return spare_; }
  int position(Cell cell) const { return position_[cell]; }
  Cell at(int position) const { return cycle_[position]; }
  int ahead(Cell from, Cell to) const {
    return static_cast<int>(steps_ahead<Integer>(position_[from], position_[to], lap_));
  }
  // The other cell at the same position, or kNoCell.
  Cell twin(Cell cell) const;

 private:
  std::vector<Cell> cycle_;
  int lap_;
  Cell spare_;
  CellMap<int> position_;
};

}  // namespace ouro
