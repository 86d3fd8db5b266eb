#include <gtest/gtest.h>

#include "ouro/common/catalogue.hpp"
#include "ouro/explore/board_search.hpp"
#include "ouro/formats/trace_file.hpp"
#include "ouro/support/broken_players.hpp"

namespace ouro::test {
namespace {

Question shortcut_on(int side, const Rules& rules) {
  return make_question({Board(side, side), rules}, {Identity::Kind::player, "shortcut"});
}

}  // namespace

TEST(Hunt, RefutesShortcutOnLargeBoardsAndShrinksTheGame) {
  for (const Question& question :
       {shortcut_on(30, {Tail::solid}), shortcut_on(30, {Tail::open, 2}), shortcut_on(100, {Tail::solid})}) {
    const HuntResult result = hunt(question, {.most_moves = 5'000'000});
    ASSERT_TRUE(result.counterexample);
    EXPECT_LE(result.counterexample->moves.size(), 20U);
  }
}

TEST(Hunt, FindsEachKindOfFault) {
  for (const Question& question : broken_players(16)) {
    EXPECT_TRUE(hunt(question, {.most_moves = 20'000'000}).counterexample) << question.subject.identity.text;
  }
}

TEST(Hunt, FindsLoopsAndBrokenInvariants) {
  const Arena arena{Board(20, 20)};
  const HuntOptions options{.most_moves = 5'000'000};
  EXPECT_EQ(
      hunt(make_question(arena, {Identity::Kind::budget, "to_tail - 1"}), options).counterexample->outcome,
      Outcome::circling);
  const HuntResult late =
      hunt(make_question(arena, {Identity::Kind::player, "zigzag"}, Claim::invariant("empty > 0")), options);
  EXPECT_EQ(replay(*late.counterexample).last.body.size(), 399U);
}

TEST(Hunt, FindingNothingSaysSo) {
  const HuntResult result = hunt(shortcut_on(10, {}), {.most_moves = 100'000});
  EXPECT_FALSE(result.counterexample);
  EXPECT_EQ(result.reason, "the limit on moves was reached");
}

TEST(Hunt, ASeedFixesTheResultOnAnyNumberOfThreads) {
  const Question question = broken_players(16)[3];
  EXPECT_EQ(to_json(*hunt(question, {3, {.threads = 1}}).counterexample),
            to_json(*hunt(question, {3, {.threads = 4}}).counterexample));
}

TEST(Hunt, FindsTheSmallestBoardThatFails) {
  const auto pose = [](const Board& board) {
    return make_question({board}, {Identity::Kind::player, "cautious"}, Claim::Kind::never_dies);
  };
  const BoardSearch search = search_boards({{2, 2}, {4, 4}, 1}, pose, {}, Watchdog({}));
  ASSERT_TRUE(search.found.counterexample);
  EXPECT_EQ(search.found.counterexample->board.cells(), 5);
  EXPECT_EQ(search.unknown, 0U);
  EXPECT_EQ(search_boards({{2, 2}, {3, 3}, 0}, pose, {}, Watchdog({})).proved, 4U);
}

}  // namespace ouro::test
