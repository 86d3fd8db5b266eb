// One game under watch, a meal at a time, with the fruit chosen by the caller.
#pragma once

#include "ouro/common/monitor.hpp"
#include "ouro/common/seat.hpp"
#include "ouro/spec/certificate.hpp"

namespace ouro {

class Match {
 public:
  enum class Turn : std::uint8_t {
    playing,   // the fruit is still there
    fed,       // the snake has eaten, and the next fruit is due
    over,      // won, or dead where the claim allows that
    tired,     // the moves allowed ran out
    breached,  // the trace now refutes the claim
  };

  // The question must outlive the match.
  explicit Match(const Question& question);

  // The snake has no fruit yet. If this resumes a game, the trace is only of the rest.
  void begin(const State& state);
  // Places the fruit, and plays until it is eaten. A BotFailure leaves with the game.
  Turn feed(Seat& seat, Cell fruit, Dice& dice, std::uint64_t most_moves);

  // The parts of `feed`, for a caller that has many games waiting on one bot: place the fruit; then judge
  // the position and make a move in turn, while both say `playing`.
  void place(Cell fruit);
  Turn judge(std::uint64_t most_moves);
  Turn make(Option option);
  // Contract: no move has been made since `place`.
  void replace(Cell fruit);

  const Game& game() const { return game_; }
  const Memory& memory() const { return memory_; }
  State state() const { return {game_.position(), memory_, clock_}; }
  bool is_new_game() const { return trace_.moves.empty() && memory_.empty(); }
  const Trace& trace() const { return trace_; }
  // The moves since the fruit was placed.
  std::span<const Direction> trip() const { return std::span(trace_.moves).subspan(trip_from_); }
  // Some position came round again while the player's memory was hidden.
  bool saw_repeat() const { return saw_repeat_; }

 private:
  Turn step(std::optional<Direction> move);
  bool closes_loop();

  const Question& question_;
  bool seeks_loops_;
  Monitor monitor_;
  Game game_;
  Memory memory_;
  Clock clock_;
  Trace trace_;
  std::size_t trip_from_ = 0;
  Position landmark_;
  Memory landmark_memory_;
  bool saw_repeat_ = false;
};

}  // namespace ouro
