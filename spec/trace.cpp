#include "ouro/spec/trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "ouro/spec/reference.hpp"

namespace ouro {
namespace {

class Referee {
 public:
  // Contract: the start is a position.
  Referee(const Trace& trace, Strategy* player, const Spectator& spectator)
      : trace_(trace),
        player_(player),
        spectator_(spectator),
        now_(trace.board, trace.start),
        view_(trace.board, trace.rules) {
    view_.load(trace.start);
  }

  Replay run() {
    result_.flaw = play();
    result_.last = now_;
    return std::move(result_);
  }

 private:
  using Flaw = std::optional<std::string>;
  struct Memories {
    Memory at_loop_start;
    Memory now;
    auto operator<=>(const Memories&) const = default;
  };

  Flaw play() {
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
    if (trace_.outcome == Outcome::resigned && result_.outcome == Outcome::unfinished) return resign();
    if (trace_.outcome == result_.outcome) return std::nullopt;
    return fmt::format("the record says '{}', but the game's outcome is '{}'", name(trace_.outcome),
                       name(result_.outcome));
  }

  Flaw make(Direction move) {
    if (Flaw flaw = offer(move)) return flaw;
    ++result_.moves;
    if (trace_.claim && (trace_.claim->rule() || trace_.claim->forbids_skipping())) {
      if (auto clause = facts(now_).broken_by(*trace_.claim, move)) breach(*clause);
    }
    result_.outcome = outcome_after(reference::step(trace_.board, trace_.rules, now_, clock_, move));
    if (player_ != nullptr) step_view(move);
    if (trace_.claim && breaks(*trace_.claim, result_.outcome)) breach(kNeverDies);
    return result_.outcome == Outcome::died ? std::nullopt : arrive();
  }

  // Each head becomes a part of the body. So if the heads and the lengths always agree, the bodies do.
  void step_view(Direction move) {
    view_.step(move);
    require(view_.head() == now_.body.front() && view_.length() == std::ssize(now_.body) &&
                view_.pending() == now_.pending && view_.fruit() == now_.fruit &&
                view_.meals() == now_.meals && view_.heading() == now_.heading,
            "the player is shown the position of the reference rules");
  }

  Flaw resign() {
    if (Flaw flaw = offer(std::nullopt)) return flaw;
    result_.outcome = Outcome::resigned;
    if (trace_.claim && trace_.claim->forbids_death() && !result_.breach)
      result_.breach = {result_.moves + 1, kNeverDies};
    return std::nullopt;
  }

  // Why the player cannot do this next, if it cannot. A record holds only moves, so every memory that fits
  // them is followed.
  Flaw offer(std::optional<Direction> move) {
    const std::size_t turn = result_.moves + 1;
    if (now_.fruit == kNoCell) return fmt::format("no fruit is listed for move {}", turn);
    if (player_ == nullptr) return std::nullopt;
    std::set<Memories> next;
    for (const Memories& known : memories_) {
      for (Option& option : player_->options(view_, known.now, turn == 1)) {
        if (option.move == move) next.insert({known.at_loop_start, std::move(option.memory)});
      }
    }
    memories_ = std::move(next);
    if (!memories_.empty()) return std::nullopt;
    return fmt::format("move {} is {}, which this player does not play there", turn,
                       move ? name(*move) : "none");
  }

  // Places fruit if it is due, and judges the new position. A record may stop before its next fruit, and is
  // then judged on all that does not need it.
  Flaw arrive() {
    const bool goes_on = result_.outcome == Outcome::unfinished;
    if (goes_on && now_.fruit == kNoCell && placed_ < trace_.fruit.size()) {
      now_.fruit = trace_.fruit[placed_++];
      if (now_.fruit.index >= static_cast<unsigned>(trace_.board.area()) ||
          !reference::is_free(trace_.board, now_, now_.fruit)) {
        return fmt::format("fruit {} is not on a free cell", placed_);
      }
      if (player_ != nullptr) view_.place_fruit(now_.fruit);
    }
    if (spectator_) spectator_(now_, result_.moves);
    if (trace_.outcome == Outcome::circling && result_.moves == trace_.loop_from) open_loop();
    if (trace_.claim && trace_.claim->condition() && !result_.breach && goes_on &&
        (now_.fruit != kNoCell || !trace_.claim->condition()->reads_any(kFruitVariables))) {
      if (auto clause = facts(now_).false_clause(*trace_.claim)) breach(*clause);
    }
    return std::nullopt;
  }

  void open_loop() {
    loop_start_ = now_;
    std::set<Memories> marked;
    for (const Memories& known : memories_) marked.insert({known.now, known.now});
    memories_ = std::move(marked);
  }

  Flaw close_loop() {
    if (trace_.loop_from >= result_.moves || loop_start_ != Position(now_)) {
      return fmt::format("the last position does not repeat the one after {} moves", trace_.loop_from);
    }
    if (std::ranges::none_of(memories_,
                             [](const Memories& known) { return known.at_loop_start == known.now; }))
      return "the position repeats, but the player's own state does not";
    result_.outcome = Outcome::circling;
    if (trace_.claim && trace_.claim->forbids_circling()) breach("never-circles");
    // Under a limit on moves, to circle is to starve.
    if (trace_.claim && trace_.claim->forbids_starving() && trace_.rules.limits_moves()) breach(kNeverDies);
    return std::nullopt;
  }

  reference::Facts facts(const Position& position) const {
    return {trace_.board, trace_.rules, trace_.tour ? &*trace_.tour : nullptr, position};
  }

  void breach(std::string clause) {
    if (!result_.breach) result_.breach = {result_.moves, std::move(clause)};
  }

  const Trace& trace_;
  Strategy* player_;
  const Spectator& spectator_;
  reference::LongPosition now_;
  Game view_;  // what the player is shown
  std::set<Memories> memories_{Memories{}};
  Clock clock_;
  std::size_t placed_ = 0;
  Position loop_start_{};
  Replay result_;
};

}  // namespace

Replay replay(const Trace& trace, Strategy* player, const Spectator& spectator) {
  require(trace.start.fruit == kNoCell, "a trace lists its first fruit with the others");
  if (auto flaw = reference::flaw(trace.board, trace.rules, trace.start))
    return {.flaw = std::move(flaw), .last = trace.start, .breach = {}};
  return Referee(trace, player, spectator).run();
}

}  // namespace ouro
