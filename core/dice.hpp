// Random numbers by our own arithmetic, so that a seed gives the same game on every machine.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace ouro {

// SplitMix64 (Steele, Lea and Flood, 2014).
class Dice {
 public:
  // Streams of one seed are unrelated, so game k needs none of the games before it.
  explicit Dice(std::uint64_t seed, std::uint64_t stream = 0) : state_(scramble(scramble(seed) + stream)) {}

  std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15ULL); }

  // Uniform on 0 .. faces - 1, with a bias below faces / 2^64.
  int roll(int faces) {
    return static_cast<int>((static_cast<__uint128_t>(next()) * static_cast<unsigned>(faces)) >> 64U);
  }

  // Uniform on [0, 1).
  double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

  static constexpr std::uint64_t scramble(std::uint64_t z) {
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebULL;
    return z ^ (z >> 31U);
  }

 private:
  std::uint64_t state_;
};

template <class T>
void shuffle(std::vector<T>& items, Dice& dice) {
  for (int size = static_cast<int>(items.size()); size > 1; --size)
    std::swap(items[size - 1], items[dice.roll(size)]);
}

}  // namespace ouro
