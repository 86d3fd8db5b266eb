// Which slices stand for which. For a player and a claim that respect them, a slice is the image of its
// fruit's first mirror image, and only that one is explored.
#pragma once

#include "ouro/common/mirror.hpp"

namespace ouro::explore {

struct Reflection {
  Cell original;   // the cell itself, if it is the first of its kind
  Mirror mirror;   // maps the board onto itself, and `original` onto the cell
  int copies = 0;  // of an original: how many cells it stands for, itself included

  // Of an original: the turns and flips that leave it in place, but the identity.
  std::vector<Mirror> keeps{};
};

// The turns and flips that map the board onto itself, the identity first.
std::vector<Mirror> mirrors_of(const Board& board);

// With `symmetric` false, every cell is an original.
CellMap<Reflection> reflections(const Board& board, bool symmetric);

}  // namespace ouro::explore
