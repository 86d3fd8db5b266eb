#include "ouro/smt/sketch.hpp"

#include "ouro/smt/obligation.hpp"
#include "ouro/spec/reference.hpp"

namespace ouro::smt {
namespace {

constexpr std::size_t kDeepestSketch = 40;  // its size grows as the cube of the depth

}  // namespace

Sketch::Sketch(const Question& question, const Policy& policy, const Watchdog& watchdog)
    : policy_(policy),
      useful_(policy.kind == Policy::Kind::budget && question.tour->spare() == kNoCell),
      solver_(policy.expression.is_linear() ? Solver::Theory::linear : Solver::Theory::integers, watchdog,
              kWorkForOneQuery),
      family_{Family::Tours::whole, question.arena.board},
      board_(family_, solver_),
      first_(board_, RuleTerms::of(question.arena.rules, board_.cells()), solver_) {
  if (!useful_) return;
  const std::vector<Position> starts = reference::first_snakes(question.arena);
  if (starts.size() == 1) {
    first_.assume_is(question.arena.board, &*question.tour, starts.front());
  } else {
    first_.assume_start(std::ssize(starts.front().body), starts.front().pending);
  }
}

void Sketch::choose_move() {
  useful_ = useful_ && moves_.size() < kDeepestSketch;
  if (!useful_) return;
  const AnyMove& move = moves_.emplace_back(snake_->any_move());
  jumps_.push_back(snake_->jump(move));
  solver_.assume(move.way.exists && snake_->allows(policy_, move) && (jumps_.back() == 1 || move.legal));
}

void Sketch::make_move() {
  if (!useful_) return;
  solver_.assume(moves_.back().legal && !moves_.back().outcome.wins);
  snake_ = &snake_->after(moves_.back());
}

bool Sketch::possible(const Truth& event) {
  const z3::check_result result = solver_.check(event);
  useful_ = result != z3::unknown;
  if (result == z3::unsat) solver_.assume(!event);
  if (result != z3::sat) return !useful_;
  example_.clear();
  for (std::size_t t = 0; t < moves_.size(); ++t)
    example_.push_back({solver_.holds(moves_[t].eats), solver_.holds(jumps_[t] > 1)});
  return true;
}

}  // namespace ouro::smt
