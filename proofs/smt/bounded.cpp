// Unrolls the game a move at a time, so the first counterexample found is a shortest one.
#include <fmt/format.h>

#include "ouro/common/wording.hpp"
#include "ouro/smt/board_model.hpp"
#include "ouro/smt/prove.hpp"
#include "ouro/smt/sketch.hpp"

namespace ouro::smt {
namespace {

class Unrolling {
 public:
  Unrolling(const Question& question, const Watchdog& watchdog)
      : question_(question),
        policy_(question.subject.identity),
        sketch_(question, policy_, watchdog),
        solver_(Solver::Theory::bits, watchdog),
        model_(question, policy_, solver_),
        snakes_{model_.any_start()} {}

  std::optional<Trace> find_breach(int depth) {
    const Claim& claim = question_.claim;
    while (true) {
      if (claim.condition() && sketch_.may_break(*claim.condition()) &&
          happens(!model_.meets(snakes_.back(), *claim.condition()))) {
        return game();
      }
      if (std::ssize(moves_) == depth) return std::nullopt;
      const BoardMove& move = advance();
      if (claim.forbids_skipping() && sketch_.may_skip() && happens(move.skips_fruit)) return game();
      if (claim.forbids_death() && sketch_.may_die() && happens(move.dies)) return game();
      if (claim.rule() &&
          happens(!model_.allows(snakes_.end()[-2], *claim.rule(), move.direction, move.target)))
        return game();
      go_on();
    }
  }

  std::optional<Trace> find_loop(int depth) {
    // A tour player that never skips the fruit gets nearer with every move.
    bool may_loop = false;
    while (std::ssize(moves_) < depth) {
      advance();
      may_loop = may_loop || sketch_.may_skip();
      go_on();
      std::vector<Truth> repeats;
      for (std::size_t t = 0; may_loop && t < moves_.size(); ++t)
        repeats.push_back(BoardModel::same(snakes_[t], snakes_.back()));
      if (!happens(any_of(repeats))) continue;
      Trace trace = game();
      trace.outcome = Outcome::circling;
      while (!solver_.holds(repeats[trace.loop_from])) ++trace.loop_from;
      return trace;
    }
    return std::nullopt;
  }

 private:
  const BoardMove& advance() {
    solver_.watchdog().report(fmt::format("depth {}", moves_.size() + 1));
    sketch_.choose_move();
    moves_.push_back(model_.any_move(snakes_.back()));
    snakes_.push_back(moves_.back().next);
    return moves_.back();
  }

  void go_on() {
    sketch_.make_move();
    solver_.assume(!moves_.back().dies && !moves_.back().wins);
  }

  bool happens(const Truth& event) {
    // Knowing when to eat and when to cut spares most of the search, if the board allows the sketch's game.
    Truth as_sketched = event;
    const std::vector<Sketch::Hint> hints = sketch_.take_example();
    for (std::size_t t = 0; t < hints.size(); ++t) {
      as_sketched = as_sketched && (hints[t].eats ? moves_[t].eats : !moves_[t].eats) &&
                    (hints[t].cuts ? moves_[t].target.ahead > 1 : moves_[t].target.ahead == 1);
    }
    if (!hints.empty() && solver_.check(as_sketched) == z3::sat) return true;
    const z3::check_result result = solver_.check(event);
    if (result == z3::unknown) throw Stopped(solver_.why_unknown());
    if (result == z3::unsat) solver_.assume(!event);  // which shortens later questions
    return result == z3::sat;
  }

  Trace game() const {
    const z3::model& model = solver_.model();
    Trace trace = begin_trace(question_, model_.position_in(model, snakes_.front()));
    for (const BoardMove& move : moves_) {
      if (solver_.holds(move.resigns)) {
        trace.outcome = Outcome::resigned;
        break;
      }
      trace.moves.push_back(kDirections[move.direction.value_in(model)]);
      if (solver_.holds(move.dies)) {
        trace.outcome = Outcome::died;
      } else if (solver_.holds(move.wins)) {
        trace.outcome = Outcome::won;
      } else if (solver_.holds(move.eats)) {
        trace.fruit.push_back(model_.cell_in(model, move.next.fruit));
      }
    }
    return trace;
  }

  const Question& question_;
  Policy policy_;
  Sketch sketch_;
  Solver solver_;
  BoardModel model_;
  std::vector<BoardSnake> snakes_;
  std::vector<BoardMove> moves_;
};

}  // namespace
}  // namespace ouro::smt

ouro::Proof ouro::prove_bounded(const Question& question, int depth, const Watchdog& watchdog) {
  const Policy policy(question.subject.identity);
  if (policy.kind != Policy::Kind::budget && (policy.kind != Policy::Kind::rule || !policy.exact)) {
    throw InputError(
        "--depth takes a tour player, a budget, a move rule or `cautious`; `ouro check` finds any player's "
        "shortest loss");
  }
  const smt::Session session;
  Proof proof;
  proof.scope = fmt::format("{}, within {}", describe(question.arena), counted(depth, "move"));
  if (const auto rule = smt::BoardModel::uncovered_rule(question.arena.rules)) {
    proof.reason = "--depth does not cover " + *rule + "; `ouro check` does";
    return proof;
  }
  try {
    proof.counterexample = smt::Unrolling(question, watchdog).find_breach(depth);
    proof.shortest = proof.counterexample.has_value();
    if (!proof.counterexample && question.claim.forbids_circling()) {
      proof.counterexample = smt::Unrolling(question, watchdog).find_loop(depth);
    }
    proof.reason = fmt::format("there is no counterexample within {}, which says nothing of longer games",
                               counted(depth, "move"));
  } catch (const Stopped& stop) {
    proof.reason = stop.what();
    return proof;
  }
  if (proof.counterexample) {
    if (const auto flaw = objection(question, *proof.counterexample))
      throw std::logic_error("Z3's game was rejected: " + *flaw);
    proof.verdict = Verdict::refuted;
    proof.reason.clear();
  }
  proof.obligations = {{"no counterexample within " + counted(depth, "move"),
                        proof.counterexample ? Verdict::refuted : Verdict::proved}};
  return proof;
}
