// The turns, flips and shifts of a board, and what they do to cells, moves and packed bodies.
#pragma once

#include "ouro/core/board.hpp"

namespace ouro {

// Swaps the axes, then flips them, then shifts, which needs wrap.
struct Mirror {
  bool swaps = false;
  bool flips_x = false;
  bool flips_y = false;
  Point shift{};

  Cell operator()(const Board& board, Cell cell) const;
  Direction operator()(Direction move) const { return kDirections[turned(number(move), 3)]; }

  // Turns up to 32 directions of two bits each, those within `used`. Of the two bits, the high one tells the
  // axis and the low one the way along it.
  std::uint64_t turned(std::uint64_t moves, std::uint64_t used) const {
    const std::uint64_t low = used & 0x5555555555555555ULL;
    moves ^= swaps ? low << 1U : 0;
    return moves ^ (flips_x ? moves >> 1U & low : 0) ^ (flips_y ? ~moves >> 1U & low : 0);
  }
};

// All that keep the board's outline, the identity first.
std::vector<Mirror> turns_and_flips(const Board& board);

}  // namespace ouro
