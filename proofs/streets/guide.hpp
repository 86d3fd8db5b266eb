// The planner's view of the old body as it recedes: what a step costs, and what the rest of a route may.
#pragma once

#include "ouro/streets/grid.hpp"
#include "ouro/streets/weights.hpp"

namespace ouro::streets {

inline constexpr float kBarred = 1e9F;

class Guide {
 public:
  explicit Guide(const Grid& grid);

  // Keeps the table of estimates within 64 MiB.
  int longest_horizon() const { return (1 << 24) / half_; }
  // Works backwards from the fruit, for routes of at most `horizon` moves. `snake` holds sites, tail first.
  void survey(std::span<const int> snake, int fruit, int horizon, const Weights& weights);

  // The price of entering a site on move `time`, apart from turns and the route's own trail.
  float step_price(int site, int time) const {
    const float* const contact = &contact_[horizon_ - time];
    const int* const opens_at = &opens_at_[site];
    return (bare_[site] - (contact[opens_at[-1]] + contact[opens_at[1]])) -
           (contact[opens_at[-stride_]] + contact[opens_at[stride_]]);
  }
  // An estimate of the price from there on, or at least kBarred if the site is taken or too far.
  float onward(unsigned site, int time) const { return onward_[time * half_ + site / 2]; }

 private:
  // The head is on even and odd sites in turn, so each move needs only half of them, indexed by site / 2.
  struct Half {
    std::array<std::vector<float>, 4> against;  // for each move: 0 along a street, 1 against, or kBarred
    std::array<std::vector<float>, 4> tolls;    // the same, priced
    std::vector<float> opens_at;
    std::vector<float> steps;
    std::vector<float> through;  // the price of entering a site and going on
  };

  void price_contacts(int length, const Weights& weights);
  void price_steps(int time, float optimism);
  void price_wrong_ways(float toll);
  void step_back(int time, int parity);

  int sites_;
  int half_;
  int stride_;
  int horizon_ = 0;
  float toll_ = 1;
  std::vector<float> walls_;
  std::vector<int> opens_at_;   // the first move that may enter a site
  std::vector<float> contact_;  // by moves left in the body, plus the horizon
  std::vector<float> bare_;
  std::vector<float> touch_;
  std::array<Half, 2> halves_;

  std::vector<float> onward_;
};

}  // namespace ouro::streets
