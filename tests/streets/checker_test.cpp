#include "ouro/formats/drawing.hpp"
#include "ouro/spec/plan_check.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/streets/walk.hpp"
#include "ouro/support/generators.hpp"

namespace ouro::test {
namespace {

streets::Route route_of(std::string_view initials) {
  streets::Route route;
  for (const char initial : initials) route.push_back(kDirections[std::string_view("UDLR").find(initial)]);
  return route;
}

streets::EscapeFinder offering(const std::vector<std::string_view>& routes) {
  std::vector<streets::Route> offer;
  std::ranges::transform(routes, std::back_inserter(offer), route_of);
  return [offer](streets::Body /*body*/) { return offer; };
}

// Calls `visit` with every settled snake that ends as this one does.
void for_each_settled(const streets::StreetMap& map, std::vector<Cell>& body,
                      const std::function<void(streets::Body)>& visit) {
  if (!streets::is_settled(map.board(), body)) return;
  visit(body);
  for (const Direction move : map.exits(body.front())) {
    const Cell next = map.board().neighbour(body.front(), move);
    if (std::ranges::count(body, next) != 0) continue;
    body.insert(body.begin(), next);
    for_each_settled(map, body, visit);
    body.erase(body.begin());
  }
}

}  // namespace

TEST(PlanCheck, FollowsARouteAsTheReferenceRulesDo) {
  int meals = 0;
  int refusals = 0;
  EXPECT_TRUE(rc::check([&] {
    const Board board(any_int(2, 6), any_int(2, 6), any_bool());
    const Position drawn = any_position(board);
    Position position{drawn.body, 0, drawn.fruit};
    Dice dice = any_dice();
    streets::Route route;
    for (int tries = 0; tries < 100; ++tries) {
      route.push_back(kDirections[dice.roll(4)]);
      const bool legal =
          position.fruit != kNoCell && reference::step(board, {}, position, route.back()) != Step::died;
      const auto followed = streets::follow(board, drawn.body, drawn.fruit, route);
      RC_ASSERT(followed == (legal ? std::optional(position.body) : std::nullopt));
      if (!legal) route.pop_back();
      refusals += legal ? 0 : 1;
    }
    meals += position.fruit == kNoCell ? 1 : 0;
  }));
  EXPECT_GT(meals, 40);
  EXPECT_GT(refusals, 1000);
}

TEST(PlanCheck, AcceptsOnlyAShortRouteThatEndsOnTheFruit) {
  const Drawing drawing = read_drawing("> @ . *\n. . . .\n", false);
  const auto accepts = [&](const std::string& route) {
    return streets::is_plan(drawing.board, drawing.position->body, drawing.position->fruit, route_of(route),
                            offering({}));
  };
  EXPECT_TRUE(accepts("RR"));
  EXPECT_TRUE(accepts("DLURDLURDLURRR"));
  EXPECT_FALSE(accepts("DLURDLURDLURDLURRR"));
  EXPECT_FALSE(accepts(""));
  EXPECT_FALSE(accepts("R"));
  EXPECT_FALSE(accepts("RRD"));
  EXPECT_FALSE(accepts("LRRR"));
  EXPECT_FALSE(accepts("DRRU")) << "the wrong way, with no escape";
}

TEST(PlanCheck, WantsAnEscapeThatMissesEachFreeCell) {
  const Drawing drawing = read_drawing(". . . . . .\n. . . . . .\n. . @ < . .\n. . . . . .\n", false);
  const auto is_safe = [&](const std::vector<std::string_view>& routes) {
    return streets::is_safe(drawing.board, drawing.position->body, offering(routes));
  };
  EXPECT_TRUE(is_safe({"U", "DL"}));
  EXPECT_FALSE(is_safe({}));
  EXPECT_FALSE(is_safe({"UU"}));
  EXPECT_FALSE(is_safe({"DL", "DLL"}));
  EXPECT_FALSE(is_safe({"UU", "D"})) << "the second leaves the snake the wrong way";
  EXPECT_FALSE(is_safe({"UU", "RR"})) << "the second turns back";
}

TEST(PlanCheck, BarsBothTwinsAtOnce) {
  const Board board(3, 3);
  const std::vector<Cell> around{{4}, {5}, {2}, {1}, {0}, {3}, {6}, {7}, {8}};
  EXPECT_TRUE(streets::is_settled(board, std::span(around).first(8)));
  EXPECT_TRUE(streets::is_settled(board, std::span(around).last(8)));
  EXPECT_FALSE(streets::is_settled(board, around));
}

TEST(Walk, IsAPlanForEverySettledSnakeAndEveryFruit) {
  int second_laps = 0;
  for (const Board& board : {Board(2, 2), Board(3, 2), Board(2, 5), Board(3, 3), Board(4, 4), Board(5, 4),
                             Board(5, 5), Board(7, 3), Board(6, 5)}) {
    const streets::StreetMap map(board);
    const streets::EscapeFinder none = offering({});
    const auto try_each_fruit = [&](streets::Body body) {
      for (const Cell fruit : reference::free_cells(board, {{body.begin(), body.end()}, 0, {}})) {
        const streets::Route route = streets::walk_to_fruit(map, body, fruit);
        ASSERT_TRUE(streets::is_plan(board, body, fruit, route, none));
        second_laps += std::ssize(route) >= board.cells() ? 1 : 0;
        EXPECT_TRUE(std::ssize(route) < board.cells() || map.twin(fruit) != kNoCell);
      }
    };
    for (const Cell tail : board.open_cells()) {
      std::vector body{tail};
      for_each_settled(map, body, try_each_fruit);
    }
  }
  EXPECT_GT(second_laps, 0);
}

}  // namespace ouro::test
