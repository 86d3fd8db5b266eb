// A game in which the user places the fruit, and whether any placements can still kill the snake.
#pragma once

#include "ouro/common/question.hpp"
#include "ouro/runtime/limits.hpp"
#include "ouro/spec/certificate.hpp"

namespace ouro {

// On one fruit. A player that has neither eaten nor repeated itself by then is left there.
inline constexpr std::uint64_t kMostMovesToFruit = 100'000;

struct Feeding {
  Trace game;
  std::optional<State> waiting;  // set if the next fruit is due
};

// The seed settles the start and the player's choices, so more fruit only ever lengthens the game. A fruit
// that the arena places comes first. The question's claim plays no part. Throws InputError for a fruit that
// is not on a free cell, or that follows the end of the game.
Feeding feed(Question question, std::span<const Point> fruit, std::uint64_t seed, const Watchdog& watchdog);

struct Kill {
  Verdict verdict = Verdict::unknown;  // proved: there is one
  std::string reason{};                // why it is unknown
  std::size_t moves = 0;               // the fewest that it takes
  Cell fruit{};                        // the next of a shortest one
  bool needs_luck = false;             // in that one, the player has other moves that it might make
};

// Searches breadth first over every placement and every choice of the player's. A kill is replayed by the
// reference rules. Contract: the next fruit is due, and the player is no bot.
Kill find_kill(const Question& question, const Feeding& feeding, const Watchdog& watchdog);

}  // namespace ouro
