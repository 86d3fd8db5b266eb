#include "ouro/common/catalogue.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/smt/lap_model.hpp"
#include "ouro/smt/obligation.hpp"
#include "ouro/smt/theorems.hpp"
#include "ouro/spec/lap.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/support/shell.hpp"

namespace ouro::test {
namespace {

using smt::Number;
using smt::Truth;

Integer constant_of(const Number& term) { return term.expr().simplify().get_numeral_int64(); }
bool constant_of(const Truth& term) { return term.expr().simplify().is_true(); }

// A snake whose cells come in order along the tour, with or without gaps, and a fruit.
Position any_snake_along(const Board& board, const Tour& tour, Dice& dice) {
  std::vector snake{tour.at(dice.roll(tour.lap()))};
  for (int more = any_int(0, board.cells() - 2); more > 0; --more) {
    const Cell next = dice.roll(3) > 0 ? tour.at((tour.position(snake.back()) + 1) % tour.lap())
                                       : board.neighbour(snake.back(), kDirections[dice.roll(4)]);
    if (next != kNoCell && next != tour.spare() &&
        tour.ahead(snake[0], next) > tour.ahead(snake[0], snake.back()))
      snake.push_back(next);
  }
  Position position{{snake.rbegin(), snake.rend()}, std::max(0, any_int(-3, 2)), kNoCell, any_int(0, 2)};
  const std::vector<Cell> free = reference::free_cells(board, position);
  const bool on_spare = tour.spare() != kNoCell && any_bool();
  position.fruit = on_spare ? tour.spare() : free[dice.roll(static_cast<int>(free.size()))];
  return position;
}

// `last` is the cell that the head has just left.
smt::LapModel model_of(const Board& board, const Rules& rules, const Tour& tour, const Position& position,
                       Cell last) {
  const std::vector<Cell>& body = position.body;
  const auto steps_to = [&](Cell cell) {
    return (tour.ahead(body[0], cell) + tour.lap() - 1) % tour.lap() + 1;
  };
  const auto place = [&tour, body](const Number& segment) {
    Number result = 0;
    for (int i = 1; i < std::ssize(body); ++i)
      result = select(segment == i, Number(-tour.ahead(body[i], body[0])), result);
    return result;
  };
  const auto blocker = std::ranges::find_if(body, [&](Cell cell) { return steps_to(cell) == 1; });
  const bool has_last = last != kNoCell && last != tour.spare();
  return {StepRules<Truth, Number>::of(rules, board.cells()),
          tour.lap(),
          {place,
           {std::ssize(body), position.pending, position.meals},
           steps_to(position.fruit),
           0,
           has_last ? steps_to(last) : 0},
          Truth(position.fruit == tour.spare()),
          tour.lap(),
          Truth(last != kNoCell && last == tour.spare()),
          blocker - body.begin()};
}

}  // namespace

TEST(LapModel, StepsAsTheReferenceDoes) {
  const smt::Session session;
  std::map<std::string, int> seen;
  EXPECT_TRUE(rc::check([&] {
    for (int i = 0; i < 20; ++i) {
      const Board board(any_int(2, 4), any_int(3, 4));
      const Tour tour = *zigzag_tour(board);
      Rules rules{any_bool() ? Tail::solid : Tail::open, any_int(1, 2)};
      rules.late_growth = any_bool();
      rules.reverse = std::array{Reverse::collides, Reverse::fatal, Reverse::swaps}[any_int(0, 2)];
      rules.win_meals = any_bool() ? 3 : 0;
      Dice dice = any_dice();
      const auto headed = reference::with_headings(board, rules, any_snake_along(board, tour, dice));
      Position position = headed[dice.roll(static_cast<int>(headed.size()))];
      const Cell head = position.body[0];
      const smt::LapModel model =
          model_of(board, rules, tour, position,
                   position.heading ? board.neighbour(head, opposite(*position.heading)) : kNoCell);
      const bool enters_spare = constant_of(model.enters_spare());
      const Cell next = enters_spare ? tour.spare() : tour.at((tour.position(head) + 1) % tour.lap());
      const Step step = reference::step(board, rules, position, board.direction(head, next));
      ++seen[enters_spare ? "spare" : "lap"];
      ++seen[std::array{"moved", "ate", "won", "died"}[static_cast<int>(step)]];
      RC_ASSERT(constant_of(model.outcome().dies) == (step == Step::died));
      if (step == Step::died) continue;
      RC_ASSERT(constant_of(model.outcome().wins) == (step == Step::won));
      RC_ASSERT(constant_of(model.eats()) == (step != Step::moved));
      const smt::LapSnake after = model.after();
      RC_ASSERT(constant_of(after.counters.length) == std::ssize(position.body));
      RC_ASSERT(constant_of(after.counters.pending) == position.pending);
      RC_ASSERT(constant_of(after.to_last) == tour.ahead(next, head));
      if (step == Step::moved)
        RC_ASSERT(constant_of(after.to_fruit) % tour.lap() == tour.ahead(next, position.fruit));
      for (int segment = 0; segment < std::ssize(position.body) && step != Step::won; ++segment)
        RC_ASSERT(constant_of(after.place(0) - after.place(segment)) ==
                  tour.ahead(position.body[segment], next));
    }
  }));
  for (const char* event : {"spare", "lap", "moved", "ate", "won", "died"})
    EXPECT_GT(seen[event], 3) << event;
}

TEST(ProveStreets, CoversEveryRuleButTheLimitsOnMoves) {
  const Shell shell;
  for (const std::string rules : {"--any-rules", "--tail solid --growth 3 --late-growth --reverse fatal",
                                  "--board 17x15 --snake '4,7 3,7 2,7 1,7' --reverse ignored"})
    EXPECT_EQ(shell.run("ouro prove --player streets --time-limit 20 --json " + rules).json()["verdict"],
              "proved")
        << rules;
  for (const auto& [rules, why] : std::vector<std::pair<std::string, std::string>>{
           {"--hunger 1000", "does not cover --hunger"},
           {"--move-limit 100000", "does not cover --move-limit"},
           {"--snake '2,0 1,0 0,0'", "give --board"},
           {"--board 3x3 --any-rules", "two odd sides"}}) {
    const Ran ran = shell.run("ouro prove --player streets --time-limit 0.3 --json " + rules);
    EXPECT_NE(ran.json()["verdict"], "proved");
    EXPECT_THAT(ran.out, testing::HasSubstr(why));
  }
}

}  // namespace ouro::test
