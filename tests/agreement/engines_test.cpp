// The guard against a false verdict: over random subjects, claims, boards and rules, no engine contradicts a
// brute-force search of the reference rules. RC_PARAMS="seed=N max_success=5000" makes it a campaign.
#include "ouro/common/catalogue.hpp"
#include "ouro/explore/check.hpp"
#include "ouro/hunt/hunt.hpp"
#include "ouro/solve/optimal_player.hpp"
#include "ouro/solve/solution.hpp"
#include "ouro/streets/player.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/support/questions.hpp"

namespace ouro::test {
namespace {

// `optimal` or `streets`, which follow routes that they remember.
Question any_planner_question() {
  Question question = any_bool() ? any_tour_question(9) : any_free_question(8);
  const bool on_streets = !streets_objection(question.arena) && any_int(0, 3) > 0;
  try {
    question.subject = on_streets ? make_subject({Identity::Kind::player, "streets"}, question.arena, {})
                                  : solve::optimal_subject(question.arena, {.threads = 1});
  } catch (const UnplayableBoard&) {
    RC_DISCARD("no player wins here");
  }
  return question;
}

}  // namespace

TEST(Engines, CheckAndHuntAgreeOnPlannersAndOnWalledTours) {
  std::map<std::string, int> seen;
  EXPECT_TRUE(rc::check([&] {
    const Question question = any_bool() ? any_planner_question() : any_walled_tour_question(11);
    RC_LOG() << show(question);
    const Truths truths = brute_force(question);
    const CheckResult result = check(question, {.certify = true, .limits = {.threads = 1}});
    RC_ASSERT(result.verdict == (truths.holds ? Verdict::proved : Verdict::refuted));
    if (truths.holds) {
      RC_ASSERT(*result.states == truths.positions);
      RC_ASSERT(!hunt(question, {.limits = {.threads = 1}, .most_moves = 1000}).counterexample);
    }
    if (truths.shortest_breach) RC_ASSERT(result.counterexample->moves.size() == *truths.shortest_breach);
    ++seen[truths.holds ? "true" : "false"];
    ++seen[question.subject.identity.text];
    seen["walls"] += question.subject.budget && question.arena.board.has_walls() ? 1 : 0;
  }));
  for (const char* event : {"true", "false", "optimal", "streets", "walls"})
    EXPECT_GT(seen[event], 10) << event;
}

TEST(Engines, CheckAndHuntAgreeOnMoveRules) {
  std::map<bool, int> seen;
  EXPECT_TRUE(rc::check([&] {
    const Question question = any_bool() ? any_rule_question(9) : under_real_rules(any_rule_question(8));
    RC_LOG() << show(question);
    const Truths truths = brute_force(question);
    const CheckResult result = check(question, {.certify = true, .limits = {.threads = 1}});
    RC_ASSERT(result.verdict == (truths.holds ? Verdict::proved : Verdict::refuted));
    if (truths.holds)
      RC_ASSERT(!hunt(question, {.limits = {.threads = 1}, .most_moves = 500}).counterexample);
    ++seen[truths.holds];
  }));
  EXPECT_GT(seen[true], 20);
  EXPECT_GT(seen[false], 20);
}

TEST(Engines, NoPlayerBeatsTheSolver) {
  const Watchdog watchdog({});
  int winners = 0;
  int hopeless = 0;
  EXPECT_TRUE(rc::check([&] {
    Question question = any_bool() ? any_tour_question(10) : any_free_question(9);
    question.claim = {};
    RC_LOG() << show(question);
    const Truths truths = brute_force(question);
    const auto least = solve::solve(solve::Puzzle::of(question.arena), watchdog, 1).least;
    hopeless += least ? 0 : 1;
    if (!truths.holds) return;
    ++winners;
    RC_ASSERT(least && least->expected <= truths.expected_moves + 1e-9 &&
              least->worst_case <= *truths.longest_win);
  }));
  EXPECT_GT(winners, 25);
  EXPECT_GT(hopeless, 10);
}

TEST(Engines, TheHuntRefutesOnlyWhatIsFalseAndNearlyAllOfIt) {
  int falsehoods = 0;
  int caught = 0;
  EXPECT_TRUE(rc::check([&] {
    const Question question = any_bool() ? any_tour_question(10) : any_free_question(9);
    RC_LOG() << show(question);
    const Truths truths = brute_force(question);
    const HuntResult result = hunt(question, {.limits = {.threads = 1}, .most_moves = 5000});
    falsehoods += truths.holds ? 0 : 1;
    if (!result.counterexample) return;
    ++caught;
    RC_ASSERT(!truths.holds && !objection(question, *result.counterexample));
  }));
  EXPECT_GT(falsehoods, 50);
  EXPECT_GT(caught, falsehoods * 9 / 10);
}

}  // namespace ouro::test
