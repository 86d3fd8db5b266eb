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
#include "ouro/explore/memory_store.hpp"
#include "ouro/explore/move_limits.hpp"
#include "ouro/runtime/limits.hpp"
#include "ouro/spec/certificate.hpp"

namespace ouro::explore {

inline constexpr std::uint32_t kUnbounded = UINT32_MAX;

// What is known of the ways to each state.
enum class Mode : std::uint8_t {
  plain,     // nothing; a slice stops at its first breach
  shortest,  // the least depth; a slice stops at its first breach
  longest,   // the greatest depth, which is held to a deadline
  odds,      // the chance, and the greatest depth
};

// What a state carries with it, except in Mode::plain.
struct History {
  double chance = 0;         // of passing through it; for a seed, with any one fruit
  std::uint32_t depth = 0;   // moves since the start, or since the meal for a deadline that restarts
  std::uint32_t origin = 0;  // the seed from which it has that depth, numbered through its layer

  History after_move(double share) const {
    return {chance * share, depth + (depth == kUnbounded ? 0 : 1), origin};
  }
  // Two ways to one state become one.
  void join(const History& other, Mode mode) {
    if (mode == Mode::odds) *this = {chance + other.chance, std::max(depth, other.depth)};
    if (mode == Mode::shortest ? other.depth < depth : mode == Mode::longest && other.depth > depth)
      *this = other;
  }
};

struct Tally {
  std::uint64_t positions = 0;
  std::uint64_t states = 0;  // a position counts once for each memory and clock
  double moves = 0;          // expected
  double lost = 0;           // the chance of a death or a trap
  bool trapped = false;
  bool overdue = false;  // some game misses the deadline
  std::optional<std::uint32_t> longest_win;

  void win(const History& history) { longest_win = std::max(longest_win.value_or(0), history.depth); }
  Tally times(int copies) const {
    return {positions * copies, states * copies, moves * copies, lost * copies, trapped, overdue,
            longest_win};
  }
  void add(const Tally& other) {
    positions += other.positions;
    states += other.states;
    moves += other.moves;
    lost += other.lost;
    trapped = trapped || other.trapped;
    overdue = overdue || other.overdue;
    longest_win = std::max(longest_win, other.longest_win);
  }
};

// From worst to mildest.
enum class Fault : std::uint8_t {
  breach,     // this position breaks the claim, or a move from it does
  breakdown,  // the bot failed to answer here
  overdue,    // the longest way here misses the deadline
  trap,       // it is on a loop that nothing leaves
  loop,       // it is on a loop that some choice leaves
};

struct Finding {
  Fault fault;
  History history;
  State state;

  // The worse fault, or of two alike the sooner.
  bool outranks(const std::optional<Finding>& other) const {
    return !other || std::pair(fault, history.depth) < std::pair(other->fault, other->history.depth);
  }
  bool is_loop() const { return fault >= Fault::trap; }
};

// How one pass over the layers goes.
struct Plan {
  Mode mode = Mode::plain;
  bool seeks_loops = false;
  bool keeps_way_back = false;  // all layers stay, so that a finding's game can be rebuilt
  bool uses_symmetry = false;   // slices may stand for their mirror images
  Counting counting{};
  Limit limit = Limit::none;  // the deadline, in Mode::longest
  bool lists_states = false;
  std::uint32_t horizon = kUnbounded;  // in Mode::shortest, states this deep are left out
};

// What every slice of one pass shares.
struct Task : Plan {
  const Question& question;
  const Watchdog& watchdog;
  MemoryStore& memories;
  std::optional<Deadline> deadline = Deadline::of(limit, question.arena);
};

// What all states of a layer have in common.
struct Stage {
  Integer size = 0;  // length + pending
  Integer meals = 0;
};

// What one thread explores at a time: a slice, or for the bundled search, several.
struct Slice {
  std::span<const Cell> fruits;
  Stage stage;
  std::uint32_t horizon = kUnbounded;
  std::vector<State>* listing = nullptr;  // if set, receives the states, each before those it leads to
  std::span<const Mirror> mirrors{};      // that map the slice onto itself
  Cell fruit = fruits.empty() ? kNoCell : fruits.front();
};

struct Sample {
  State state;
  Options options;
};

// Filled as the slice is explored, so that a finding outlives an exception.
struct SliceResult {
  Tally tally;
  std::optional<Finding> finding;
  std::vector<Sample> samples;  // a few of a bot's answers
};

}  // namespace ouro::explore
