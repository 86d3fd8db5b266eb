// The one-way streets of a board, as tables. docs/streets.md draws them. Safety rests on none of this.
#pragma once

#include "ouro/spec/lap.hpp"

namespace ouro::streets {

// A cell has one exit, or shares two with its partner: the pair is a switch. On a board whose laps have a
// spare, one cell, the fork, has two exits and no partner.
//
// Always taking exit 0 leads round a loop, and so does always taking exit 1. These loops are the blocks that
// the streets enclose, and each cell lies on two.
struct Junction {
  std::array<Cell, 2> to;  // the right turn, then the left. A single exit is given twice
  std::array<Direction, 2> move;
  Cell partner;
  std::array<int, 2> block{-1, -1};
};

class StreetMap {
 public:
  // Rows and columns that alternate in direction. Contract: has_grid_streets(board).
  explicit StreetMap(const Board& board);
  // The tour, and a switch wherever it passes itself going the other way.
  StreetMap(const Board& board, const Tour& tour);

  const Board& board() const { return board_; }
  const Junction& operator[](Cell cell) const { return junctions_[cell]; }
  bool is_street(Cell from, Cell to) const {
    return junctions_[from].to[0] == to || junctions_[from].to[1] == to;
  }
  int blocks() const { return blocks_; }
  Cell fork() const { return fork_; }  // or kNoCell

 private:
  StreetMap(Board board, const CellMap<Choices>& exits);

  Board board_;
  CellMap<Junction> junctions_;
  int blocks_ = 0;
  Cell fork_;
};

inline bool has_grid_streets(const Board& board) {
  return !board.has_walls() && board.width() >= 2 && board.height() >= 2;
}

}  // namespace ouro::streets
