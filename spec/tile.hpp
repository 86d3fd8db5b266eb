// A knight's tour as a cycle of 8x8 tiles, each solved under a contract with its neighbours.
#pragma once

#include "ouro/spec/tour_graph.hpp"

namespace ouro {

inline constexpr int kTileSide = 8;
inline constexpr int kTileCells = kTileSide * kTileSide;

// A cell of a tile: 8y + x, from the tile's own corner.
using Square = std::uint8_t;
// Bit s stands for square s.
using Squares = std::uint64_t;
using TilePath = std::array<Square, kTileCells>;

constexpr Squares only(int square) { return Squares{1} << square; }

struct TileContract {
  Square entry = 0;
  Squares exits = 0;  // the path may end on any of these
};

struct Tile {
  Point place;  // counted in tiles
  TileContract contract{};
  TilePath path{};
  std::uint8_t connector = 0;  // the knight's step from the path's end to the next tile's entry

  Point on_board(int square) const {
    return {place.x * kTileSide + square % kTileSide, place.y * kTileSide + square / kTileSide};
  }
  Square exit() const { return path.back(); }
};

}  // namespace ouro
