// An unsigned integer of several machine words, for bit boards and packed bodies.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace ouro {

// Unlike std::bitset it is ordered, finds its lowest bit, and shifts two words in registers.
template <int Words>
struct Bits {
  static constexpr int kSize = 64 * Words;
  std::array<std::uint64_t, Words> words{};  // least significant first

  static Bits single(int bit) {
    Bits result;
    for (int i = 0; i < Words; ++i) result.words[i] = i == bit / 64 ? std::uint64_t{1} << (bit % 64) : 0;
    return result;
  }

  bool test(int bit) const {
    if constexpr (Words <= 2) return ((*this >> bit).words[0] & 1U) != 0;
    return ((words[bit / 64] >> (bit % 64)) & 1U) != 0;
  }
  bool any() const { return *this != Bits{}; }
  int count() const {
    int total = 0;
    for (const std::uint64_t word : words) total += std::popcount(word);
    return total;
  }
  // Contract of these two: some bit is set.
  int lowest() const {
    if constexpr (Words == 2)
      return words[0] != 0 ? __builtin_ctzll(words[0]) : 64 + __builtin_ctzll(words[1]);
    int i = 0;
    while (i < Words - 1 && words[i] == 0) ++i;
    return 64 * i + __builtin_ctzll(words[i]);
  }
  Bits without_lowest() const {
    Bits result;
    std::uint64_t borrow = 1;
    for (int i = 0; i < Words; ++i) {
      result.words[i] = words[i] & (words[i] - borrow);
      borrow &= static_cast<std::uint64_t>(words[i] == 0);
    }
    return result;
  }

  friend Bits operator&(Bits a, const Bits& b) {
    for (int i = 0; i < Words; ++i) a.words[i] &= b.words[i];
    return a;
  }
  friend Bits operator|(Bits a, const Bits& b) {
    for (int i = 0; i < Words; ++i) a.words[i] |= b.words[i];
    return a;
  }
  friend Bits operator~(Bits a) {
    for (std::uint64_t& word : a.words) word = ~word;
    return a;
  }
  // Contract of both shifts: 0 <= by < kSize.
  friend Bits operator>>(const Bits& a, int by) {
    if constexpr (Words == 1) return {{a.words[0] >> by}};
    if constexpr (Words == 2) return split(a.pair(0) >> by);
    Bits result;
    if (by < 64) {  // the usual case, in a form that can be vectorised
      for (int i = 0; i < Words; ++i) result.words[i] = a.words[i] >> by | a.word(i + 1) << 1U << (63 - by);
      return result;
    }
    for (int i = 0; i < Words; ++i) {
      result.words[i] = static_cast<std::uint64_t>(a.pair(i + by / 64) >> (by & 63));
    }
    return result;
  }
  friend Bits operator<<(const Bits& a, int by) {
    if constexpr (Words == 1) return {{a.words[0] << by}};
    if constexpr (Words == 2) return split(a.pair(0) << by);
    Bits result;
    for (int i = 0; i < Words; ++i) {
      result.words[i] = static_cast<std::uint64_t>((a.pair(i - by / 64 - 1) << (by & 63)) >> 64U);
    }
    return result;
  }

  friend bool operator==(const Bits& a, const Bits& b) {
    std::uint64_t difference = 0;
    for (int i = 0; i < Words; ++i) difference |= a.words[i] ^ b.words[i];
    return difference == 0;
  }
  friend bool operator<(const Bits& a, const Bits& b) {
    if constexpr (Words <= 2) return a.pair(0) < b.pair(0);
    int i = Words - 1;
    while (i > 0 && a.words[i] == b.words[i]) --i;
    return a.words[i] < b.words[i];
  }

 private:
  // Words i and i + 1 as one number, with zeros beyond both ends.
  __uint128_t pair(int i) const { return (static_cast<__uint128_t>(word(i + 1)) << 64U) | word(i); }
  std::uint64_t word(int i) const { return i >= 0 && i < Words ? words[i] : 0; }
  static Bits split(__uint128_t both) {
    return {{static_cast<std::uint64_t>(both), static_cast<std::uint64_t>(both >> 64U)}};
  }
};

}  // namespace ouro
