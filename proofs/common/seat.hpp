// A subject sitting down to whole games, with dice to settle its choices.
#pragma once

#include "ouro/common/question.hpp"

namespace ouro {

inline std::optional<Direction> pick(Choices choices, Dice& dice) {
  if (choices.empty()) return std::nullopt;
  return choices[choices.size() == 1 ? 0 : dice.roll(choices.size())];
}

// By their chances.
inline Option pick(Options options, Dice& dice) {
  require(!options.empty(), "a player always answers");
  double left = options.size() == 1 ? 0 : dice.fraction();
  for (Option& option : options) {
    left -= option.chance;
    if (left < 0) return std::move(option);
  }
  return std::move(options.back());
}

class Seat {
 public:
  // A fresh player. The watchdog must outlive the seat.
  Seat(const Subject& subject, const Watchdog& watchdog)
      : watchdog_(watchdog),
        local_(subject.remote ? nullptr : subject.make()),
        remote_(subject.remote ? subject.remote->start(&watchdog) : nullptr) {}

  // Updates the memory. None if the player resigns.
  std::optional<Direction> move(const Game& game, Memory& memory, bool new_game, Dice& dice) {
    watchdog_.poll();
    if (local_) return pick(local_->choose(game, memory), dice);
    Option option = pick(remote_->options(game, memory, new_game), dice);
    memory = std::move(option.memory);
    return option.move;
  }

  // Contract: the subject is remote.
  RemotePlayer& remote() { return *remote_; }

 private:
  const Watchdog& watchdog_;
  std::unique_ptr<Player> local_;
  std::unique_ptr<RemotePlayer> remote_;
};

}  // namespace ouro
