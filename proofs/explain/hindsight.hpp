// Why was this game lost? The last move at which the snake could still have got out, and how.
#pragma once

#include "ouro/explain/escape.hpp"

namespace ouro {

struct Hindsight {
  struct WayOut {
    std::size_t moves;  // made before it begins
    Cell head;
    Escape escape;
    // Set if every way out begins as the game did, with a meal. It is the fruit that fell next.
    Cell trapping_fruit;
  };

  std::optional<WayOut> way{};
  std::size_t left_open = 0;  // later positions, of which a limit leaves it unknown
  bool must_eat = false;      // the game was lost for want of a meal
};

// About a third of a second. Counted in steps, so that the answer is the same on every machine.
inline constexpr std::int64_t kHindsightWork = 30'000'000;

// None if the game was not lost, or was lost to the limit on all its moves, for which no one move is to
// blame. Contract: the game is legal.
std::optional<Hindsight> look_back(const Trace& game, std::int64_t work = kHindsightWork);

// "at move 5 it could still have got out: up, left, then round a loop of 4 moves for ever"
std::string describe(const Trace& game, const Hindsight& hindsight);
// What "got out" means.
std::string define_getting_out(const Trace& game, const Hindsight& hindsight);

}  // namespace ouro
