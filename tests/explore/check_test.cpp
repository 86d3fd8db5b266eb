#include "ouro/explore/check.hpp"

#include "ouro/common/catalogue.hpp"
#include "ouro/core/players/tour_player.hpp"
#include "ouro/explore/check_each.hpp"
#include "ouro/formats/trace_file.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/support/questions.hpp"

namespace ouro::test {
namespace {

Question of_player(const char* player, int side, const Rules& rules = {}, const Claim& claim = {}) {
  return make_question({Board(side, side), rules}, {Identity::Kind::player, player}, claim);
}

bool close(double a, double b) { return std::abs(a - b) <= 1e-9 * std::abs(b) + 1e-15; }

// Returns whether the claim holds.
bool agrees_with_brute_force(const Question& question) {
  RC_LOG() << show(question);
  const Truths truths = brute_force(question);
  for (const bool odds : {false, true}) {
    const CheckResult result = check(question, {.odds = odds, .certify = !odds, .limits = {.threads = 1}});
    RC_ASSERT(result.verdict == (truths.holds ? Verdict::proved : Verdict::refuted));
    if (odds || truths.holds) RC_ASSERT(*result.states == truths.positions);
    if (truths.shortest_breach)
      RC_ASSERT(result.shortest && result.counterexample->moves.size() == *truths.shortest_breach);
    if (!odds || truths.has_loop) continue;
    RC_ASSERT(close(result.odds->loss_chance, truths.loss_chance));
    RC_ASSERT(close(*result.odds->expected_moves, truths.expected_moves));
    RC_ASSERT(result.odds->longest_win == truths.longest_win);
  }
  return truths.holds;
}

// Hides that it is a tour player, so that the general search takes it.
Question in_disguise(Question question) {
  question.subject.budget.reset();
  return question;
}

}  // namespace

TEST(Check, AgreesWithBruteForceOnTourPlayers) {
  std::array<int, 2> verdicts{};
  EXPECT_TRUE(rc::check([&] { ++verdicts[agrees_with_brute_force(any_tour_question(12)) ? 1 : 0]; }));
  EXPECT_GT(std::ranges::min(verdicts), 40);
}

TEST(Check, AgreesWithBruteForceOnOtherPlayers) {
  std::array<int, 2> verdicts{};
  EXPECT_TRUE(rc::check([&] { ++verdicts[agrees_with_brute_force(any_free_question(10)) ? 1 : 0]; }));
  EXPECT_GT(std::ranges::min(verdicts), 20);
}

RC_GTEST_PROP(CheckEach, AgreesWithBruteForceOnTheWholeFamily, ()) {
  std::vector<Question> family;
  Truths whole;
  for (int left = any_int(1, 3); left > 0; --left) {
    const Truths truths = brute_force(family.emplace_back(any_tour_question(8)));
    whole.positions += truths.positions;
    whole.holds = whole.holds && truths.holds;
    whole.has_loop = whole.has_loop || truths.has_loop;
    whole.expected_moves += truths.expected_moves;
    whole.longest_win = std::max(whole.longest_win, truths.longest_win);
    if (truths.shortest_breach)
      whole.shortest_breach = std::min(whole.shortest_breach.value_or(SIZE_MAX), *truths.shortest_breach);
  }
  const CheckResult result =
      check_each(family.size(), [&](std::size_t i) { return family[i]; }, {.odds = true}).whole;
  RC_ASSERT(result.verdict == (whole.holds ? Verdict::proved : Verdict::refuted));
  RC_ASSERT(*result.states == whole.positions);
  if (whole.shortest_breach)
    RC_ASSERT(result.shortest && result.counterexample->moves.size() == *whole.shortest_breach);
  if (whole.has_loop) return;
  RC_ASSERT(close(*result.odds->expected_moves * static_cast<double>(family.size()), whole.expected_moves));
  RC_ASSERT(result.odds->longest_win == whole.longest_win);
}

TEST(CheckEach, OneUnsettledQuestionLeavesTheWholeUnknown) {
  const auto pose = [](std::size_t i) { return of_player("zigzag", i == 1 ? 8 : 2); };
  const FamilyResult family = check_each(3, pose, {.most_positions = 1000});
  EXPECT_EQ(family.whole.verdict, Verdict::unknown);
  EXPECT_EQ(family.whole.states, std::nullopt);
  EXPECT_EQ(family.proved, 2U);
}

TEST(Check, AGlanceAtShortGamesFindsTheShortestDeath) {
  // Without it, the first pass would visit 12 million positions before it met this death.
  const CheckResult result = check(of_player("shortcut", 16, {Tail::solid}), {.most_positions = 10'000'000});
  EXPECT_TRUE(result.shortest);
  EXPECT_EQ(result.counterexample.value().moves.size(), 8U);
}

TEST(Check, SearchesAPlayersMemoryButCountsPositions) {
  // It cuts on every third move, so one position comes with several memories.
  struct Fickle final : Player {
    explicit Fickle(const Question& question)
        : bold(question.subject.make()), meek(question.arena.board, *question.tour, {}) {}
    Choices choose(const Game& game, Memory& memory) override {
      memory.resize((memory.size() + 9) % 27, 7);
      return (memory.empty() ? *bold : meek).choose(game, memory);
    }
    std::unique_ptr<Player> bold;
    TourPlayer meek;
  };
  EXPECT_TRUE(rc::check([] {
    const Question plain = any_tour_question(8);
    Question fickle = in_disguise(plain);
    fickle.subject.make = [plain] { return std::make_unique<Fickle>(plain); };
    agrees_with_brute_force(fickle);
  }));
}

TEST(Check, BothSearchesAgreeAtEachWidthOfKey) {
  for (const Point size : {Point{8, 8}, {11, 6}, {16, 8}, {13, 10}}) {
    const Question question = make_question(
        {Board(size.x, size.y)},
        {Identity::Kind::budget, "length == 2 || empty == 3 ? min(to_fruit - length, to_tail - 1) : 0"});
    const CheckResult swept = check(question, {.odds = true});
    const CheckResult searched = check(in_disguise(question), {.odds = true});
    EXPECT_EQ(swept.verdict, searched.verdict);
    EXPECT_EQ(swept.states, searched.states);
    EXPECT_TRUE(close(*swept.odds->expected_moves, *searched.odds->expected_moves));
  }
  // The plain tour has one body for each head and length, and a fruit on any other cell.
  EXPECT_EQ(check(make_question({Board(2, 129)}, {Identity::Kind::player, "zigzag"})).states,
            258U * 258 * 257 / 2);
  // The widest keys, from near the end of a game.
  Arena arena{Board(24, 24), {}, Position{}};
  const std::vector<Cell> cycle = make_question(arena, {Identity::Kind::player, "zigzag"}).tour->cycle();
  arena.from->body.assign(cycle.rbegin(), cycle.rend() - 8);
  const Question late = make_question(arena, {Identity::Kind::budget, "min(to_fruit, to_tail)"});
  EXPECT_EQ(check(late).states.value(), check(in_disguise(late)).states.value());
}

TEST(Check, MatchesTheKnownResultsForTourPlayers) {
  struct Known {
    const char* player;
    int side;
    Rules rules;
    std::uint64_t states;
    double loss_chance, expected_moves;
    Integer longest_win;
    std::size_t shortest_death;
  };
  const Rules solid{Tail::solid};
  for (const Known& known :
       std::vector<Known>{{"zigzag", 6, {}, 22'680, 0, 332.5, 630, 0},
                          {"shortcut", 4, {}, 2'060, 0, 65.7058775, 118, 0},
                          {"shortcut", 4, solid, 2'060, 0, 65.7058775, 118, 0},
                          {"shortcut", 6, {}, 267'489, 0, 266.07178, 514, 0},
                          {"shortcut", 6, solid, 267'489, 1.67246764e-9, 266.071779, 514, 8},
                          {"shortcut", 6, {Tail::open, 2}, 2'243'243, 1.2877703e-4, 148.548458, 285, 8},
                          {"whole-gap", 6, {}, 1'628'889, 0, 238.320241, 468, 0},
                          {"whole-gap", 6, solid, 1'628'889, 0.0327221105, 233.396188, 468, 4},
                          {"sturdy", 6, solid, 44'942, 0, 277.349189, 505, 0},
                          {"sturdy", 6, {Tail::solid, 4}, 212'364, 0, 97.5423799, 177, 0}}) {
    const Question question = of_player(known.player, known.side, known.rules);
    for (const Question& asked : {question, in_disguise(question)}) {
      SCOPED_TRACE(show(asked));
      const CheckResult result = check(asked, {.odds = true});
      EXPECT_EQ(result.states, known.states);
      EXPECT_NEAR(result.odds->loss_chance, known.loss_chance, 1e-7 * known.loss_chance);
      EXPECT_NEAR(*result.odds->expected_moves, known.expected_moves, 1e-5);
      EXPECT_EQ(result.odds->longest_win, known.longest_win);
      EXPECT_EQ(result.counterexample ? result.counterexample->moves.size() : 0, known.shortest_death);
    }
  }
  EXPECT_EQ(check(of_player("shortcut", 8)).states, 41'108'436U);
  EXPECT_EQ(check(of_player("shortcut", 10, solid)).counterexample->moves.size(), 8U);
  EXPECT_EQ(check(make_question({Board(4, 4)}, {Identity::Kind::budget, "to_fruit"}), {.odds = true}).states,
            143'368U);
  const Identity loosened{Identity::Kind::budget,
                          "pending > 0 ? 0 : min(to_tail - 2, to_fruit - length + 1)"};
  EXPECT_EQ(check(make_question({Board(6, 6), solid}, loosened)).counterexample->moves.size(), 5U);
}

TEST(Check, MatchesTheKnownResultsForTheTailRule) {
  const auto cautious = [](const Board& board, const Rules& rules) {
    return check(
        make_question({board, rules}, {Identity::Kind::player, "cautious"}, Claim::Kind::never_dies));
  };
  for (const auto& [side, states] : {std::pair{3, 1'736U}, {4, 87'592U}, {5, 9'061'240U}}) {
    const CheckResult result = cautious(Board(side, side), {});
    EXPECT_EQ(result.verdict, Verdict::proved);
    EXPECT_EQ(result.states, states);
    if (side == 5) continue;
    EXPECT_EQ(cautious(Board(side, side), {Tail::solid}).counterexample->moves.size(), 6U);
    EXPECT_EQ(cautious(Board(side, side), {Tail::open, 2}).counterexample->moves.size(), 6U);
  }
  EXPECT_EQ(cautious(Board(3, 3), {Tail::open, 1, 2}).counterexample->moves.size(), 6U);
  EXPECT_EQ(cautious(Board(4, 1), {}).counterexample->moves.size(), 4U);
}

TEST(Check, SymmetryChangesNoCount) {
  // The last has snakes of more than one word of links.
  std::vector<Point> courtyard(64);
  for (int i = 0; i < 64; ++i) courtyard[i] = {1 + i % 8, 1 + i / 8};
  for (const Board& board : {Board(3, 3, true), Board(4, 3, true), Board(5, 3),
                             Board(3, 3, true, std::array{Point{1, 1}}), Board(10, 10, false, courtyard)}) {
    Question question = make_question({board}, {Identity::Kind::player, "cautious"}, Claim::Kind::never_dies);
    const CheckResult folded = check(question);
    question.subject.symmetric = false;
    ASSERT_TRUE(folded.states);
    EXPECT_EQ(folded.states, check(question).states);
  }
}

TEST(Check, WorksOutTheOddsOfLoops) {
  // From the middle of a row of three, a random walk reaches a given end in 3 moves on average.
  const Arena row{Board(3, 1), {}, Position{{{1}}, 0, {2}}};
  Question walk = make_question(row, {Identity::Kind::player, "greedy"});
  walk.subject.make = [] {
    struct Drunk final : Player {
      Choices choose(const Game& game, Memory& /*memory*/) override { return any_move(game); }
    };
    return std::make_unique<Drunk>();
  };
  const Odds odds = *check(walk, {.odds = true}).odds;
  EXPECT_NEAR(*odds.expected_moves, 4, 1e-12);  // and then it is trapped, and dies
  EXPECT_NEAR(odds.loss_chance, 1, 1e-12);

  const CheckResult lucky = check(of_player("cautious", 2), {.odds = true});
  EXPECT_TRUE(lucky.luck_can_leave);
  EXPECT_EQ(lucky.odds->loss_chance, 0);
  EXPECT_EQ(lucky.odds->longest_win, std::nullopt);

  const CheckResult locked =
      check(make_question({Board(4, 4)}, {Identity::Kind::budget, "to_tail - 1"}), {.odds = true});
  EXPECT_EQ(locked.counterexample->outcome, Outcome::circling);
  EXPECT_FALSE(locked.luck_can_leave);
  EXPECT_GT(locked.odds->loss_chance, 0);
  EXPECT_EQ(locked.odds->expected_moves, std::nullopt);
}

TEST(Check, DoesNotDependOnThreads) {
  for (const Question& question :
       {of_player("whole-gap", 6, {Tail::solid}), of_player("safe", 4), of_player("astar", 4)}) {
    const CheckResult one = check(question, {.odds = true, .limits = {.threads = 1}});
    const CheckResult many = check(question, {.odds = true, .limits = {.threads = 5}});
    EXPECT_EQ(to_json(*one.counterexample), to_json(*many.counterexample));
    EXPECT_EQ(one.odds->loss_chance, many.odds->loss_chance);
    EXPECT_EQ(one.odds->expected_moves, many.odds->expected_moves);
  }
}

TEST(Check, ALimitIsNeverAProof) {
  const CheckResult result = check(of_player("shortcut", 6), {.most_positions = 100'000});
  EXPECT_EQ(result.verdict, Verdict::unknown);
  EXPECT_EQ(result.states, std::nullopt);
}

}  // namespace ouro::test
