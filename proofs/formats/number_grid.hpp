// Finds the grid in a pasted table of visit numbers, or in Tourney's rows of digits.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "ouro/spec/tour_graph.hpp"

namespace ouro {

template <class Entry>
struct Grid {
  int width = 0;
  int height = 0;
  std::vector<Entry> entries{};  // row by row
};

inline constexpr int kWallEntry = -1;

// Passes over titles, rules, and labels on any side. `#` is a wall. Throws InputError with the line.
Grid<int> read_number_grid(std::span<const std::string_view> lines, std::int64_t max_area);

// None unless most lines are unbroken runs of digits. Throws InputError with the line.
std::optional<Grid<std::uint8_t>> read_digit_grid(std::span<const std::string_view> lines);

}  // namespace ouro
