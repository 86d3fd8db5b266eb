#include "ouro/spec/trace.hpp"

#include <fmt/format.h>

#include "ouro/spec/reference.hpp"

namespace ouro {
namespace {

class Referee {
 public:
  Referee(const Trace& trace, Player* player, const Spectator& spectator)
      : trace_(trace), player_(player), spectator_(spectator), view_(trace.board, trace.rules) {}

  Replay run() {
    result_.last = {trace_.snake, trace_.pending, kNoCell};
    result_.flaw = play();
    return std::move(result_);
  }

 private:
  using Flaw = std::optional<std::string>;

  Flaw play() {
    if (Flaw flaw = reference::flaw(trace_.board, result_.last)) return flaw;
    if (player_ != nullptr) begin_game(*player_);
    if (Flaw flaw = arrive()) return flaw;
    for (const Direction move : trace_.moves) {
      if (result_.outcome != Outcome::unfinished) {
        return fmt::format("the game is over after move {}, but the record goes on", result_.moves);
      }
      if (Flaw flaw = make(move)) return flaw;
    }
    if (placed_ < trace_.fruit.size()) {
      return fmt::format("the record lists {} fruit, but only {} appear", trace_.fruit.size(), placed_);
    }
    if (trace_.outcome == Outcome::circling && result_.outcome == Outcome::unfinished) return close_loop();
    if (trace_.outcome == result_.outcome) return std::nullopt;
    return fmt::format("the record says '{}', but the game's outcome is '{}'", name(trace_.outcome),
                       name(result_.outcome));
  }

  Flaw make(Direction move) {
    ++result_.moves;
    if (result_.last.fruit == kNoCell) return fmt::format("no fruit is listed for move {}", result_.moves);
    if (player_ != nullptr) {
      view_.load(result_.last);
      if (!player_->choose(view_, memory_).contains(move)) {
        return fmt::format("move {} is {}, which this player does not play there", result_.moves, name(move));
      }
    }
    if (trace_.claim && trace_.claim->forbids_skipping() && facts().skips_fruit(move))
      breach("never-skips-fruit");
    const Step step = reference::step(trace_.board, trace_.rules, result_.last, move);
    if (step == Step::won) result_.outcome = Outcome::won;
    if (step != Step::died) return arrive();
    result_.outcome = Outcome::died;
    if (trace_.claim && trace_.claim->forbids_death()) breach("never-dies");
    return std::nullopt;
  }

  // Places fruit if it is due, and judges the new position. A record may stop before its next fruit, and is
  // then judged on all that does not need it.
  Flaw arrive() {
    Position& now = result_.last;
    if (result_.outcome != Outcome::won && now.fruit == kNoCell && placed_ < trace_.fruit.size()) {
      now.fruit = trace_.fruit[placed_++];
      if (now.fruit.index >= static_cast<unsigned>(trace_.board.area()) ||
          !reference::is_free(trace_.board, now, now.fruit)) {
        return fmt::format("fruit {} is not on a free cell", placed_);
      }
    }
    if (spectator_) spectator_(now, result_.moves);
    if (result_.moves == trace_.loop_from) loop_start_ = {now, memory_};
    if (trace_.claim && trace_.claim->condition() && !result_.breach && result_.outcome != Outcome::won &&
        (now.fruit != kNoCell || !trace_.claim->condition()->reads(Variable::to_fruit))) {
      if (auto clause = facts().false_clause(*trace_.claim)) breach(*clause);
    }
    return std::nullopt;
  }

  Flaw close_loop() {
    if (trace_.loop_from >= result_.moves || loop_start_.first != result_.last) {
      return fmt::format("the last position does not repeat the one after {} moves", trace_.loop_from);
    }
    if (loop_start_.second != memory_) return "the position repeats, but the player's own state does not";
    result_.outcome = Outcome::circling;
    if (trace_.claim && trace_.claim->forbids_circling()) breach("never-circles");
    return std::nullopt;
  }

  reference::Facts facts() const {
    return {trace_.board, trace_.rules, trace_.tour ? &*trace_.tour : nullptr, result_.last};
  }

  void breach(std::string clause) {
    if (!result_.breach) result_.breach = {result_.moves, std::move(clause)};
  }

  const Trace& trace_;
  Player* player_;
  const Spectator& spectator_;
  Game view_;  // shows the player a position, and is never stepped
  Memory memory_;
  std::size_t placed_ = 0;
  std::pair<Position, Memory> loop_start_;
  Replay result_;
};

}  // namespace

Replay replay(const Trace& trace, Player* player, const Spectator& spectator) {
  return Referee(trace, player, spectator).run();
}

}  // namespace ouro
