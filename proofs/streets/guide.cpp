#include "ouro/streets/guide.hpp"

#include <algorithm>
#include <utility>

namespace ouro::streets {
namespace {

// Contacts change slowly, so the estimates reuse one pricing for this many moves.
constexpr int kMovesPerPricing = 16;
// Were a step ever free, the estimates would circle on it.
constexpr float kLeastStep = 0.3F;

// Of values, where std::min takes references, which stop g++ from vectorising.
float lesser(float a, float b) { return a < b ? a : b; }

}  // namespace

Guide::Guide(const Grid& grid)
    : sites_(grid.sites()),
      half_(sites_ / 2 + 4),
      stride_(grid.stride()),
      walls_(sites_),
      opens_at_(sites_),
      bare_(sites_),
      touch_(sites_) {
  const std::vector barred(half_, kBarred);
  halves_.fill({{barred, barred, barred, barred}, {}, barred, barred, std::vector(half_ + stride_, kBarred)});
  for (int site = 0; site < sites_; ++site) {
    walls_[site] = static_cast<float>(grid.walls_beside(site));
    for (const Direction move : grid.moves(site, true)) {
      halves_[site % 2].against[number(move)][site / 2] = grid.is_street(site, move) ? 0 : 1;
    }
  }
  for (Half& half : halves_) half.tolls = half.against;
}

void Guide::survey(std::span<const int> snake, int fruit, int horizon, const Weights& weights) {
  const int length = static_cast<int>(snake.size());
  horizon_ = horizon;
  std::ranges::fill(opens_at_, 0);
  for (Half& half : halves_) std::ranges::fill(half.opens_at, 0);
  for (int i = 0; i < length; ++i) {
    const unsigned site = snake[i];
    opens_at_[site] = i + 1 + stay(length) - length;
    halves_[site % 2].opens_at[site / 2] = static_cast<float>(opens_at_[site]);
  }
  price_contacts(length, weights);

  price_wrong_ways(weights.leaves_streets ? weights.wrong_way : kBarred);

  onward_.resize(std::max<std::size_t>(onward_.size(), (horizon + 1UL) * half_));
  for (Half& half : halves_) std::ranges::fill(half.through, kBarred);
  for (int time = horizon; time >= 1; --time) {
    if ((horizon - time) % kMovesPerPricing == 0) {
      const int halfway = (time + std::max(2, time - kMovesPerPricing) + 1) / 2;
      price_steps(std::min(halfway, horizon), weights.optimism);
    }
    const int parity = (snake.back() + time) % 2;
    step_back(time, parity);
    if (fruit % 2 != parity) continue;
    onward_[time * half_ + fruit / 2] = 0;
    halves_[parity].through[fruit / 2] = halves_[parity].steps[fruit / 2];
  }
}

void Guide::price_wrong_ways(float toll) {
  if (std::exchange(toll_, toll) == toll) return;
  for (Half& half : halves_) {
    for (const Direction move : kDirections) {
      std::ranges::transform(half.against[number(move)], half.tolls[number(move)].begin(),
                             [toll](float against) { return against * (against > 1 ? 1 : toll); });
    }
  }
}

void Guide::price_contacts(int length, const Weights& weights) {
  contact_.assign(horizon_ + length + 2, 0);
  const float half = 2 / static_cast<float>(length);
  const float rise = weights.young - weights.middle;
  const float fall = weights.middle - weights.old;
  const float middle = weights.middle;
  for (int left = 1; left <= length; ++left) {
    const float youth = static_cast<float>(left) * half - 1;
    contact_[horizon_ + left] = middle + youth * (youth > 0 ? rise : fall);
  }
  const float step = weights.step;
  const float wall = weights.wall;
  for (int site = 0; site < sites_; ++site) bare_[site] = step - wall * walls_[site];
}

void Guide::price_steps(int time, float optimism) {
  for (int site = 0; site < sites_; ++site) touch_[site] = contact_[horizon_ - time + opens_at_[site]];
  const auto price = [&](int site) {
    const float contacts =
        (touch_[site - 1] + touch_[site + 1]) + (touch_[site - stride_] + touch_[site + stride_]);
    return -lesser(contacts + optimism - bare_[site], -kLeastStep);
  };
  const auto fill = [&](float* __restrict even, float* __restrict odd, int begin, int end) {
    for (int i = begin; i < end; ++i) {
      even[i] = price(2 * i);
      odd[i] = price(2 * i + 1);
    }
  };
  fill(halves_[0].steps.data(), halves_[1].steps.data(), stride_ / 2 + 1, (sites_ - stride_) / 2);
}

void Guide::step_back(int time, int parity) {
  const int row = stride_ / 2;
  const int begin = row + 1;
  const int end = begin + ((sites_ - stride_) / 2 - begin + 3) / 4 * 4;  // in whole vectors
  Half& here = halves_[parity];
  // The site at index i has the sites at indices i - 1 + parity and i + parity to its left and right.
  const float* const right = &halves_[1 - parity].through[parity];
  const auto moment = static_cast<float>(time);
  // Told that its outputs overlap nothing, the compiler vectorises this.
  const auto relax = [&](float* __restrict onward, float* __restrict through) {
    for (int i = begin; i < end; ++i) {
      const auto by = [&](Direction move, int offset) {
        return right[i + offset] + here.tolls[number(move)][i];
      };
      const float best = lesser(lesser(by(Direction::up, -row - 1), by(Direction::down, row)),
                                lesser(by(Direction::left, -1), by(Direction::right, 0)));
      onward[i] = best + static_cast<float>(here.opens_at[i] > moment ? static_cast<int>(kBarred) : 0);
      through[i] = onward[i] + here.steps[i];
    }
  };
  relax(&onward_[Integer{time} * half_], here.through.data());
}

}  // namespace ouro::streets
