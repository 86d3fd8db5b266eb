// The ways to start that give every snake with which a logged game began.
#pragma once

#include <span>

#include "ouro/formats/logged_game.hpp"

namespace ouro::infer {

// A start or a heading that was the same in every game is taken as fixed, once the chance that dice did that
// is below this.
inline constexpr double kTooUnlikely = 1e-4;

struct Starts {
  std::vector<Layout> layouts{};  // an empty one is a cell anywhere
  bool taken_as_fixed = false;    // starting anywhere fits too, but is too unlikely
  std::optional<Misfit> misfit{};
};

// Contract: there is a game.
Starts starts_that_fit(std::span<const LoggedGame> games);

// Whether each board's games all began with one fruit, too often for chance. No rule can state that.
bool has_a_fixed_first_fruit(std::span<const LoggedGame> games);

}  // namespace ouro::infer
