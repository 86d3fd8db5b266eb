#include "ouro/streets/player.hpp"
#include "ouro/common/catalogue.hpp"
#include "ouro/explore/check.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/streets/beam_planner.hpp"
#include "ouro/streets/escapes.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/support/shell.hpp"

namespace ouro::test {
namespace {

struct Verdicts {
  int accepted = 0;
  int refused = 0;
};

// Offers nonsense, and legal but aimless wanderings to the fruit, across the streets.
class HostilePlanner final : public streets::Planner {
 public:
  HostilePlanner(const Board& board, int offers, Verdicts& verdicts)
      : game_(board, {}), offers_(offers), verdicts_(verdicts) {}

  void offer(streets::Body body, Cell fruit, const streets::Judge& judge) override {
    std::uint64_t seed = fruit.index;
    for (const Cell cell : body) seed = Dice::scramble(seed + cell.index);
    Dice dice(seed);
    for (int i = 0; i < offers_; ++i) {
      game_.load({{body.begin(), body.end()}, 0, fruit});
      streets::Route route = wander(dice);
      if (dice.roll(4) == 0) route.resize(dice.roll(static_cast<int>(route.size()) + 3));
      const bool accepted = judge(route);
      ++(accepted ? verdicts_.accepted : verdicts_.refused);
      if (accepted && dice.roll(2) == 0) return;
    }
  }

 private:
  streets::Route wander(Dice& dice) {
    streets::Route route;
    do {
      const Choices moves = any_move(game_);
      route.push_back(moves[dice.roll(moves.size())]);
    } while (game_.step(route.back()) == Step::moved &&
             std::ssize(route) < Integer{3} * game_.board().cells());
    return route;
  }

