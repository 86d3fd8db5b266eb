// Decodes a fuzzer's bytes into games. Every input is valid, so none is wasted.
#pragma once

#include <fuzzer/FuzzedDataProvider.h>

#include <string_view>

#include "ouro/core/game.hpp"

namespace ouro::fuzz {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

class Bytes {
 public:
  Bytes(const std::uint8_t* data, std::size_t size) : data_(data, size) {}

  bool empty() { return data_.remaining_bytes() == 0; }
  // From `low` to `high` inclusive; `low` once the bytes run out.
  int number(int low, int high) { return data_.ConsumeIntegralInRange(low, high); }
  bool flag() { return number(0, 1) == 1; }

  Rules rules();       // of the tail, the growth and the start length
  Rules real_rules();  // from the whole table
  // With walls and wrap.
  Board board(int longest_side);
  // No walls, and an even side.
  Board even_board(int longest_side);
  Cell open_cell(const Board& board) { return board.open_cells()[number(0, board.cells() - 1)]; }
  // Any free cell, and more often than not one beside the head.
  Cell fruit(const Game& game);

 private:
  FuzzedDataProvider data_;
};

}  // namespace ouro::fuzz
