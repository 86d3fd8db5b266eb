// The search that explores many slices at once, and what it takes for granted of a player.
#include <gmock/gmock.h>

#include "ouro/common/catalogue.hpp"
#include "ouro/core/zigzag.hpp"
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

namespace {

// It follows the zig-zag, but resigns if the fruit is far off in one corner, which it finds out in its own
// way.
class Peeker final : public Player {
 public:
  explicit Peeker(std::function<Cell(const Game&)> find_fruit) : find_fruit_(std::move(find_fruit)) {}
  Choices choose(const Game& game, Memory& /*memory*/) override {
    if (game.length() == 3 && game.head() == Cell{1} && find_fruit_(game) == Cell{15}) return {};
    return game.way_to(tour_.at((tour_.position(game.head()) + 1) % tour_.lap()));
  }

 private:
  std::function<Cell(const Game&)> find_fruit_;
  Tour tour_ = *zigzag_tour(Board(4, 4));
};

}  // namespace

TEST(BundledSearch, NoticesEveryWayToLookAtFarFruit) {
  const auto verdict = [](const std::function<Cell(const Game&)>& find_fruit) {
    return check({{Board(4, 4)}, subject_of<Peeker>("peeker", find_fruit)}).verdict;
  };
  EXPECT_EQ(verdict([](const Game& /*game*/) { return kNoCell; }), Verdict::proved);
  EXPECT_EQ(verdict([](const Game& game) { return game.fruit(); }), Verdict::refuted);
  EXPECT_EQ(verdict([](const Game& game) { return game.position().fruit; }), Verdict::refuted);
  EXPECT_EQ(verdict([](const Game& game) { return Game(game).fruit(); }), Verdict::refuted);
  EXPECT_EQ(verdict([](const Game& game) { return (Game(game.board(), {}) = game).fruit(); }),
            Verdict::refuted);
}

TEST(PlayerTrial, StateInAMemberIsRefused) {
  // The search alone would never see it tire, since 2x2 has so few positions.
  struct Tiring final : Player {
    Choices choose(const Game& game, Memory& /*memory*/) override {
      constexpr std::array kRound{Direction::right, Direction::down, Direction::up, Direction::left};
      return ++asked > 1000 ? Choices{} : kRound[game.head().index];
    }
    int asked = 0;
  };
  const Question question{{Board(2, 2)}, subject_of<Tiring>("tiring")};
  EXPECT_THAT([&] { check(question); }, testing::ThrowsMessage<InputError>(testing::HasSubstr("in members")));
}

TEST(Symmetry, AFalseWordIsRefused) {
  Question question = make_question({Board(4, 4)}, {Identity::Kind::player, "shortcut"});
  question.subject.symmetric = true;
  EXPECT_THAT([&] { check(question); }, testing::ThrowsMessage<InputError>(testing::HasSubstr("symmetric")));
}

}  // namespace ouro::test
