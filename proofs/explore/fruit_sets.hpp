// Sets of fruit cells as single words, for the bundled search.
#pragma once

#include <bit>

#include "ouro/explore/folding.hpp"

namespace ouro::explore {

// Bit i is square 64 * w + i, for the one w that all the fruit of a bundle share.
using Fruits = std::uint64_t;

// Splits the open cells into about this many bundles. A cell's mirror images are in its bundle.
std::vector<std::vector<Cell>> bundles_of(const Board& board, std::span<const Mirror> mirrors, int wanted);

// Folds a snake and its set of fruit along all the board's mirrors. Contract: with any, the board has at most
// 64 squares.
class BundleFolding {
 public:
  BundleFolding(const Board& board, std::span<const Mirror> mirrors);

  // The least image of the snake, which lasts until the next call, with each fruit that goes with it.
  std::pair<Key, Fruits> least(Key key, Fruits fruits) {
    if (folding_.mirrors() == 0) return {key, fruits};
    const Key best = folding_.least(key);
    Fruits images = best.data() == key.data() ? fruits : 0;
    for (std::size_t mirror = 0; mirror < folding_.mirrors(); ++mirror) {
      if (folding_.maps(mirror, key, best)) images |= image(mirror, fruits);
    }
    return {best, images};
  }
  std::size_t images(Key key) { return folding_.images(key); }

 private:
  Fruits image(std::size_t mirror, Fruits fruits) const {
    Fruits all = 0;
    for (std::size_t byte = 0; fruits != 0; ++byte, fruits >>= 8U)
      all |= by_byte_[mirror][byte][fruits & 0xffU];
    return all;
  }

  Folding folding_;
  std::vector<std::array<std::array<Fruits, 256>, 8>> by_byte_;  // of each mirror
};

// The moves that eat nothing, from one snake, each with the fruit for which it is made.
struct Exits {
  std::array<std::uint32_t, 4> to{};
  std::array<Fruits, 4> fruits{};
};

// Whether for some fruit the moves go round in a circle.
bool has_loop(std::span<const Exits> exits, const Watchdog& watchdog);

}  // namespace ouro::explore
