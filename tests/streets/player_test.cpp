#include "ouro/streets/player.hpp"

#include "arenas.hpp"
#include "ouro/common/catalogue.hpp"
#include "ouro/explore/check.hpp"
#include "ouro/hunt/hunt.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/streets/beam_planner.hpp"
#include "ouro/support/shell.hpp"

namespace ouro::test {
namespace {

using Tally = std::map<std::string, int>;

enum class Fault : std::uint8_t { none, silent, wanders, garbles_routes, forgets_the_rules, always_strays };
constexpr int kFaults = 6;

// The built-in planner, with a planted fault.
class FaultyPlanner final : public streets::Planner {
 public:
  FaultyPlanner(const streets::StreetMap& map, Fault fault, Tally& tally)
      : fault_(fault), tally_(tally), sound_(map, [fault](const streets::Stage& stage) {
          streets::Weights weights = streets::fitted_weights(stage);
          weights.leaves_streets = weights.leaves_streets || fault == Fault::always_strays;
          return weights;
        }) {}

  void offer(const Game& game, const streets::Judge& judge) override {
    std::uint64_t seed = game.fruit().index;
    for (const Cell cell : game.position().body) seed = Dice::scramble(seed + cell.index);
    Dice dice(seed);
    const auto offer = [&](streets::Route route) {
      if (fault_ == Fault::garbles_routes)
        route[dice.roll(static_cast<int>(route.size()))] = kDirections[dice.roll(4)];
      if (fault_ == Fault::garbles_routes && dice.roll(4) == 0)
        route.resize(dice.roll(static_cast<int>(route.size()) + 3));
      const bool accepted = judge(route);
      ++tally_[accepted ? "accepted" : "refused"];
      return accepted;
    };
    if (fault_ == Fault::wanders) {
      for (int i = 0; i < 4; ++i) offer(wander(game, dice));  // whatever the judge says
    } else if (fault_ == Fault::forgets_the_rules) {
      Game believed(game.board(), {});
      believed.load({game.position().body, 0, game.fruit()});
      sound_.offer(believed, offer);
    } else if (fault_ != Fault::silent) {
      sound_.offer(game, offer);
    }
  }

 private:
  static streets::Route wander(Game game, Dice& dice) {
    streets::Route route;
    do {
      const Choices moves = any_move(game);
      route.push_back(moves[dice.roll(moves.size())]);
    } while (game.step(route.back()) == Step::moved && std::ssize(route) < Integer{3} * game.board().cells());
    return route;
  }

