// Looks for a board on which the claim fails: by `check` where that fits, and by hunting beyond.
#pragma once

#include "ouro/hunt/hunt.hpp"

namespace ouro {

// How to go at one board.
struct Effort {
  std::uint64_t positions = 3'000'000;
  std::uint64_t moves = 3'000'000;
  std::uint64_t seed = 1;
};

struct Attempt {
  Verdict verdict = Verdict::unknown;
  std::optional<Trace> counterexample{};
  bool shortest = false;
};

// Throws Stopped at a limit of the watchdog's.
Attempt attack(const Question& question, const Effort& effort, const Watchdog& watchdog);

struct BoardRange {
  Point least;
  Point most;
  int walls = 0;  // up to this many
  bool wrap = false;
};

struct BoardSearch {
  Attempt found;              // on the first board that fails
  std::uint64_t proved = 0;   // boards before it
  std::uint64_t unknown = 0;  // before it, and hunted in vain
  std::uint64_t skipped = 0;  // in pieces, or not for this player
  bool sampled = false;       // some size before it had too many layouts of walls to try them all
  std::string reason;         // the limit that ended it, if any
};

// Goes by area, then by the number of walls. A board is skipped if `pose` or the subject throws
// UnplayableBoard.
BoardSearch search_boards(const BoardRange& range, const std::function<Question(const Board&)>& pose,
                          const Effort& effort, const Watchdog& watchdog);

}  // namespace ouro
