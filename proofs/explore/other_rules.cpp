#include "ouro/explore/other_rules.hpp"

#include "ouro/common/rule_sets.hpp"
#include "ouro/explore/check.hpp"
#include "ouro/hunt/hunt.hpp"
#include "ouro/runtime/parallel.hpp"

namespace ouro {
namespace {

std::optional<Weakness> look(const Question& question, const Watchdog& watchdog) try {
  Limits limits = watchdog.remaining();
  limits.threads = 1;
  limits.seconds = std::min(limits.seconds.value_or(5), 5.0);
  const CheckResult checked =
      check(question, {.limits = limits, .most_positions = 30'000, .trial = BotTrial::none});
  if (checked.counterexample) return Weakness{question.arena.rules, *checked.counterexample};
  if (checked.states) return std::nullopt;
  const HuntResult hunted = hunt(question, {.limits = limits, .most_moves = 5000});
  if (hunted.counterexample) return Weakness{question.arena.rules, *hunted.counterexample};
  return std::nullopt;
} catch (const BotFailure& failure) {
  return Weakness{question.arena.rules, failure.game.value_or(begin_trace(question, {})), true};
} catch (const UnplayableBoard&) {
  return std::nullopt;
}

}  // namespace

std::vector<Weakness> look_at_other_rules(const Rules& base, const std::vector<Rules>& others,
                                          const std::function<Question(const Rules&)>& pose,
                                          const Watchdog& watchdog) {
  std::vector<Weakness> found;
  const auto look_at_distance = [&](std::size_t distance) {
    std::vector<std::optional<Weakness>> results(others.size());
    for_each_index(watchdog.limits().thread_count(), others.size(), [&](int /*worker*/, std::size_t i) {
      if (differences(base, others[i]).size() == distance && watchdog.reason() == nullptr)
        results[i] = look(pose(others[i]), watchdog);
    });
    for (std::optional<Weakness>& result : results) {
      if (result) found.push_back(std::move(*result));
    }
  };
  watchdog.report("a short look at other rules");
  look_at_distance(1);
  const std::size_t farthest = others.empty() ? 0 : differences(base, others.back()).size();
  if (found.empty() && farthest > 1) look_at_distance(farthest);
  return found;
}

}  // namespace ouro
