// The two ways in which the search honours a hunger or move limit.
#pragma once

#include <algorithm>

#include "ouro/core/transition.hpp"

namespace ouro::explore {

enum class Limit : std::uint8_t { none, hunger, moves };

// The cheap way. A player cannot see a limit, so one that even the longest game meets changes nothing.
class Deadline {
 public:
  static std::optional<Deadline> of(Limit limit, const Arena& arena) {
    if (limit == Limit::none) return std::nullopt;
    Deadline deadline;
    deadline.restarts_ = limit == Limit::hunger;
    const MoveLimit& moves = deadline.restarts_ ? arena.rules.hunger : arena.rules.move_limit;
    for (int length = 1; length < arena.board.cells(); ++length)
      deadline.by_length_.push_back(moves.at(arena.board.cells(), length));
    return deadline;
  }

  bool restarts_at_meals() const { return restarts_; }
  // By an unfinished game, after this many moves.
  bool is_missed(std::uint32_t moves, Integer length) const {
    return moves > 0 && moves >= by_length_[length];
  }
  bool is_constant() const {
    return std::equal(by_length_.begin() + 2, by_length_.end(), by_length_.begin() + 1);
  }

 private:
  bool restarts_ = false;
  std::vector<Integer> by_length_{0};
};

// The exact way: these clocks are part of the state, which multiplies the states.
struct Counting {
  bool hunger = false;
  bool moves = false;

  explicit operator bool() const { return hunger || moves; }

  // As `tick`, but a clock that is not counted stays 0.
  bool starves(const Rules& rules, Integer cells, Integer length, bool ate, Clock& clock) const {
    if (!*this) return false;
    const bool starved = tick(rules, cells, length, ate, clock);
    clock = {hunger ? clock.hunger : 0, moves ? clock.moves : 0};
    return starved;
  }
};

}  // namespace ouro::explore
