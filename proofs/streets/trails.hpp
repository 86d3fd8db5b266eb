// What each route of a beam search has touched, a bit for each cell and each block.
#pragma once

#include <algorithm>

#include "ouro/streets/sites.hpp"
#include "ouro/streets/street_map.hpp"

namespace ouro::streets {

struct WindowFacts {
  float sides;   // how many of the centre's four neighbours are set
  float splits;  // how many more runs of clear squares there are around it, were it set
};

inline constexpr unsigned kWindowCentre = 1U << 4U;

inline constexpr auto kWindowFacts = [] {
  constexpr std::array kRing{1U, 2U, 5U, 8U, 7U, 6U, 3U, 0U};  // sides and corners in turn
  std::array<WindowFacts, 512> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits) {
    const auto is_set = [&](std::size_t i) { return ((bits >> kRing[i % 8]) & 1U) != 0; };
    float runs = 0;
    for (std::size_t side = 0; side < 8; side += 2) {
      if (is_set(side)) ++table[bits].sides;
      if (!is_set(side) && (is_set(side + 1) || is_set(side + 2))) ++runs;
    }
    table[bits].splits = runs > 1 ? runs - 1 : 0;
  }
  return table;
}();

// A pool of sets of bits: first one for each site, then one for each block.
class Trails {
 public:
  // These two are never given out: the border and walls, and one for the caller's own use.
  static constexpr int kWalls = 0;
  static constexpr int kScratch = 1;

  // The sites must outlive it.
  Trails(const StreetMap& map, const Sites& sites)
      : map_(map),
        bit_of_(sites),
        stride_(sites.stride()),
        first_block_(sites.count()),
        bytes_((first_block_ + map.blocks()) / 8 + 2),
        sets_(2 * bytes_, 0xff) {
    for (const Cell cell : map.board().open_cells()) toggle(kWalls, cell);
  }

  // Takes back every set, and gives out an empty one. kScratch becomes a copy of kWalls.
  int reset() {
    count_ = 2;
    unused_.clear();
    std::copy_n(at(kWalls), bytes_, at(kScratch));
    const int set = copy(kWalls);
    std::fill_n(at(set), bytes_, 0);
    return set;
  }
  int copy(int set) {
    if (unused_.empty()) {
      unused_.push_back(count_++);
      sets_.resize(std::max(sets_.size(), count_ * bytes_));
    }
    const int fresh = unused_.back();
    unused_.pop_back();
    std::copy_n(at(set), bytes_, at(fresh));
    return fresh;
  }
  void release(int set) { unused_.push_back(set); }

  void toggle(int set, Cell cell) { at(set)[bit_of_[cell] / 8] ^= 1U << (bit_of_[cell] % 8); }
  void add_blocks(int set, Cell cell) {
    for (const int block : map_[cell].block)
      at(set)[(first_block_ + block) / 8] |= 1U << ((first_block_ + block) % 8);
  }
  bool has(int set, Cell cell) const { return test(set, bit_of_[cell]); }
  bool has_block(int set, int block) const { return test(set, first_block_ + block); }
  // The nine squares around a cell, row by row from bit 0.
  unsigned window(int set, Cell cell) const {
    const auto row = [&](unsigned left) {
      const std::uint8_t* const bytes = &sets_[set * bytes_ + left / 8];
      return (static_cast<std::uint16_t>(bytes[0] | (bytes[1] << 8U)) >> (left % 8)) & 7U;
    };
    const unsigned left = bit_of_[cell] - 1;
    return row(left - stride_) | (row(left) << 3U) | (row(left + stride_) << 6U);
  }

 private:
  std::uint8_t* at(int set) { return &sets_[set * bytes_]; }
  bool test(int set, unsigned bit) const { return ((sets_[set * bytes_ + bit / 8] >> (bit % 8)) & 1U) != 0; }

  const StreetMap& map_;
  const Sites& bit_of_;
  unsigned stride_;
  unsigned first_block_;
  std::size_t bytes_;

  std::vector<std::uint8_t> sets_;
  int count_ = 0;
  std::vector<int> unused_;
};

}  // namespace ouro::streets