  Game game_;
  int offers_;
  Verdicts& verdicts_;
};

// The moves that a win took, or 0. The game begins from `from`, if that has a snake.
Integer moves_to_win(const Board& board, Player& player, Dice& dice, bool hostile,
                     const Position& from = {}) {
  Game game(board, {});
  game.load(from.body.empty() ? Position{{board.open_cells()[dice.roll(board.cells())]}, 0, kNoCell} : from);
  Memory memory;
  Integer moves = 0;
  for (Step step = Step::ate; step != Step::won;) {
    if (step == Step::died || !memory.empty()) return 0;
    if (game.fruit() == kNoCell)
      game.place_fruit(hostile ? hostile_fruit(game, dice) : game.random_free_cell(dice));
    const Integer deadline = moves + Integer{4} * board.cells();
    do {
      if (++moves > deadline) return 0;
      step = game.step(player.choose(game, memory)[0]);
    } while (step == Step::moved);
  }
  return moves;
}

Board any_street_board(int longest_side) {
  return {any_int(2, longest_side), any_int(2, longest_side), any_int(0, 4) == 0};
}

}  // namespace

TEST(StreetsPlayer, WinsAgainstHostileFruit) {
  EXPECT_TRUE(rc::check([] {
    const Board board = any_street_board(14);
    StreetsPlayer player(board);
    Dice dice = any_dice();
    RC_ASSERT(moves_to_win(board, player, dice, true) > 0);
  }));
}

TEST(StreetsPlayer, WinsWithAHostilePlannerOrNone) {
  Verdicts verdicts;
  EXPECT_TRUE(rc::check([&] {
    const Board board = any_street_board(11);
    StreetsPlayer player(board, std::make_unique<HostilePlanner>(board, any_int(0, 6), verdicts));
    Dice dice = any_dice();
    RC_ASSERT(moves_to_win(board, player, dice, true) > 0);
  }));
  EXPECT_GT(verdicts.accepted, 500);
  EXPECT_GT(verdicts.refused, 5000);
}

TEST(StreetsPlayer, WinsByItsFallbacksFromEverySnakeCalledSafe) {
  int escapes = 0;
  int forced_meals = 0;
  int unsafe = 0;
  EXPECT_TRUE(rc::check([&] {
    const Board board(any_int(3, 8), any_int(3, 8));
    const Position snake{any_position(board).body, 0, kNoCell};
    if (streets_objection({board, {}, snake})) return static_cast<void>(++unsafe);
    if (streets::is_settled(board, snake.body)) return;
    const auto routes = streets::find_escapes(streets::StreetMap(board), snake.body);
    Verdicts verdicts;
    StreetsPlayer player(board, std::make_unique<HostilePlanner>(board, 0, verdicts));
    Dice dice = any_dice();
    for (const Position& from : reference::with_fruit(board, snake)) {
      const auto misses = [&](const streets::Route& route) {
        return streets::is_escape(board, from.body, from.fruit, route);
      };
      ++(std::ranges::any_of(routes, misses) ? escapes : forced_meals);
      RC_ASSERT(moves_to_win(board, player, dice, true, from) > 0);
    }
  }));
  EXPECT_GT(escapes, 500);
  EXPECT_GT(forced_meals, 10);
  EXPECT_GT(unsafe, 10);
}

TEST(StreetsPlayer, CannotLoseOnSmallBoardsWhoeverPlans) {
  for (const Board& board :
       {Board(2, 2), Board(2, 7), Board(3, 3), Board(4, 3, true), Board(4, 4), Board(5, 4), Board(5, 5)}) {
    Question question = make_question({board}, {Identity::Kind::player, "streets"});
    EXPECT_EQ(check(question, {.certify = board.cells() <= 16}).verdict, Verdict::proved);
    if (board.cells() > 16) continue;  // a hostile planner reaches nearly every position
    Verdicts verdicts;
    question.subject.make = [&] {
      return std::make_unique<StreetsPlayer>(board, std::make_unique<HostilePlanner>(board, 4, verdicts));
    };
    EXPECT_EQ(check(question, {.limits = {1}}).verdict, Verdict::proved);
  }
}

TEST(StreetsPlayer, CannotLoseWhenItsOwnPlannerStraysAtAnyLength) {
  const auto straying = [](int cells, int length) {
    streets::Weights weights = streets::tuned_weights(cells, length);
    weights.leaves_streets = true;
    return weights;
  };
  const Board board(4, 4);
  Question question = make_question({board}, {Identity::Kind::player, "streets"});
  const std::uint64_t on_the_streets = *check(question).states;
  question.subject.make = [&] {
    return std::make_unique<StreetsPlayer>(board, std::make_unique<streets::BeamPlanner>(board, straying));
  };
  const CheckResult result = check(question);
  EXPECT_EQ(result.verdict, Verdict::proved);
  EXPECT_GT(result.states, 2 * on_the_streets);
}

// `check` asks about positions in any order, so scratch space must not leak from one into the next.
TEST(StreetsPlayer, PlansFromThePositionAlone) {
  const Board board(9, 8);
  StreetsPlayer used(board);
  for (int seed = 0; seed < 20; ++seed) {
    Game game(board, {});
    game.start({0}, 0);
    Dice dice(seed);
    Memory memory;
    for (Step step = Step::ate; step != Step::won;) {
      if (step == Step::ate) game.place_fruit(hostile_fruit(game, dice));
      Memory fresh_memory = memory;
      if (memory.empty()) StreetsPlayer(board).choose(game, fresh_memory);
      const bool plans = memory.empty();
      step = game.step(used.choose(game, memory)[0]);
      ASSERT_TRUE(!plans || memory == fresh_memory);
    }
  }
}

TEST(StreetsPlayer, KeepsItsLeadInMoves) {
  const auto mean_moves = [](int side, int games) {
    const Board board(side, side);
    StreetsPlayer player(board);
    Dice dice(2027);
    Integer total = 0;
    for (int game = 0; game < games; ++game) total += moves_to_win(board, player, dice, false);
    return total / games;
  };
  EXPECT_THAT(mean_moves(10, 500), testing::AllOf(testing::Gt(660), testing::Le(880)));
  EXPECT_THAT(mean_moves(30, 4), testing::AllOf(testing::Gt(17'980), testing::Le(34'500)));
}

TEST(StreetsPlayer, NamesWhoIsSafeWhereItIsNot) {
  const Shell shell;
  for (const std::string rules : {"--tail solid", "--growth 2", "--start-length 3"}) {
    const Ran ran = shell.run("ouro check --player streets --board 4x4 " + rules);
    EXPECT_EQ(ran.exit_code, 2);
    EXPECT_THAT(ran.err, testing::HasSubstr("`sturdy` is safe there"));
    EXPECT_EQ(shell.run("ouro check --player sturdy --board 4x4 " + rules).exit_code, 0);
  }
  EXPECT_THAT(shell.run("ouro play --player streets --board 5x5 --tail solid").err,
              testing::HasSubstr("ouro solve"));
  EXPECT_THAT(shell.run("ouro play --player streets --board 5x1").err, testing::HasSubstr("a side of 1"));
  shell.write("walls.txt", "# . . .\n# . . .\n. . . .\n. . . .\n");
  EXPECT_THAT(shell.run("ouro play --player streets --board walls.txt").err, testing::HasSubstr("walls"));
  shell.write("trapped.txt", "@ < . .\n> ^ . .\n^ . . *\n. . . .\n");
  EXPECT_THAT(shell.run("ouro check --player streets --from trapped.txt").err,
              testing::HasSubstr("no sure way onto the streets"));
  shell.write("settled.txt", "> > @ .\n^ . . .\n. . . *\n. . . .\n");
  EXPECT_EQ(shell.run("ouro check --player streets --from settled.txt").exit_code, 0);
}

}  // namespace ouro::test
