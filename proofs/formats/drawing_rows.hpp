// Finds the squares of a drawing or a level file, among its titles and settings.
#pragma once

#include <vector>

#include "ouro/formats/settings.hpp"

namespace ouro {

struct DrawnSquare {
  int line;
  int column;
  char symbol;  // one of . # * @ ^ v < >, however the file spells it

  [[noreturn]] void fail(std::string_view reason) const;
};

struct DrawnRows {
  int width = 0;
  std::vector<DrawnSquare> squares;  // row by row
  Settings settings;
};

// Throws InputError, also for a line that could be read in two ways.
DrawnRows read_rows(std::string_view text);

}  // namespace ouro
