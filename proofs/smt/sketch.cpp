#include "ouro/smt/sketch.hpp"

namespace ouro::smt {
namespace {

constexpr unsigned kSecondsForOneSketch = 5;
constexpr std::size_t kDeepestSketch = 40;  // its size grows as the cube of the depth

}  // namespace

Sketch::Sketch(const Question& question, const Watchdog& watchdog)
    : subject_(question.subject.identity),
      useful_(question.subject.budget && question.tour->spare() == kNoCell),
      solver_(Solver::Theory::integers, watchdog, kSecondsForOneSketch) {
  if (!useful_) return;
  const Arena& arena = question.arena;
  TourSnake& first = snakes_.emplace_back(solver_, arena.board.cells(), RuleTerms::of(arena.rules));
  if (arena.from) {
    first.assume_is(arena.board, *question.tour, *arena.from);
  } else {
    first.assume_start();
  }
}

void Sketch::choose_move() {
  useful_ = useful_ && jumps_.size() < kDeepestSketch;
  if (useful_) jumps_.push_back(snakes_.back().any_jump(subject_));
}

void Sketch::make_move() {
  if (useful_) snakes_.emplace_back(snakes_.back(), jumps_.back());
}

bool Sketch::possible(const Truth& event) {
  const z3::check_result result = solver_.check(event);
  useful_ = result != z3::unknown;
  if (result == z3::unsat) solver_.assume(!event);
  if (result != z3::sat) return !useful_;
  const z3::model model = solver_.model();
  const auto holds = [&](const Truth& truth) { return model.eval(truth.expr(), true).is_true(); };
  example_.clear();
  for (std::size_t t = 0; t < jumps_.size(); ++t) {
    example_.push_back({holds(jumps_[t] == snakes_[t].gauges().to_fruit), holds(jumps_[t] > 1)});
  }
  return true;
}

}  // namespace ouro::smt
