// The planner's beliefs about the streets. The snake's speed rests on them, and its safety does not.
#include <gtest/gtest.h>

#include "ouro/streets/splice.hpp"
#include "ouro/streets/timetable.hpp"

namespace ouro::test {
namespace {

// Calls `visit` with every snake along the streets that begins as this one does, tail first.
void for_each_street_snake(const streets::StreetMap& map, std::vector<Cell>& snake,
                           const std::function<void()>& visit) {
  if (std::ssize(snake) == map.board().cells()) return;
  visit();
  const auto [right, left] = map[snake.back()].to;
  for (const Cell next : {right, left == right ? kNoCell : left}) {
    if (next == kNoCell || std::ranges::count(snake, next) != 0) continue;
    snake.push_back(next);
    for_each_street_snake(map, snake, visit);
    snake.pop_back();
  }
}

}  // namespace

TEST(Streets, SpliceIntoALapOnEveryOpenBoard) {
  for (int width = 2; width <= 13; ++width) {
    for (int height = 2; height <= 13; ++height) {
      for (const bool wrap : {false, true}) {
        const Board board(width, height, wrap);
        const streets::StreetMap map(board);
        const bool has_tour = wrap || board.area() % 2 == 0;
        EXPECT_EQ(map.fork() == kNoCell, has_tour);
        Game game(board, {has_tour ? Tail::solid : Tail::open});
        game.start({0}, 0);
        EXPECT_TRUE(streets::is_lap(game, streets::splice_lap(map, std::vector{game.head()})))
            << to_string({width, height}) << wrap;
      }
    }
  }
}

TEST(Streets, GiveASnakeALapUnlessItWallsInAPocket) {
  int pockets = 0;
  for (const Board& board : {Board(2, 5), Board(4, 4), Board(5, 4), Board(6, 5), Board(6, 6)}) {
    const streets::StreetMap map(board);
    streets::Timetable timetable(map);
    Game open(board, {});
    Game solid(board, {Tail::solid});
    for (const Cell tail : board.open_cells()) {
      std::vector snake{tail};
      for_each_street_snake(map, snake, [&] {
        const Position position{{snake.rbegin(), snake.rend()}, 0, kNoCell};
        const streets::Route lap = streets::splice_lap(map, snake);
        open.load(position);
        solid.load(position);
        timetable.load(solid);
        pockets += timetable.due() > 0 ? 1 : 0;
        ASSERT_TRUE(streets::is_lap(open, lap));
        ASSERT_EQ(streets::is_lap(solid, lap), timetable.due() == 0);
      });
    }
  }
  EXPECT_GT(pockets, 100);
}

}  // namespace ouro::test
