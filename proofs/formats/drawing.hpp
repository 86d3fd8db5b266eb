// Boards and positions as text. docs/formats.md describes it.
#pragma once

#include <string_view>

#include "ouro/core/rules.hpp"

namespace ouro {

struct Drawing {
  Board board;
  std::optional<Position> position;  // if it shows a snake
};

// The board wraps if `wrap` is set or the drawing says so. Throws InputError with the line and column.
Drawing read_drawing(std::string_view text, bool wrap);

// One character for each square, row by row.
std::string symbols(const Board& board, const Position& position);

// What read_drawing reads.
std::string write_drawing(const Board& board, const Position& position);
// Without the count of meals, if these rules do not use it.
std::string write_drawing(const Board& board, const Rules& rules, Position position);

}  // namespace ouro
