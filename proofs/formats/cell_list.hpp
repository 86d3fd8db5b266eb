// Finds a tour that is written as its cells in order: pairs such as (2, 1), or chess squares such as c5.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "ouro/core/cell.hpp"

namespace ouro {

struct CellList {
  bool chess;                // then x is the file and y the rank, both from 1
  std::vector<Point> cells;  // as written
};

// None if the text is rather a grid. Throws InputError with the line.
std::optional<CellList> read_cell_list(std::span<const std::string_view> lines);

}  // namespace ouro
