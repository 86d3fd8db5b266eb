// The unit of the exhaustive search.
//
// The fruit, and the sum of length and pending growth, change only at a meal. So the positions split into
// layers by meals eaten, and each layer into slices by fruit. Slices are independent, every loop lies inside
// one, and only the snakes that have just eaten outlive it: they are the seeds of the next layer.
#pragma once

#include <algorithm>
#include <utility>

#include "ouro/common/mirror.hpp"
#include "ouro/common/question.hpp"
#include "ouro/runtime/limits.hpp"
#include "ouro/spec/certificate.hpp"

namespace ouro::explore {

inline constexpr std::uint32_t kUnbounded = UINT32_MAX;

enum class Mode : std::uint8_t {
  plain,  // a slice stops at its first breach
  odds,   // carries chances and greatest depths, and stops at nothing
  trace,  // carries least depths and origins, to rebuild a game
};

// What a state carries with it, except in Mode::plain.
struct Load {
  double chance = 0;         // of passing through it; for a seed, with any one fruit
  std::uint32_t depth = 0;   // moves since the start
  std::uint32_t origin = 0;  // the seed it came from, numbered through its layer

  Load after_move(double share) const {
    return {chance * share, depth + (depth == kUnbounded ? 0 : 1), origin};
  }
  // Two ways to one state become one.
  void join(const Load& other, Mode mode) {
    if (mode == Mode::odds) *this = {chance + other.chance, std::max(depth, other.depth)};
    if (mode == Mode::trace && other.depth < depth) *this = other;
  }
};

struct Tally {
  std::uint64_t positions = 0;
  double moves = 0;  // expected
  double lost = 0;   // the chance of a death or a trap
  bool trapped = false;
  std::optional<std::uint32_t> longest_win;

  void win(const Load& load) { longest_win = std::max(longest_win.value_or(0), load.depth); }
  Tally times(int copies) const {
    return {positions * copies, moves * copies, lost * copies, trapped, longest_win};
  }
  void add(const Tally& other) {
    positions += other.positions;
    moves += other.moves;
    lost += other.lost;
    trapped = trapped || other.trapped;
    longest_win = std::max(longest_win, other.longest_win);
  }
};

// From worst to mildest.
enum class Fault : std::uint8_t {
  breach,  // this position breaks the claim, or a move from it does
  trap,    // it is on a loop that nothing leaves
  loop,    // it is on a loop that some choice leaves
};

struct Finding {
  Fault fault;
  Load load;
  State state;
};

// Keeps the worse fault, or of two alike the sooner.
inline void keep_worst(std::optional<Finding>& kept, std::optional<Finding> other) {
  if (other &&
      (!kept || std::pair(other->fault, other->load.depth) < std::pair(kept->fault, kept->load.depth))) {
    kept = std::move(other);
  }
}

// What every slice of one pass shares.
struct Task {
  const Question& question;
  const Watchdog& watchdog;
  Mode mode;
  bool seek_loops;
  bool symmetric;  // slices may stand for their mirror images
};

struct Slice {
  Cell fruit;
  Integer size;                            // length + pending
  std::uint32_t depth_limit = kUnbounded;  // in Mode::trace, states this deep are left out
  std::vector<State>* listing = nullptr;   // if set, receives the states, each before those it leads to
  std::span<const Mirror> mirrors{};       // that map the slice onto itself
};

struct Sample {
  Position position;
  Choices choices;
};

struct SliceResult {
  Tally tally;
  std::optional<Finding> finding;
  std::vector<Sample> samples;  // a few of a remote player's answers
};

}  // namespace ouro::explore
