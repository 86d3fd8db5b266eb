#include "ouro/streets/weights.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ouro::streets {
namespace {

// A row has the numbers of Weights in order, in the units that tuned_weights gives them. The rows are for
// a board that is empty, a fifth full, and so on. They were fitted by a random search over self-play, for
// the fewest moves with a charge for processor time.
using WeightRow = std::array<double, 18>;
using WeightTable = std::array<WeightRow, 6>;

// clang-format off
constexpr WeightTable kOn10x10{{
    {1.31, 0.39,0.01,0.69, 0.93,1.07,0.75, 0.18,-0.39,0.27,3.34,1.58,0.02,1.90,0.24,0.34,0.04,0.01},
    {1.41, 0.39,0.01,2.67, 1.10,0.86,0.98,-0.03, 0.02,0.58,1.61,2.62,0.15,1.12,1.50,0.33,0.51,0.11},
    {1.86, 0.09,3.69,2.33, 1.37,0.58,1.32, 0.60,-0.29,0.89,0.80,0.48,0.03,0.61,4.23,0.25,0.51,1.40},
    {2.90,-0.10,1.36,2.12, 1.75,2.40,2.50, 0.99,-0.54,0.53,2.28,0.78,0.01,1.73,7.71,0.40,0.08,3.51},
    {2.24,-0.16,0.75,3.15, 1.25,1.91,1.70, 1.08, 0.17,0.08,0.59,0.66,0.01,2.14,1.72,0.36,0.66,2.82},
    {1.06, 0.17,1.26,1.18, 1.00,0.89,0.82, 0.64,-0.42,0.23,1.42,1.64,0.01,1.51,1.46,0.30,0.53,0.20},
}};
constexpr WeightTable kOn30x30{{
    {0.99, 0.27,0.26,6.68, 0.41,0.64,0.72, 0.48,-0.18,0.55,3.38,0.62,0.05,0.96,0.31,0.23,0.31,0.01},
    {1.06, 0.27,0.82,2.44, 1.04,0.78,0.98, 0.32, 0.07,0.50,3.12,0.79,0.04,0.53,0.93,0.43,0.25,0.92},
    {2.01, 0.09,0.17,3.76, 1.43,1.28,1.75, 0.86,-0.41,0.34,3.30,0.75,0.03,0.63,2.53,0.50,0.43,3.94},
    {1.74,-0.11,0.50,2.32, 1.04,1.39,1.65, 0.73,-0.71,0.21,2.14,1.19,0.12,0.87,7.12,0.34,0.00,11.77},
    {1.48,-0.06,0.86,2.06, 0.93,1.39,1.37, 0.81,-0.36,0.07,2.11,1.08,0.04,1.42,5.90,0.32,0.20,8.07},
    {1.26, 0.20,0.36,2.69, 0.74,0.86,1.05, 0.54, 0.07,0.02,2.07,0.86,0.00,0.84,1.77,0.40,0.11,1.73},
}};
// clang-format on

double between(double from, double to, double share) { return from + (to - from) * share; }

}  // namespace

Weights tuned_weights(int cells, int length) {
  const double full = static_cast<double>(length) / cells;
  const double side = std::sqrt(cells);
  const double large = std::clamp((side - 10) / 20, 0.0, 1.0);
  const int row = std::min(static_cast<int>(full * 5), 4);
  const double past_row = full * 5 - row;
  std::size_t column = 0;
  const auto next = [&](double unit) {
    const auto in = [&](const WeightTable& table) {
      return between(table[row][column], table[row + 1][column], past_row);
    };
    const double value = between(in(kOn10x10), in(kOn30x30), large);
    ++column;
    return static_cast<float>(unit * value);
  };
  // Packing matters most on a large board that is half full.
  const double tidy = 0.32 * side * full * (1 - full);
  // Escapes get harder to find as the snake gets longer. Up to 6x6 it never strays, which would multiply
  // the positions that `check` must visit.
  const double longest_stray = std::min(0.52 * (cells - 36), 4 * side);
  return {.step = 1 + next(tidy),
          .turn = next(tidy),
          .wrong_way = next(1),
          .split = next(tidy),
          .wall = next(tidy),
          .trail = next(tidy),
          .young = next(tidy),
          .middle = next(tidy),
          .old = next(tidy),
          .fading = next(1),
          .mean = next(full),
          .square = next(full / side),
          .freed = next(1),
          .optimism = next(tidy),
          .beam = next(side),
          .patience = next(1),
          .margin = next(side),
          .slack = next(side),
          .leaves_streets = length < longest_stray,
          .next_leaves_streets = length < 0.87 * longest_stray};
}

}  // namespace ouro::streets
