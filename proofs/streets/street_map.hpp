// The streets of one board, as tables.
#pragma once

#include "ouro/core/arithmetic.hpp"
#include "ouro/core/board.hpp"
#include "ouro/core/choices.hpp"

namespace ouro::streets {

using Route = std::vector<Direction>;
using Body = std::span<const Cell>;  // head first

// The moves from entering a cell until it may be entered again. A snake of two cells may not enter its tail.
constexpr int stay(int length) { return length == 2 ? 3 : length; }

class StreetMap {
 public:
  // Contract: no walls, and both sides at least 2. Streets never cross a wrapped edge.
  explicit StreetMap(Board board);

  const Board& board() const { return board_; }
  // One or two, a horizontal one first.
  Choices exits(Cell cell) const { return junctions_[cell].exits; }
  bool is_street(Cell from, Cell to) const {
    const Choices moves = exits(from);
    return board_.neighbour(from, moves[0]) == to || board_.neighbour(from, moves[moves.size() - 1]) == to;
  }
  // The other cell with the same two exits, if any. The two are a switch.
  Cell partner(Cell cell) const { return junctions_[cell].partner; }
  // With two odd sides, the cell that leads to both twins. Otherwise kNoCell.
  Cell fork() const { return fork_; }
  Cell twin(Cell cell) const;

 private:
  struct Junction {
    Choices exits;
    Cell partner;
  };

  Board board_;
  CellMap<Junction> junctions_;
  Cell fork_;
};

}  // namespace ouro::streets
