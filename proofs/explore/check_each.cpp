#include "ouro/explore/check_each.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ouro/common/wording.hpp"
#include "ouro/runtime/parallel.hpp"

namespace ouro {
namespace {

bool circles(const CheckResult& result) { return result.counterexample->outcome == Outcome::circling; }

// As in one check, a breach says more than a loop, and the shorter the better.
bool says_more(const CheckResult& a, const CheckResult& b) {
  if (!a.counterexample || !b.counterexample) return a.counterexample.has_value();
  return std::pair(circles(a), a.counterexample->moves.size()) <
         std::pair(circles(b), b.counterexample->moves.size());
}

std::optional<Odds> mean_odds(const std::vector<CheckResult>& results) {
  const auto count = static_cast<double>(results.size());
  Odds mean{0, 0, std::nullopt};
  for (const CheckResult& result : results) {
    if (!result.odds) return std::nullopt;
    const Odds& odds = *result.odds;
    mean.loss_chance += odds.loss_chance / count;
    mean.expected_moves = mean.expected_moves && odds.expected_moves
                              ? std::optional(*mean.expected_moves + *odds.expected_moves / count)
                              : std::nullopt;
    mean.longest_win = std::max(mean.longest_win, odds.longest_win);
    mean.wins_without_bound = mean.wins_without_bound || odds.wins_without_bound;
  }
  if (mean.wins_without_bound) mean.longest_win.reset();
  return mean;
}

FamilyResult combine(const std::vector<CheckResult>& results) {
  const auto all = [&](const auto& holds) { return std::ranges::all_of(results, holds); };
  FamilyResult family{*std::ranges::min_element(results, says_more)};
  CheckResult& whole = family.whole;
  whole.explored = 0;
  for (const CheckResult& result : results) {
    whole.explored += result.explored;
    family.proved += result.verdict == Verdict::proved ? 1 : 0;
    family.refuted += result.verdict == Verdict::refuted ? 1 : 0;
    if (result.verdict != Verdict::unknown || whole.verdict != Verdict::proved) continue;
    whole.verdict = Verdict::unknown;
    whole.reason = result.reason;
    whole.certified = false;
  }
  whole.states = all([](const CheckResult& one) { return one.states.has_value(); })
                     ? std::optional(whole.explored)
                     : std::nullopt;
  whole.odds = mean_odds(results);
  // A search that stopped early at a loop may have missed a breach.
  whole.shortest = whole.shortest && all([](const CheckResult& one) {
                     return one.shortest || one.verdict == Verdict::proved ||
                            (one.states && one.counterexample && circles(one));
                   });
  return family;
}

}  // namespace

FamilyResult check_each(std::size_t count, const std::function<Question(std::size_t)>& pose,
                        const CheckOptions& options) {
  const Watchdog watchdog(options.limits);
  std::vector<CheckResult> results(count);
  for_each_index(options.limits.thread_count(), count, [&](int /*worker*/, std::size_t i) {
    if (const char* reason = watchdog.reason()) {
      results[i].reason = reason;
      return;
    }
    watchdog.report(fmt::format("{} of {}", grouped(i + 1), grouped(count)));
    CheckOptions part = options;
    part.limits = watchdog.remaining();
    part.limits.threads = 1;
    part.checkpoint = nullptr;  // these two are for one question
    part.sharing = nullptr;
    results[i] = check(pose(i), part);
  });
  return combine(results);
}

}  // namespace ouro
