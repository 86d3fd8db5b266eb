// The search that explores many slices at once, and the promises on which searches rely.
#include <gmock/gmock.h>

#include "ouro/common/catalogue.hpp"
#include "ouro/explore/check.hpp"
#include "ouro/explore/fruit_sets.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/support/questions.hpp"

namespace ouro::test {

TEST(BundledSearch, AgreesWithBruteForceOnAnyNumberOfThreads) {
  int proofs = 0;
  EXPECT_TRUE(rc::check([&] {
    Question question = any_bool() ? any_tour_question(12) : any_free_question(9);
    if (any_bool()) question = under_real_rules(question);
    question.arena.rules.hunger = question.arena.rules.move_limit = {};
    question.subject.budget.reset();  // as a user's own class would be
    RC_LOG() << show(question);
    const Truths truths = brute_force(question);
    const CheckResult result = check(question, {.limits = {.threads = any_int(1, 5)}});
    RC_ASSERT(result.verdict == (truths.holds ? Verdict::proved : Verdict::refuted));
    if (truths.holds) RC_ASSERT(*result.states == truths.positions);
    proofs += truths.holds ? 1 : 0;
  }));
  EXPECT_GT(proofs, 40);
}

TEST(BundledSearch, CountsAsTheOtherSearchesDoPastOneWordOfFruit) {
  Question question = make_question({Board(2, 40), {.win_meals = 5}}, {Identity::Kind::player, "shortcut"});
  const auto on_tour = check(question).states;
  question.subject.budget.reset();
  EXPECT_TRUE(on_tour);
  EXPECT_EQ(check(question).states, on_tour);
}

TEST(BundledSearch, ALoopNeedsOneFruitAllTheWayRound) {
  const Watchdog watchdog({});
  std::vector<explore::Exits> ring{{{1}, {0b011}}, {{2}, {0b110}}, {{0}, {0b101}}};
  EXPECT_FALSE(explore::has_loop(ring, watchdog));
  ring[2].fruits[0] = 0b111;
  EXPECT_TRUE(explore::has_loop(ring, watchdog));
}

TEST(Promises, AFalseOneIsRefused) {
  Question question = make_question({Board(4, 4)}, {Identity::Kind::player, "shortcut"});
  const auto refusal = [](const char* word) {
    return testing::ThrowsMessage<InputError>(testing::HasSubstr(word));
  };
  question.subject.symmetric = true;
  EXPECT_THAT([&] { check(question); }, refusal("symmetric"));
  question = make_question({Board(4, 4)}, {Identity::Kind::player, "greedy"});
  question.subject.nearsighted = true;
  EXPECT_THAT([&] { check(question); }, refusal("nearsighted"));
}

}  // namespace ouro::test
