// Turns a search's findings into a verdict: nothing is "refuted" until a fresh player has played the game,
// and no bot is "proved" until what it disclosed has been tested.
#include "ouro/explore/check.hpp"

#include "ouro/common/wording.hpp"
#include "ouro/explore/bot_trial.hpp"
#include "ouro/explore/failure_search.hpp"
#include "ouro/hunt/hunt.hpp"

namespace ouro::explore {
namespace {

class Checker {
 public:
  Checker(const Question& question, const CheckOptions& options)
      : question_(question),
        options_(options),
        remote_(question.subject.remote),
        watchdog_(options.limits),
        search_(question, options) {}

  CheckResult run() {
    within_limits([&] { search(); });
    result_.explored = search_.survey().total.positions;
    if (search_.has_seen_failure() && !needs_order_)
      within_limits([&] { refute(Watchdog(watchdog_.overtime())); });
    if (remote_ && !result_.counterexample && result_.reason.empty()) within_limits([&] { test_bot(); });
    if (!result_.counterexample && !is_hidden() && result_.reason.empty()) within_limits([&] { prove(); });
    if (needs_order_ && result_.reason.empty())
      result_.reason = "the search stopped, since the bot broke down when asked about positions out of order";
    // Counts and chances would be of some other player.
    if (search_.survey().finished && !is_hidden()) add_totals();
    if (result_.counterexample) {
      result_.verdict = Verdict::refuted;
      result_.reason.clear();
      result_.unconfirmed.reset();
    } else if (is_hidden()) {
      result_.verdict = Verdict::unknown;
      result_.reason += (result_.reason.empty() ? "" : ". Besides, ") + why_no_proof(question_.subject);
    }
    return result_;
  }

 private:
  bool is_hidden() const { return question_.subject.memory() == MemoryKind::hidden; }

  void within_limits(const std::function<void()>& work) {
    if (const std::optional<std::string> reason = why_stopped(work)) result_.reason = *reason;
  }

  void search() try { search_.run(watchdog_); } catch (BotFailure& failure) {
    if (search_.has_seen_failure() && !search_.best().found(Fault::breakdown)) return;
    if (search_.best().finding) {
      failure.game = begin_trace(question_, search_.best().finding->state.position);
      try {
        if (std::optional<Trace> whole = search_.game(Watchdog(watchdog_.overtime()))) failure.game = whole;
      } catch (const BotFailure&) {
        // The search has now met it again, and this time kept the way back.
        if (std::optional<Trace> whole = search_.game(Watchdog(watchdog_.overtime()))) failure.game = whole;
      }
    }
    if (!is_hidden() || !failure.game || breaks_down_after(*failure.game)) throw;
    needs_order_ = true;
  }

  // Whether a fresh process does, when it plays the game from its start.
  bool breaks_down_after(Trace game) const try {
    const Watchdog overtime(watchdog_.overtime());
    game.outcome = Outcome::resigned;  // so that it is asked about the last position too
    replay(game, question_.subject.start(&overtime).get());
    return false;
  } catch (const BotFailure&) {
    return true;
  }

  void refute(const Watchdog& overtime) {
    const std::optional<Trace> game = search_.game(overtime);
    const bool circles = game && game->outcome == Outcome::circling;
    if (circles && is_hidden()) {
      result_.unconfirmed = game;
      return;
    }
    const std::optional<std::string> flaw =
        game ? objection(question_, *game, &overtime) : "its moves were not found again";
    if (!flaw) {
      result_.counterexample = game;
      result_.shortest = search_.game_is_shortest() && !is_hidden();
      result_.luck_can_leave = circles && search_.best().found(Fault::loop);
      return;
    }
    if (!remote_) throw std::logic_error("the counterexample was rejected: " + *flaw);
    result_.unconfirmed = game;
    remote_->disclosure->doubt("a fresh process did not play the failing game that the search had found: " +
                               *flaw);
  }

  // Whole games can show what single positions do not.
  void test_bot() {
    if (options_.trial == BotTrial::none) throw Stopped("the bot was not tested");
    std::vector<Sample> samples = search_.survey().samples;
    std::optional<Trace> lost = play_long_games(question_, samples, watchdog_);
    if (const Watchdog overtime(watchdog_.overtime()); lost && objection(question_, *lost, &overtime)) {
      remote_->disclosure->doubt("it failed in a whole game that a fresh process did not play again");
      result_.unconfirmed = std::exchange(lost, std::nullopt);
    }
    if (!lost) {
      const std::uint64_t moves = std::clamp<std::uint64_t>(result_.explored / 4, 3000, 20'000);
      HuntResult hunted = hunt(question_, {.limits = watchdog_.remaining(), .most_moves = moves});
      lost = std::move(hunted.counterexample);
      if (hunted.unconfirmed) result_.unconfirmed = std::move(hunted.unconfirmed);
    }
    if (lost) {
      if (!is_hidden())
        remote_->disclosure->doubt("it lost a whole game that its answers to the search rule out");
      result_.counterexample = std::move(lost);
      return;
    }
    watchdog_.poll();
    if (is_hidden()) return;
    const bool waits = options_.trial == BotTrial::full && remote_->disclosure->stated() != MemoryKind::shown;
    test_consistency(question_, std::move(samples), waits ? std::optional(began_) : std::nullopt, watchdog_);
  }

  void prove() {
    require(search_.survey().finished && !search_.has_seen_failure(), "a proof has seen every position");
    const std::optional<std::string> flaw =
        options_.certify ? search_.certificate_flaw(watchdog_) : std::nullopt;
    if (flaw && remote_)
      return remote_->disclosure->doubt("its answers changed while they were being rechecked");
    if (flaw) throw std::logic_error("the certificate was rejected: " + *flaw);
    result_.certified = options_.certify;
    result_.verdict = Verdict::proved;
  }

  void add_totals() {
    const Pass& survey = search_.survey();
    // Only a search for odds goes on past a failure as if there were none.
    if (survey.plan.mode != Mode::odds && survey.finding && !survey.finding->is_loop()) return;
    if (survey.plan.mode == Mode::longest && survey.finding) return;
    const Tally& total = survey.total;
    result_.states = total.positions;
    if (survey.plan.mode != Mode::odds || (remote_ && !remote_->disclosure->is_weighted())) return;
    result_.odds = {std::min(total.lost, 1.0), std::nullopt, std::nullopt, total.longest_win == kUnbounded};
    if (!total.trapped) result_.odds->expected_moves = total.moves;
    if (total.longest_win.value_or(kUnbounded) != kUnbounded) result_.odds->longest_win = *total.longest_win;
  }

  const Question& question_;
  const CheckOptions& options_;
  const std::optional<Remote>& remote_;
  Watchdog watchdog_;
  std::chrono::system_clock::time_point began_ = std::chrono::system_clock::now();
  FailureSearch search_;
  bool needs_order_ = false;  // the bot has hidden state, and can play only whole games
  CheckResult result_;
};

}  // namespace
}  // namespace ouro::explore

ouro::CheckResult ouro::check(const Question& question, const CheckOptions& options) {
  return explore::Checker(question, options).run();
}
