// What every engine knows of a player.
#pragma once

#include <functional>
#include <memory>

#include "ouro/core/game.hpp"

namespace ouro {

// All that a player remembers between moves. It is empty at the start, and is part of the searched state.
using Memory = std::vector<std::uint8_t>;

// One thing that a player may do.
struct Option {
  std::optional<Direction> move;  // none: it resigns
  Memory memory{};                // from then on
  double chance = 1;
  bool operator==(const Option&) const = default;
};
using Options = std::vector<Option>;

// Whatever chooses moves, in this process or in another. One thread uses one, so it may keep scratch space.
class Strategy {
 public:
  Strategy() = default;
  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;
  virtual ~Strategy() = default;

  // All that it might do, and at least one thing.
  virtual Options options(const Game& game, const Memory& memory, bool new_game) = 0;
};

// A strategy in C++.
class Player : public Strategy {
 public:
  // Every move that the player might make; with none, it resigns. Contract: the moves and the new memory
  // depend on the position and the old memory alone.
  virtual Choices choose(const Game& game, Memory& memory) = 0;

  Options options(const Game& game, const Memory& memory, bool /*new_game*/) final {
    Memory after = memory;
    const Choices choices = choose(game, after);
    if (choices.empty()) return {{std::nullopt, after}};
    Options all;
    for (const Direction move : choices) all.push_back({move, after, 1.0 / choices.size()});
    return all;
  }
};

using PlayerFactory = std::function<std::unique_ptr<Player>()>;

// Any legal move, or a fatal one for a snake that is trapped.
inline Choices any_move(const Game& game) {
  const Choices legal = game.legal_moves();
  return legal.empty() ? Direction::up : legal;
}

}  // namespace ouro
