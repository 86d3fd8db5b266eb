#include "ouro/explore/failure_search.hpp"

#include "ouro/explore/player_trial.hpp"
#include "ouro/explore/symmetry.hpp"
#include "ouro/explore/witness.hpp"

namespace ouro::explore {
namespace {

// A death says more than a loop, so a search that has found only a loop goes on to this many states.
constexpr std::uint64_t kPatience = 2'000'000;
constexpr std::uint64_t kPatienceWithBots = 200'000;

struct ShortLook {
  std::uint64_t after_positions;
  std::uint32_t horizon;
};
constexpr std::array<ShortLook, 2> kShortLooks{{{2'000'000, 8}, {128'000'000, 12}}};

bool always(const Pass& /*pass*/) { return true; }

Counting every_clock(const Rules& rules) {
  return {static_cast<bool>(rules.hunger), static_cast<bool>(rules.move_limit)};
}

}  // namespace

FailureSearch::FailureSearch(const Question& question, const CheckOptions& options)
    : question_(question),
      options_(options),
      is_bot_(question.subject.remote.has_value()),
      explorer_(question, options) {}

void FailureSearch::run(const Watchdog& watchdog) {
  if (question_.subject.is_users_class) test_for_hidden_state(question_, watchdog);
  if (is_symmetric(question_)) test_symmetry(question_);
  if (question_.arena.rules.limits_moves() && limits_settle_it(watchdog)) {
    if (survey_.finding) shorten_under_limits(watchdog);
    return;
  }
  survey_all(watchdog);
  if (traced_.finding || !survey_.finding) return;
  if (!survey_.found(Fault::breach)) return trace_again(watchdog);
  if (survey_.plan.mode == Mode::shortest) {
    is_shortest_ = survey_.finished;
  } else {
    trace_shortest(counting_, kUnbounded, watchdog, UINT64_MAX);
  }
}

Plan FailureSearch::survey_plan(Mode mode) const {
  return {.mode = mode,
          .seeks_loops = question_.claim.forbids_circling(),
          .keeps_way_back = is_bot_ && mode != Mode::odds,
          .uses_symmetry = !counting_ && is_symmetric(question_),
          .counting = counting_};
}

// Holds the longest games to each limit. That is enough for a proof, and for a death. Otherwise the survey
// is still to be made, and counts moves if the limits can bear on it.
bool FailureSearch::limits_settle_it(const Watchdog& watchdog) {
  const auto go_on = [&](const Pass& pass) { return options_.odds ? !pass.total.overdue : !pass.finding; };
  const Rules& rules = question_.arena.rules;
  for (const Limit limit : {Limit::hunger, Limit::moves}) {
    if (!(limit == Limit::hunger ? rules.hunger : rules.move_limit)) continue;
    survey_ = {survey_plan(Mode::longest)};
    survey_.plan.limit = limit;
    explorer_.run(survey_, watchdog, go_on, options_.most_positions);
    if (!go_on(survey_)) break;
  }
  if (!options_.odds && (!survey_.finding || question_.claim.forbids_starving())) return true;
  if (!go_on(survey_)) counting_ = every_clock(rules);
  return false;
}

void FailureSearch::survey_all(const Watchdog& watchdog) {
  const Mode without_odds = is_bot_ ? Mode::shortest : Mode::plain;
  survey_ = {survey_plan(options_.odds ? Mode::odds : without_odds)};
  const auto go_on = [&](const Pass& pass) {
    if (options_.odds || pass.found(Fault::breach)) return true;
    return pass.finding ? pass.total.states <= (is_bot_ ? kPatienceWithBots : kPatience)
                        : !short_look(watchdog);
  };
  explorer_.run(survey_, watchdog, go_on, options_.most_positions);
}

// On a large board a layer holds far more long games than short ones. So now and then, in a long search for a
// tour player, look at the short games alone. True if one of them is a breach.
bool FailureSearch::short_look(const Watchdog& watchdog) {
  if (!question_.subject.budget || short_looks_ == kShortLooks.size() ||
      survey_.total.positions < kShortLooks[short_looks_].after_positions)
    return false;
  trace_shortest(counting_, kShortLooks[short_looks_++].horizon, watchdog, UINT64_MAX);
  return traced_.finding.has_value();
}

// Goes as far as the survey's finding once more, keeping the way back.
void FailureSearch::trace_again(const Watchdog& watchdog) {
  if (survey_.plan.keeps_way_back) return;
  traced_ = {survey_.plan};
  if (survey_.plan.mode != Mode::longest) traced_.plan.mode = Mode::shortest;
  traced_.plan.keeps_way_back = true;
  traced_.plan.uses_symmetry = false;
  explorer_.run(traced_, watchdog, [&](const Pass& pass) {
    return !pass.finding || pass.finding->fault > survey_.finding->fault;
  });
}

void FailureSearch::trace_shortest(Counting counting, std::uint32_t horizon, const Watchdog& watchdog,
                                   std::uint64_t most_states) {
  // Most breaches are a few moves deep, and looking no further spares exploring whole slices.
  for (const std::uint32_t near : {8U, 16U, 64U, kUnbounded}) {
    traced_ = {{.mode = Mode::shortest,
                .keeps_way_back = true,
                .counting = counting,
                .horizon = std::min(near, horizon)}};
    explorer_.run(traced_, watchdog, always, most_states);
    if (traced_.finding || near >= horizon) break;
  }
  is_shortest_ = traced_.finding.has_value();
}

// The game in hand took the longest way. A shorter one is sought with the clocks in the state, for a while.
void FailureSearch::shorten_under_limits(const Watchdog& watchdog) {
  game_ = game(watchdog);
  if (!game_ || game_->outcome == Outcome::circling) return;
  const Rules& rules = question_.arena.rules;
  // No game shorter than this one can reach a constant move limit.
  const Counting counting{static_cast<bool>(rules.hunger),
                          rules.move_limit && !Deadline::of(Limit::moves, question_.arena)->is_constant()};
  const std::size_t moves = game_->moves.size() - (game_->outcome == Outcome::resigned ? 0 : 1);
  trace_shortest(counting, static_cast<std::uint32_t>(moves), watchdog,
                 std::max(is_bot_ ? kPatienceWithBots : 4 * kPatience, 4 * survey_.total.states));
  is_shortest_ = true;
}

bool FailureSearch::has_seen_failure() const {
  // To miss a deadline is no failure of most claims, and a breach beyond it may be out of reach.
  return best().finding && (best().plan.mode != Mode::longest || question_.claim.forbids_starving() ||
                            best().found(Fault::breakdown));
}

std::optional<Trace> FailureSearch::game(const Watchdog& watchdog) {
  if (game_ && !traced_.finding) return game_;
  if (!traced_.finding) trace_again(watchdog);
  if (best().lead_in.empty()) return std::nullopt;
  std::optional<Trace> rebuilt = rebuild_game(question_, best(), watchdog);
  if (best().plan.mode == Mode::longest && !best().found(Fault::breakdown)) traced_ = {};
  return rebuilt;
}

std::optional<std::string> FailureSearch::certificate_flaw(const Watchdog& watchdog) {
  const Counting exact = every_clock(question_.arena.rules);
  return explorer_.certify(question_.claim.forbids_starving() ? Counting{} : exact, watchdog);
}

}  // namespace ouro::explore
