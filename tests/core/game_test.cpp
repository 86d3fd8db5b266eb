#include "properties.hpp"

namespace ouro::test {

TEST(Game, AgreesWithTheReferenceRules) {
  Coverage seen;
  EXPECT_TRUE(step_agrees_with_reference(&Game::step, seen));
  EXPECT_GT(seen["ate"], 200);
  for (const char* event : {"won", "died", "into the tail", "long snake"}) EXPECT_GT(seen[event], 4) << event;
}

TEST(Game, EntersTheTailOnlyWhenItIsOpenAndAboutToMove) {
  const Board board(3, 2);
  const auto step = [&](Tail tail, const Position& position, Direction move) {
    Game game(board, {tail});
    game.load(position);
    return game.step(move);
  };
  const std::vector<Cell> square{{0}, {1}, {4}, {3}};
  EXPECT_EQ(step(Tail::open, {square, 0, {2}}, Direction::down), Step::moved);
  EXPECT_EQ(step(Tail::solid, {square, 0, {2}}, Direction::down), Step::died);
  EXPECT_EQ(step(Tail::open, {square, 1, {2}}, Direction::down), Step::died);
  EXPECT_EQ(step(Tail::open, {{{0}, {1}}, 0, {2}}, Direction::right), Step::died);
}

TEST(Game, RisingGrowthMakesEachFruitWorthMore) {
  Game game(Board(40, 1), {.growth = 2, .start_length = 3, .growth_rise = 4});
  game.start({0}, 2);
  for (const Integer size : {5, 11, 21}) {
    game.place_fruit({game.head().index + 2});
    game.step(Direction::right);
    EXPECT_EQ(game.step(Direction::right), Step::ate);
    EXPECT_EQ(game.length() + game.pending(), size);
  }
}

TEST(Board, RefusesWhatIsNoBoard) {
  EXPECT_THROW(Board(0, 4), InputError);
  EXPECT_THROW(Board(1, 1), InputError);
  EXPECT_THROW(Board(1 << 16, 1 << 16), InputError);
  EXPECT_THROW(Board(3, 3, false, std::array{Point{3, 0}}), InputError);
}

TEST(Dice, FollowSplitMix64) {
  // The first output of the published generator from state 0.
  EXPECT_EQ(Dice::scramble(0x9e3779b97f4a7c15ULL), 0xe220a8397b1dcdafULL);
  EXPECT_EQ(Dice(0).next(), 0xe220a8397b1dcdafULL);
}

}  // namespace ouro::test