  Fault fault_;
  Tally& tally_;
  streets::BeamPlanner sound_;
};

// None where `streets` refuses to play.
std::optional<PlayerFactory> faulty_players(const TouredArena& drawn, Tally& tally) {
  const auto fault = static_cast<Fault>(any_int(0, kFaults - 1));
  const auto& [board, rules, from] = drawn.arena;
  try {
    PlayerFactory players =
        streets_players(drawn.arena, drawn.tour, [fault, &tally](const streets::StreetMap& map) {
          return std::make_unique<FaultyPlanner>(map, fault, tally);
        });
    ++tally[std::string(name(rules.tail))];
    tally["walls"] += board.has_walls() ? 1 : 0;
    tally["odd sides"] += board.cells() % 2;
    tally["late growth"] += rules.late_growth ? 1 : 0;
    tally["no reversing"] += rules.bars_reversing() ? 1 : 0;
    tally["laid out"] += from || !rules.snake.cells.empty() ? 1 : 0;
    return players;
  } catch (const UnplayableBoard&) {
    RC_ASSERT(from || !rules.snake.cells.empty() || (board.cells() % 2 == 1 && !board.wraps()));
    return std::nullopt;
  }
}

void expect_every_kind_of_arena(Tally& tally) {
  for (const char* event : {"accepted", "refused", "open", "solid", "walls", "odd sides", "late growth",
                            "no reversing", "laid out"})
    EXPECT_GT(tally[event], 5) << event;
}

// The moves that a win took by the reference rules, or 0 after a death or four laps without a meal.
Integer moves_to_win(const Arena& arena, Player& player, Dice& dice, bool hostile) {
  const std::vector<Position> starts = reference::first_snakes(arena);
  Position position = starts[dice.roll(static_cast<int>(starts.size()))];
  Game game(arena.board, arena.rules);
  game.load(position);
  Memory memory;
  Integer moves = 0;
  for (Step step = Step::ate; step != Step::won;) {
    if (game.fruit() == kNoCell)
      game.place_fruit(position.fruit = hostile ? hostile_fruit(game, dice) : game.random_free_cell(dice));
    const Integer deadline = moves + Integer{4} * arena.board.cells();
    do {
      const Direction move = player.choose(game, memory)[0];
      game.step(move);
      step = reference::step(arena.board, arena.rules, position, move);
      if (++moves > deadline || step == Step::died) return 0;
    } while (step == Step::moved);
  }
  return moves;
}

Integer mean_moves(const Arena& arena, const PlayerFactory& players, int games) {
  const std::unique_ptr<Player> player = players();
  Dice dice(2027);
  Integer total = 0;
  for (int game = 0; game < games; ++game) total += moves_to_win(arena, *player, dice, false);
  return total / games;
}

}  // namespace

TEST(StreetsPlayer, WinsAgainstHostileFruitWhateverIsWrongWithItsPlanner) {
  Tally tally;
  EXPECT_TRUE(rc::check([&] {
    for (int i = 0; i < 4; ++i) {
      const TouredArena drawn = any_toured_arena(11);
      const auto players = faulty_players(drawn, tally);
      Dice dice = any_dice();
      if (players) RC_ASSERT(moves_to_win(drawn.arena, *(*players)(), dice, true) > 0);
    }
  }));
  expect_every_kind_of_arena(tally);
}

TEST(StreetsPlayer, CannotLoseOnSmallBoardsWhateverIsWrongWithItsPlanner) {
  Tally tally;
  EXPECT_TRUE(rc::check([&] {
    for (int i = 0; i < 2; ++i) {
      const TouredArena drawn = any_toured_arena(4);
      if (drawn.arena.board.cells() > 12) continue;  // a faulty planner reaches nearly every position
      const auto players = faulty_players(drawn, tally);
      if (!players) continue;
      const Question question{drawn.arena, {{Identity::Kind::player, "streets"}, *players}, {}, drawn.tour};
      RC_ASSERT(check(question, {.limits = {.threads = 1}}).verdict == Verdict::proved);
    }
  }));
  expect_every_kind_of_arena(tally);
}

TEST(StreetsPlayer, SurvivesAHuntOnLargeBoards) {
  for (const Arena& arena :
       {Arena{Board(16, 14), {Tail::solid}},
        Arena{Board(13, 11, true), {.growth = 3, .late_growth = true, .reverse = Reverse::fatal}},
        Arena{Board(17, 15), {.snake = {{{4, 7}, {3, 7}, {2, 7}, {1, 7}}}, .reverse = Reverse::ignored}}}) {
    const HuntResult result = hunt(make_question(arena, {Identity::Kind::player, "streets"}),
                                   {.limits = {.threads = 1}, .most_moves = 20'000});
    EXPECT_FALSE(result.counterexample);
    EXPECT_GT(result.longest_snake, 50);
  }
}

// `check` asks about positions in any order, so scratch space must not leak from one into the next.
TEST(StreetsPlayer, PlansFromThePositionAlone) {
  for (const Rules& rules : {Rules{}, Rules{Tail::solid}, Rules{.growth = 3, .late_growth = true}}) {
    const Board board(9, 8);
    const PlayerFactory players = streets_players({board, rules});
    const std::unique_ptr<Player> used = players();
    for (int seed = 0; seed < 10; ++seed) {
      Game game(board, rules);
      game.start({0}, 0);
      Dice dice(seed);
      Memory memory;
      for (Step step = Step::ate; step != Step::won;) {
        Memory fresh_memory = memory;
        const bool plans = step == Step::ate;
        if (plans) game.place_fruit(hostile_fruit(game, dice));
        if (plans) players()->choose(game, fresh_memory);
        step = game.step(used->choose(game, memory)[0]);
        ASSERT_TRUE(!plans || memory == fresh_memory);
      }
    }
  }
}

TEST(StreetsPlayer, KeepsItsLeadInMoves) {
  const auto on = [](int side, Tail tail, int games) {
    const Arena arena{Board(side, side), {tail}};
    return mean_moves(arena, streets_players(arena), games);
  };
  EXPECT_THAT(on(10, Tail::open, 200), testing::AllOf(testing::Gt(660), testing::Le(855)));
  EXPECT_THAT(on(10, Tail::solid, 200), testing::AllOf(testing::Gt(660), testing::Le(890)));
  EXPECT_THAT(on(20, Tail::solid, 3), testing::AllOf(testing::Gt(5000), testing::Le(9500)));
}

TEST(StreetsPlayer, BeatsSturdyAmongWalls) {
  const Shell shell;
  shell.write("walls.txt",
              "........\n........\n..##....\n..##....\n......##\n......##\n........\n........\n");
  const Json results =
      shell.run("ouro play --player streets,sturdy --board walls.txt --tail solid --games 100 --json")
          .json()["results"];
  EXPECT_LT(results[0]["mean_moves"].get<double>(), 0.9 * results[1]["mean_moves"].get<double>());
}

TEST(StreetsPlayer, PlaysAnyStartThatLiesAlongATour) {
  const Shell shell;
  shell.write("coil.txt", "> > > > > v\n^ v < < < <\n^ > > > @ .\n^ . . . . .\n^ . . . . .\n. . . . . .\n");
  EXPECT_EQ(shell.run("ouro check --player streets --from coil.txt --tail solid --growth 9").exit_code, 0);
}

TEST(StreetsPlayer, SaysWhyItDoesNotPlay) {
  const Shell shell;
  shell.write("trapped.txt", "@ < . .\n> ^ . .\n^ . . *\n. . . .\n");
  for (const auto& [options, why] : std::vector<std::pair<std::string, std::string>>{
           {"--board 5x5 --tail solid", "two odd sides"},
           {"--board 5x5 --late-growth", "two odd sides"},
           {"--board 5x1", "no tour"},
           {"--from trapped.txt", "the head at (0,0) and the first fruit at (3,2)"}}) {
    const Ran ran = shell.run("ouro play --player streets " + options);
    EXPECT_EQ(ran.exit_code, 2) << options;
    EXPECT_THAT(ran.err, testing::HasSubstr(why));
  }
}

}  // namespace ouro::test
