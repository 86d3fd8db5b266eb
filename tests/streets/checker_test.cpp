#include <map>

#include "arenas.hpp"
#include "ouro/formats/drawing.hpp"
#include "ouro/spec/plan_check.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/streets/splice.hpp"

namespace ouro::test {
namespace {

streets::Route route_of(std::string_view initials) {
  streets::Route route;
  for (const char initial : initials) route.push_back(kDirections[std::string_view("UDLR").find(initial)]);
  return route;
}

Game drawn_game(std::string_view picture, const Rules& rules = {}, Integer pending = 0) {
  const Drawing drawing = read_drawing(picture, false);
  Position position = *drawing.position;
  position.pending = pending;
  Game game(drawing.board, rules);
  game.load(position);
  return game;
}

// Offers these routes, each with the lap of the streets from where it ends.
streets::EscapeFinder offering(const std::vector<std::string_view>& routes) {
  return [routes](const Game& game) {
    std::vector<streets::Escape> offer;
    for (const std::string_view initials : routes) {
      Game after = game;
      for (const Direction move : route_of(initials)) after.step(move);
      std::vector<Cell> snake = after.position().body;
      std::ranges::reverse(snake);
      offer.push_back({route_of(initials), streets::splice_lap(streets::StreetMap(game.board()), snake)});
    }
    return offer;
  };
}

// A closed walk from the head that visits no cell twice and misses at most one. It ignores the body.
bool random_lap(const Board& board, std::vector<Cell>& path, int cells, Dice& dice) {
  if (std::ssize(path) == cells) return board.adjacent(path.back(), path.front());
  std::vector<Cell> next(board.neighbours(path.back()).begin(), board.neighbours(path.back()).end());
  shuffle(next, dice);
  for (const Cell cell : next) {
    if (cell == kNoCell || std::ranges::count(path, cell) != 0) continue;
    path.push_back(cell);
    if (random_lap(board, path, cells, dice)) return true;
    path.pop_back();
  }
  return false;
}

}  // namespace

TEST(Lap, WhatIsAcceptedWinsByTheReferenceRules) {
  std::map<std::string, int> seen;
  EXPECT_TRUE(rc::check([&] {
    const Board board(any_int(2, 4), any_int(2, 4), any_int(0, 3) == 0);
    const Rules rules = any_covered_rules();
    Dice dice = any_dice();
    for (int i = 0; i < 20; ++i) {
      Position position = reference::with_headings(board, rules, any_position(board)).back();
      std::vector path{position.body.front()};
      if (!random_lap(board, path, board.cells() - board.cells() % 2, dice)) continue;
      streets::Route lap;
      for (std::size_t at = 0; at < path.size(); ++at)
        lap.push_back(board.direction(path[at], path[(at + 1) % path.size()]));
      Game game(board, rules);
      game.load(position);
      const bool accepted = streets::is_lap(game, lap);
      ++seen[accepted ? "accepted" : "refused"];
      seen["spare"] += accepted && board.cells() % 2 == 1 ? 1 : 0;
      for (Step step = Step::ate; accepted && step != Step::won;) {
        const streets::Route route = streets::follow_lap(game, lap);
        RC_ASSERT(std::ssize(route) < 2 * board.cells());
        for (const Direction move : route) {
          RC_ASSERT(reference::is_legal(board, rules, position, move));
          step = reference::step(board, rules, position, move);
        }
        RC_ASSERT(step != Step::moved);
        game.load(position);
        if (step == Step::ate) game.place_fruit(position.fruit = hostile_fruit(game, dice));
      }
    }
  }));
  for (const char* event : {"accepted", "refused", "spare"}) EXPECT_GT(seen[event], 10) << event;
}

TEST(Lap, VisitsEveryCellOnceAndMeetsTheBodyFromItsTail) {
  const Game game = drawn_game("> > @ .\n. . . .\n");
  EXPECT_TRUE(streets::is_lap(game, route_of("RDLLLURR")));
  for (const char* other : {"", "DLLURR", "RDLLLUR", "RDLLLURRR", "RDLLURDU", "LLDRRRUL", "RRDLLLUR"})
    EXPECT_FALSE(streets::is_lap(game, route_of(other))) << other;
}

TEST(Lap, MayHaveGapsInTheBodyOnlyWhereTheTailMakesWay) {
  const auto fits = [](const Rules& rules, Integer pending = 0) {
    return streets::is_lap(drawn_game("> v . .\n. @ . .\n. . . .\n. . . .\n", rules, pending),
                           route_of("DRRDLLLUUURRRDLL"));
  };
  EXPECT_TRUE(fits({}));
  EXPECT_FALSE(fits({}, 1));
  EXPECT_FALSE(fits({.tail = Tail::solid}));
  EXPECT_FALSE(fits({.growth = 2}));
  EXPECT_FALSE(fits({.growth_rise = 1}));
  EXPECT_FALSE(fits({.late_growth = true}));
}

TEST(Lap, MayMissOnlyAFreeCellThatHasATwin) {
  EXPECT_TRUE(streets::is_lap(drawn_game("@ . .\n. . .\n. . .\n"), route_of("RRDDLLUU")));
  EXPECT_FALSE(streets::is_lap(drawn_game("@ . .\n. . .\n. . .\n", {Tail::solid}), route_of("RRDDLLUU")));
  EXPECT_FALSE(streets::is_lap(drawn_game(". @ .\n. ^ .\n. . .\n"), route_of("RDDLLUUR")));
  EXPECT_FALSE(streets::is_lap(drawn_game("@ . .\n. . #\n"), route_of("RDLU")));
}

TEST(PlanCheck, AcceptsOnlyAShortRouteThatEndsOnTheFruit) {
  const auto accepts = [](std::string_view route) {
    return streets::is_plan(drawn_game("> @ . *\n. . . .\n"), route_of(route), offering({""}));
  };
  EXPECT_TRUE(accepts("RR"));
  EXPECT_TRUE(accepts("DLURDLURDLURRR"));
  for (const char* other : {"DLURDLURDLURDLURRR", "", "R", "RRD", "LRRR", "DRRU"})
    EXPECT_FALSE(accepts(other)) << other;
}

TEST(PlanCheck, WantsAnEscapeThatMissesEachFreeCell) {
  const auto is_safe = [](const std::vector<std::string_view>& routes) {
    const Game game = drawn_game(". . . . . .\n. . . . . .\n. . @ < . .\n. . . . . .\n", {Tail::solid});
    return streets::is_safe(game, offering(routes));
  };
  EXPECT_TRUE(is_safe({"U", "DL"}));
  EXPECT_FALSE(is_safe({}));
  EXPECT_FALSE(is_safe({""}));
  EXPECT_FALSE(is_safe({"UU"}));
  EXPECT_FALSE(is_safe({"DL", "DLL"}));
  EXPECT_FALSE(is_safe({"UU", "D"})) << "the second leaves the snake off its lap";
  EXPECT_FALSE(is_safe({"UU", "RR"})) << "the second turns back";
}

}  // namespace ouro::test
