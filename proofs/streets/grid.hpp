// The planner's numbering of the board, in which every move adds a constant.
#pragma once

#include "ouro/streets/street_map.hpp"

namespace ouro::streets {

// A site is a cell, or part of a border around the board. The stride is odd, so every move changes a site's
// parity.
class Grid {
 public:
  explicit Grid(const Board& board);

  int cells() const { return cells_; }
  int sites() const { return static_cast<int>(ways_.size()); }
  // Only the border lies at or past this site.
  int end_of_cells() const { return sites() - stride_ - 2; }
  int stride() const { return stride_; }
  int site(Cell cell) const { return sites_[cell]; }
  int offset(Direction move) const { return offsets_[number(move)]; }

  // The moves that leave a site: along the streets, or any that stay on the board. None on the border.
  Choices moves(int site, bool anywhere) const { return anywhere ? ways_[site].all : ways_[site].streets; }
  bool is_street(int site, Direction move) const { return ((ways_[site].mask >> number(move)) & 1U) != 0; }
  int walls_beside(int site) const { return 4 - ways_[site].all.size(); }

 private:
  struct Ways {
    Choices streets;
    Choices all;
    unsigned mask = 0;  // of the streets
  };

  int cells_;
  int stride_;
  std::array<int, 4> offsets_;
  CellMap<int> sites_;
  std::vector<Ways> ways_;
};

}  // namespace ouro::streets
