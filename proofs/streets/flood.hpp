// How soon the head could be at each cell, if it never met its own new trail.
#pragma once

#include "ouro/streets/grid.hpp"

namespace ouro::streets {

// Each tick moves a whole bit set of possible heads one step, and frees one cell at the tail.
class Flood {
 public:
  explicit Flood(const Grid& grid);

  // `snake` holds sites, tail first, and must outlive the flood. Its first `freed` count as goals.
  void start(std::span<const int> snake, bool anywhere, int freed = 0);
  void tick();

  int time() const { return time_; }
  bool is_at(unsigned site) const { return ((heads_[margin_ + site / 64] >> (site % 64)) & 1U) != 0; }
  // How many goals, the free cells among them, have not been reached yet.
  int unreached() const { return unreached_; }

 private:
  using Set = std::vector<std::uint64_t>;
  struct Entries {
    Set up, down, left, right;  // the sites that each move may enter
  };

  int cells_;
  int words_;
  int stride_;
  int margin_;  // empty words at both ends of the heads, for shifts to read
  Set board_;
  Entries along_streets_;
  Entries anywhere_;

  const Entries* entries_ = nullptr;
  std::span<const int> snake_;
  Set heads_;
  Set next_;
  Set open_;
  Set goals_;
  int time_ = 0;
  int unreached_ = 0;
};

}  // namespace ouro::streets
