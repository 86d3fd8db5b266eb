// Cells, points and directions: the vocabulary of every other file.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ouro {

// A square of the board, numbered row by row, walls included. The default is "no cell".
struct Cell {
  std::uint32_t index = UINT32_MAX;
  auto operator<=>(const Cell&) const = default;
};
inline constexpr Cell kNoCell{};

// y grows downwards.
struct Point {
  int x = 0;
  int y = 0;
  auto operator<=>(const Point&) const = default;
};

template <class T>
class CellMap {
 public:
  CellMap() = default;
  explicit CellMap(int area, const T& value = T{}) : values_(static_cast<std::size_t>(area), value) {}
  T& operator[](Cell cell) { return values_[cell.index]; }
  const T& operator[](Cell cell) const { return values_[cell.index]; }

 private:
  std::vector<T> values_;
};

enum class Direction : std::uint8_t { up, down, left, right };
// With its type deduced, g++ 12 would read it from memory at each use.
inline constexpr std::array<Direction, 4> kDirections{Direction::up, Direction::down, Direction::left,
                                                      Direction::right};

constexpr unsigned number(Direction direction) { return static_cast<unsigned>(direction); }
constexpr Direction opposite(Direction direction) { return static_cast<Direction>(number(direction) ^ 1U); }
constexpr Point offset_of(Direction direction) {
  return std::array<Point, 4>{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}}[number(direction)];
}
constexpr char initial(Direction direction) { return "UDLR"[number(direction)]; }
inline constexpr std::array<std::string_view, 4> kDirectionNames{"up", "down", "left", "right"};
// NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): they are literals
constexpr const char* name(Direction direction) { return kDirectionNames[number(direction)].data(); }

}  // namespace ouro
