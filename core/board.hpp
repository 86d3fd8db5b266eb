// The board as a graph. Walls and wrap are settled once, in the table of neighbours.
#pragma once

#include <bit>
#include <memory>
#include <span>
#include <string>

#include "ouro/core/cell.hpp"
#include "ouro/core/contract.hpp"

namespace ouro {

inline constexpr int kMaxArea = 1 << 20;

// Immutable, and cheap to copy.
class Board {
 public:
  // Throws InputError past kMaxArea, for a wall off the board, or with fewer than two open cells.
  Board(int width, int height, bool wrap = false, std::span<const Point> walls = {});

  int width() const { return width_; }
  int height() const { return height_; }
  bool wraps() const { return wrap_; }
  // Across such a side, two directions join the same pair of cells.
  bool wraps_a_side_of_two() const { return wrap_ && (width_ == 2 || height_ == 2); }
  int area() const { return width_ * height_; }
  // The number of cells that are no wall.
  int cells() const { return cells_; }
  bool has_walls() const { return cells_ != area(); }

  std::span<const Cell> open_cells() const { return tables_->open; }
  std::span<const Cell> wall_cells() const { return tables_->walls; }
  std::vector<Point> walls() const;
  bool is_wall(Cell cell) const { return tables_->wall[cell.index]; }

  bool contains(Point p) const { return p.x >= 0 && p.x < width_ && p.y >= 0 && p.y < height_; }
  Cell cell(Point p) const { return {static_cast<std::uint32_t>(p.y * width_ + p.x)}; }
  Point point(Cell c) const {
    return {static_cast<int>(c.index) % width_, static_cast<int>(c.index) / width_};
  }

  // kNoCell for a wall or the edge.
  Cell neighbour(Cell from, Direction direction) const { return links_[from.index][number(direction)]; }
  const std::array<Cell, 4>& neighbours(Cell from) const { return links_[from.index]; }
  // The first direction that leads from one cell to the other. Contract: they are neighbours.
  Direction direction(Cell from, Cell to) const {
    // Without branches, which a search would mispredict.
    unsigned ways = 0;
    for (const Direction way : kDirections) ways |= (neighbour(from, way) == to ? 1U : 0U) << number(way);
    require(to != kNoCell && ways != 0, "a direction joins neighbours");
    return static_cast<Direction>(std::countr_zero(ways));
  }
  bool adjacent(Cell from, Cell to) const;

 private:
  struct Tables {
    std::vector<bool> wall;
    std::vector<Cell> open;
    std::vector<Cell> walls;
    std::vector<std::array<Cell, 4>> links;
  };

  int width_;
  int height_;
  bool wrap_;
  int cells_ = 0;
  std::shared_ptr<const Tables> tables_;
  const std::array<Cell, 4>* links_ = nullptr;  // tables_->links, one load nearer
};

// "(3,1)"
std::string to_string(Point point);

}  // namespace ouro
