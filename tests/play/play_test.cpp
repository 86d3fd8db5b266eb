#include "ouro/play/play.hpp"

#include <gtest/gtest.h>

#include "ouro/common/catalogue.hpp"

namespace ouro::test {
namespace {

Question on_ten(const char* player) {
  return make_question({Board(10, 10)}, {Identity::Kind::player, player});
}
PlayResult played(const char* player, Campaign campaign = {}, int threads = 0) {
  return play(on_ten(player), campaign, Watchdog({threads}));
}

}  // namespace

TEST(Play, TourPlayersMatchTheKnownMeans) {
  for (const auto& [player, mean] :
       {std::pair{"zigzag", 2524.5}, {"shortcut", 1659.262}, {"whole-gap", 1505.0}}) {
    const PlayResult result = played(player);
    EXPECT_EQ(result.wins, 2000U);
    EXPECT_NEAR(result.moves.mean(), mean, 3 * *result.moves.standard_error()) << player;
  }
}

TEST(Play, SearchPlayersScoreAsInTheArticle) {
  EXPECT_NEAR(played("astar").scores.mean(), 29, 1);
  const PlayResult safe = played("safe");
  EXPECT_EQ(safe.deaths, 0U);
  EXPECT_GE(safe.scores.mean(), 90.8);
}

TEST(Play, ACampaignSplitsAcrossThreadsAndRanges) {
  const PlayResult whole = played("astar", {7, 0, 100}, 1);
  Spread parts = played("astar", {7, 0, 30}, 3).moves;
  parts.add(played("astar", {7, 30, 70}, 2).moves);
  EXPECT_EQ(whole.moves.counts(), parts.counts());
  EXPECT_NE(whole.moves.counts(), played("astar", {8, 0, 100}).moves.counts());
}

TEST(Play, ARecordedGameIsTheOneThatWasCounted) {
  const Question question = on_ten("safe");
  const Trace game = record_game(question, {}, 5, Watchdog({}));
  EXPECT_EQ(game.moves.size(), played("safe", {1, 5, 1}).moves.most());
  EXPECT_EQ(replay(game, question.subject.make().get()).flaw, std::nullopt);
}

TEST(Play, ASeedGivesTheSameGameOnEveryMachine) {
  EXPECT_EQ(played("shortcut", {1, 0, 1}).moves.most(), 1735U);
}

TEST(Play, BoundsTheLossRate) { EXPECT_NEAR(loss_rate_bound(2000), 3.0 / 2000, 1e-5); }

}  // namespace ouro::test
