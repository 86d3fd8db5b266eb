// Sets of sites, a bit each, that are read three by three.
#pragma once

#include <array>
#include <cstdint>

namespace ouro::streets {

constexpr int set_bytes(int sites) { return sites / 8 + 2; }
inline void toggle(std::uint8_t* set, unsigned site) { set[site / 8] ^= 1U << (site % 8); }

// The nine sites around one, row by row from bit 0.
inline unsigned window(const std::uint8_t* set, int site, int stride) {
  const auto row = [&](unsigned left) {
    const std::uint8_t* const bytes = set + left / 8;
    return (static_cast<std::uint16_t>(bytes[0] | (bytes[1] << 8U)) >> (left % 8)) & 7U;
  };
  return row(site - stride - 1) | (row(site - 1) << 3U) | (row(site + stride - 1) << 6U);
}

inline constexpr unsigned kWindowCentre = 1U << 4U;

struct WindowFacts {
  float sides;   // how many of the centre's four neighbours are set
  float splits;  // how many more runs of clear sites there are around it, were it set
};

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

}  // namespace ouro::streets
