// One game under watch, a meal at a time, with the fruit chosen by the caller.
#pragma once

#include "ouro/common/monitor.hpp"
#include "ouro/runtime/limits.hpp"

namespace ouro {

class Match {
 public:
  enum class Turn : std::uint8_t {
    fed,       // the snake has eaten, and the next fruit is due
    over,      // won, or dead where the claim allows that
    tired,     // the moves allowed ran out
    breached,  // the trace now refutes the claim
  };

  // The question must outlive the match. Without `memory_is_seen`, a repeated position is no loop.
  Match(const Question& question, bool memory_is_seen);

  // The snake has no fruit yet. With a memory, this resumes a game, and the trace is only of the rest.
  void begin(const Position& snake, const Memory& memory = {});
  // Places the fruit, and plays until it is eaten. The dice settle the player's choices.
  Turn feed(Cell fruit, Dice& dice, std::uint64_t most_moves, const Watchdog* watchdog = nullptr);

  const Game& game() const { return game_; }
  const Memory& memory() const { return memory_; }
  const Trace& trace() const { return trace_; }
  // Some position came round again while the player's memory could not be seen.
  bool saw_repeat() const { return saw_repeat_; }

 private:
  bool closes_loop(std::uint64_t moves_since_meal);

  const Claim& claim_;
  bool memory_is_seen_;
  std::unique_ptr<Player> player_;
  Monitor monitor_;
  Game game_;
  Memory memory_;
  Trace trace_;
  Position landmark_;
  Memory landmark_memory_;
  bool saw_repeat_ = false;
};

}  // namespace ouro
