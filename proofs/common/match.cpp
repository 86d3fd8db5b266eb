#include "ouro/common/match.hpp"

#include <bit>

namespace ouro {

Match::Match(const Question& question)
    : question_(question),
      seeks_loops_(question.claim.forbids_circling() ||
                   (question.claim.forbids_starving() && question.arena.rules.limits_moves())),
      monitor_(question),
      game_(question.arena.board, question.arena.rules),
      trace_(begin_trace(question, {})) {}

void Match::begin(const State& state) {
  game_.load(state.position);
  memory_ = state.memory;
  clock_ = state.clock;
  trace_.start = state.position;
  trace_.fruit.clear();
  trace_.moves.clear();
  trace_.outcome = Outcome::unfinished;
}

Match::Turn Match::feed(Seat& seat, Cell fruit, Dice& dice, std::uint64_t most_moves) try {
  place(fruit);
  Turn turn = Turn::playing;
  while (turn == Turn::playing) {
    turn = judge(most_moves);
    if (turn == Turn::playing) turn = step(seat.move(game_, memory_, is_new_game(), dice));
  }
  return turn;
} catch (BotFailure& failure) {
  failure.game = trace_;
  throw;
}

void Match::place(Cell fruit) {
  game_.place_fruit(trace_.fruit.emplace_back(fruit));
  trip_from_ = trace_.moves.size();
  landmark_.body.clear();
}

void Match::replace(Cell fruit) {
  require(trip().empty(), "fruit is moved only before the snake has");
  trace_.fruit.pop_back();
  place(fruit);
}

Match::Turn Match::judge(std::uint64_t most_moves) {
  if (!monitor_.holds(game_) || (seeks_loops_ && closes_loop())) return Turn::breached;
  return trip().size() >= most_moves ? Turn::tired : Turn::playing;
}

Match::Turn Match::make(Option option) {
  memory_ = std::move(option.memory);
  return step(option.move);
}

Match::Turn Match::step(std::optional<Direction> move) {
  bool forbidden = false;
  if (move) {
    forbidden = monitor_.forbids(game_, trace_.moves.emplace_back(*move));
    const Step step = game_.timed(game_.step(*move), clock_);
    if (step == Step::moved || step == Step::ate) {
      if (forbidden) return Turn::breached;
      return step == Step::ate ? Turn::fed : Turn::playing;
    }
    trace_.outcome = outcome_after(step);
  } else {
    trace_.outcome = Outcome::resigned;
  }
  return forbidden || breaks(question_.claim, trace_.outcome) ? Turn::breached : Turn::over;
}

// Brent's method: compare with a landmark that is renewed after 16, 32, 64 ... moves.
bool Match::closes_loop() {
  if (!landmark_.body.empty() && landmark_.body.front() == game_.head() &&
      landmark_.body.back() == game_.tail() && landmark_memory_ == memory_ && landmark_ == game_.position()) {
    if (question_.subject.memory() != MemoryKind::hidden) {
      trace_.outcome = Outcome::circling;
      return true;
    }
    saw_repeat_ = true;
  }
  if (trip().size() >= 16 && std::has_single_bit(trip().size())) {
    landmark_ = game_.position();
    landmark_memory_ = memory_;
    trace_.loop_from = trace_.moves.size();
  }
  return false;
}

}  // namespace ouro
