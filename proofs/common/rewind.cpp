#include "ouro/common/rewind.hpp"

namespace ouro {
namespace {

class Playback {
 public:
  explicit Playback(const Trace& trace) : trace_(trace), game_(trace.board, trace.rules) {
    game_.load(trace.start);
    place_fruit();
  }

  Step make(Direction move) {
    const Step step = game_.timed(game_.step(move), clock_);
    if (step == Step::ate) place_fruit();
    return step;
  }
  Position position() const { return game_.position(); }
  std::size_t fruit_placed() const { return placed_; }

 private:
  void place_fruit() {
    if (placed_ < trace_.fruit.size()) game_.place_fruit(trace_.fruit[placed_++]);
  }

  const Trace& trace_;
  Game game_;
  Clock clock_;
  std::size_t placed_ = 0;
};

Playback played(const Trace& trace, std::size_t moves) {
  Playback playback(trace);
  for (const Direction move : std::span(trace.moves).first(moves)) playback.make(move);
  return playback;
}

}  // namespace

Position position_after(const Trace& trace, std::size_t moves) { return played(trace, moves).position(); }

Trace first_moves(Trace trace, std::size_t count) {
  if (count >= trace.moves.size()) return trace;
  trace.fruit.resize(played(trace, count).fruit_placed());
  trace.moves.resize(count);
  trace.outcome = Outcome::unfinished;
  return trace;
}

Trace until_starved(Trace trace) {
  if (!trace.rules.limits_moves()) return trace;
  const std::size_t lap = trace.moves.size() - trace.loop_from;
  const std::size_t most = trace.moves.size() + (trace.outcome == Outcome::circling ? 1'000'000 : 0);
  Playback playback(trace);
  std::vector<Direction> moves;
  for (std::size_t i = 0; i < most; ++i) {
    const Direction move = i < trace.moves.size() ? trace.moves[i] : moves[i - lap];
    if (playback.make(moves.emplace_back(move)) != Step::starved) continue;
    trace.fruit.resize(playback.fruit_placed());
    trace.moves = std::move(moves);
    trace.outcome = Outcome::starved;
    trace.loop_from = 0;
    break;
  }
  return trace;
}

}  // namespace ouro
