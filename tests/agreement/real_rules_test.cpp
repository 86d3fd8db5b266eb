// Every engine, under every rule of the table, against a brute-force search of the reference rules.
#include <fmt/core.h>

#include "ouro/common/catalogue.hpp"
#include "ouro/explore/check.hpp"
#include "ouro/formats/trace_file.hpp"
#include "ouro/hunt/hunt.hpp"
#include "ouro/play/play.hpp"
#include "ouro/solve/optimal_player.hpp"
#include "ouro/solve/solution.hpp"
#include "ouro/spec/rule_fields.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/support/questions.hpp"

namespace ouro::test {
namespace {

Question any_real_question() {
  return under_real_rules(any_bool() ? any_tour_question(10) : any_free_question(7));
}

void count_rules(const Rules& rules, std::map<std::string_view, int>& seen) {
  for (const RuleField& field : rule_fields()) seen[field.key] += field.is_default(rules) ? 0 : 1;
}

bool near(double a, double b) { return std::abs(a - b) < 1e-9 * (1 + std::abs(b)); }

}  // namespace

TEST(RealRules, CheckAgreesWithBruteForce) {
  std::map<std::string_view, int> proved;
  std::map<std::string_view, int> refuted;
  EXPECT_TRUE(rc::check([&] {
    for (int i = 0; i < 2; ++i) {
      const Question question = any_real_question();
      RC_LOG() << show(question);
      const Truths truths = brute_force(question);
      const bool odds = any_int(0, 2) == 2;
      const CheckResult result =
          check(question, {.odds = odds, .certify = true, .limits = {.threads = any_int(1, 2)}});
      RC_ASSERT(result.verdict == (truths.holds ? Verdict::proved : Verdict::refuted));
      if (truths.holds || odds) RC_ASSERT(result.states == std::optional<std::uint64_t>(truths.positions));
      if (odds && !truths.has_loop) {
        RC_ASSERT(near(result.odds->loss_chance, truths.loss_chance));
        RC_ASSERT(near(*result.odds->expected_moves, truths.expected_moves));
        RC_ASSERT(result.odds->longest_win == truths.longest_win);
      }
      if (truths.shortest_breach) {
        RC_ASSERT(result.shortest && result.counterexample->moves.size() == *truths.shortest_breach);
        const Trace saved = read_record(dump(to_json(*result.counterexample))).trace;
        RC_ASSERT(!replay(saved).flaw && replay(saved).breach->moves == *truths.shortest_breach);
      }
      count_rules(question.arena.rules, truths.holds ? proved : refuted);
    }
  }));
  for (const RuleField& field : rule_fields())
    EXPECT_GT(std::min(proved[field.key], refuted[field.key]), 10) << field.key;
}

TEST(RealRules, TheHuntRefutesOnlyWhatIsFalseAndRandomGamesReplay) {
  const Watchdog watchdog({});
  int falsehoods = 0;
  int caught = 0;
  EXPECT_TRUE(rc::check([&] {
    const Question question = any_real_question();
    RC_LOG() << show(question);
    const Trace game = record_game(question, {.max_moves = 200}, 0, watchdog);
    RC_ASSERT(!replay(game, question.subject.start().get()).flaw);
    const PlayResult played = play(question, {.games = 1, .max_moves = 200}, watchdog);
    RC_ASSERT(played.wins == (game.outcome == Outcome::won ? 1U : 0U) &&
              played.deaths == (is_death(game.outcome) ? 1U : 0U));

    const bool holds = brute_force(question).holds;
    const HuntResult result = hunt(question, {.limits = {.threads = 1}, .most_moves = 5000});
    falsehoods += holds ? 0 : 1;
    caught += result.counterexample ? 1 : 0;
    RC_ASSERT(!result.counterexample || (!holds && !objection(question, *result.counterexample)));
  }));
  EXPECT_GT(falsehoods, 50);
  EXPECT_GT(caught, falsehoods * 9 / 10);
}

// `optimal` must do just what the solver promises, and no player may do better.
TEST(RealRules, TheSolverIsRightOrSaysWhichRuleItLacks) {
  const Watchdog watchdog({});
  std::map<std::string_view, int> solved;
  int lacking = 0;
  EXPECT_TRUE(rc::check([&] {
    Question question = any_real_question();
    question.claim = {};
    if (any_int(0, 4) > 0) question.arena.rules.hunger = question.arena.rules.move_limit = {};
    RC_LOG() << show(question);
    const solve::Puzzle puzzle = solve::Puzzle::of(question.arena);
    if (puzzle.uncovered_rule()) {
      ++lacking;
      RC_ASSERT_THROWS_AS(solve::solve(puzzle, watchdog, 1), Stopped);
      return;
    }
    const Truths truths = brute_force(question);
    const auto least = solve::solve(puzzle, watchdog, 1).least;
    RC_ASSERT(!truths.holds || (least && least->expected <= truths.expected_moves + 1e-9));
    if (!least) {
      RC_ASSERT(!replay(solve::as_trace(question.arena, solve::find_defeat(puzzle, watchdog, 1))).flaw);
      return;
    }
    question.subject = solve::optimal_subject(question.arena, {.threads = 1});
    const Truths best = brute_force(question);
    RC_ASSERT(best.holds && near(best.expected_moves, least->expected));
    count_rules(question.arena.rules, solved);
  }));
  EXPECT_GT(lacking, 10);
  for (const char* key : {"late_growth", "snake", "win_meals", "reverse"}) EXPECT_GT(solved[key], 5) << key;
}

TEST(RealRules, AnEngineIsToldOfEachRuleThatItDoesNotList) {
  for (const RuleField& field : rule_fields()) {
    Rules rules;
    field.set(rules, field.examples.back());
    EXPECT_EQ(uncovered(rules, {field.rule}), std::nullopt);
    EXPECT_TRUE(uncovered(rules, {}).value_or("").starts_with(field.option())) << field.key;
  }
}

// From a plain program written apart from ouro.
TEST(RealRules, GiveTheKnownAnswers) {
  struct Row {
    const char* player;
    int side;
    std::vector<std::pair<Rule, const char*>> rules;
    const char* result;
  };
  using enum Rule;
  for (const auto& [player, side, values, expected] :
       std::vector<Row>{{"zigzag", 6, {{late_growth, "true"}, {tail, "solid"}}, "proved 45360"},
                        {"shortcut", 4, {{late_growth, "true"}}, "proved 4046"},
                        {"shortcut", 6, {{late_growth, "true"}}, "died 9"},
                        {"whole-gap", 6, {{late_growth, "true"}}, "died 5"},
                        {"sturdy", 6, {{late_growth, "true"}, {tail, "solid"}}, "proved 67622"},
                        {"shortcut", 6, {{snake, "3,0 2,0 1,0"}}, "proved 247110"},
                        {"zigzag", 4, {{reverse, "fatal"}}, "died 1"},
                        {"zigzag", 4, {{hunger, "15"}}, "proved 1920"},
                        {"zigzag", 4, {{hunger, "14"}}, "starved 14"}}) {
    Arena arena{Board(side, side)};
    for (const auto& [rule, value] : values) field_of(rule).set(arena.rules, value);
    const CheckResult result = check(make_question(arena, {Identity::Kind::player, player}));
    const std::optional<Trace>& game = result.counterexample;
    EXPECT_EQ(game ? fmt::format("{} {}", name(game->outcome), game->moves.size())
                   : fmt::format("{} {}", name(result.verdict), result.states.value_or(0)),
              expected);
  }
}

TEST(RealRules, ALimitThatIsMetMultipliesNoStates) {
  const Arena arena{Board(6, 6), {.hunger = 35, .move_limit = 1296}};
  const CheckResult result =
      check(make_question(arena, {Identity::Kind::player, "shortcut"}), {.most_positions = 267'489});
  EXPECT_EQ(result.verdict, Verdict::proved);
}

}  // namespace ouro::test
