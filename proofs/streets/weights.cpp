#include "ouro/streets/weights.hpp"

#include <algorithm>
#include <cmath>

#include "ouro/streets/fitted_weights.hpp"

namespace ouro::streets {
namespace {

WeightRow between(const WeightRow& from, const WeightRow& to, double share) {
  WeightRow row{};
  for (std::size_t i = 0; i < row.size(); ++i) row[i] = from[i] + (to[i] - from[i]) * share;
  return row;
}

}  // namespace

WeightTable fitted_table(int cells, bool minds_pockets) {
  const double large = std::clamp((std::sqrt(cells) - 10) / 20, 0.0, 1.0);
  WeightTable table{};
  for (std::size_t row = 0; row < table.size(); ++row) {
    table[row] = minds_pockets ? between(kSolid10x10[row], kSolid30x30[row], large)
                               : between(kOpen10x10[row], kOpen30x30[row], large);
  }
  return table;
}

Weights weights_from(const WeightTable& table, const Stage& stage) {
  const double full = static_cast<double>(stage.length) / stage.cells;
  const double side = std::sqrt(stage.cells);
  const int below = std::min(static_cast<int>(full * 5), 4);
  const WeightRow row = between(table[below], table[below + 1], full * 5 - below);
  std::size_t column = 0;
  const auto next = [&](double unit) { return static_cast<float>(unit * row[column++]); };
  // Packing matters most on a large board that is half full.
  const double tidy = 0.32 * side * full * (1 - full);
  // Past 30x30 the search grows no wider and less patient, or a game would take minutes.
  const double thrift = std::min(1.0, 30 / side);
  const auto length = static_cast<float>(stage.length);
  // Up to 6x6 it never strays, which would multiply the positions that `check` must visit.
  const float longest_stray = std::min(0.6F * static_cast<float>(stage.cells - 36), next(side));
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
          .optimism = next(tidy),
          .beam = next(side),
          .patience = next(thrift),
          .margin = next(side),
          .slack = next(side),
          .width = 2 + next(side * thrift),
          .stall = next(1),
          .grace = next(side),
          .leaves_streets = length < longest_stray,
          .next_leaves_streets = length < 0.87F * longest_stray};
}

Weights fitted_weights(const Stage& stage) {
  return weights_from(fitted_table(stage.cells, stage.minds_pockets), stage);
}

}  // namespace ouro::streets
