#include "ouro/explain/hindsight.hpp"

#include <map>

#include "ouro/common/start.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/spec/tour_graph.hpp"
#include "ouro/support/generators.hpp"

namespace ouro::test {
using testing::HasSubstr;

namespace {

// The definition, by the reference rules: some line of play wins, or comes back to a position.
class PlainEscapes {
 public:
  explicit PlainEscapes(const Trace& game) : game_(game) {}

  bool can_get_out(const Position& position) {
    // A position that is still being explored lies on a loop.
    const auto [known, is_new] = known_.emplace(position, true);
    if (!is_new) return known->second;
    return known->second = std::ranges::any_of(kDirections, [&](Direction move) {
             Position next = position;
             return reference::is_legal(game_.board, game_.rules, position, move) &&
                    (wins(next, move) || can_get_out(next));
           });
  }

  bool can_eat_and_get_out(const Position& from, Integer hunger) {
    std::set<std::pair<Position, Integer>> seen;
    std::vector<std::pair<Position, Integer>> left{{from, hunger}};
    while (!left.empty()) {
      const auto [position, hungry] = left.back();
      left.pop_back();
      for (const Direction move : kDirections) {
        if (!reference::is_legal(game_.board, game_.rules, position, move)) continue;
        Position next = position;
        if (wins(next, move) || (next.fruit == kNoCell && can_get_out(next))) return true;
        const bool starves = hungry + 1 >= game_.rules.hunger.at(game_.board.cells(), std::ssize(next.body));
        const std::pair state(next, game_.rules.hunger ? hungry + 1 : 0);
        if (next.fruit != kNoCell && !starves && seen.insert(state).second) left.push_back(state);
      }
    }
    return false;
  }

  bool wins(Position& position, Direction move) const {
    return reference::step(game_.board, game_.rules, position, move) == Step::won ||
           std::ssize(position.body) == game_.board.cells();
  }

 private:
  const Trace& game_;
  std::map<Position, bool> known_;
};

struct Played {
  Trace game;
  std::vector<std::pair<Position, Integer>> before_each_move{};  // with the moves since a meal
};

// Legal moves at random, until there is none or the game is over.
Played any_game() {
  Arena arena{any_bool() ? any_board(5) : Board(any_int(3, 5), any_int(2, 4)), any_real_rules()};
  arena.rules.move_limit = {};
  arena.rules.snake = {};
  Dice dice = any_dice();
  Played played{{arena.board, arena.rules, Starts(arena).any(dice)}};
  Trace& trace = played.game;
  Game game(arena.board, arena.rules);
  game.load(trace.start);
  Clock clock;
  for (Integer hunger = 0; trace.outcome == Outcome::unfinished && trace.moves.size() < 2000; ++hunger) {
    if (game.fruit() == kNoCell) {
      game.place_fruit(trace.fruit.emplace_back(hostile_fruit(game, dice)));
      hunger = 0;
    }
    played.before_each_move.emplace_back(game.position(), hunger);
    const Choices moves = any_move(game);
    trace.outcome =
        outcome_after(game.timed(game.step(trace.moves.emplace_back(moves[dice.roll(moves.size())])), clock));
  }
  return played;
}

Trace recorded(const Board& board, const std::vector<Point>& snake, const std::vector<Point>& fruit,
               const std::vector<Direction>& moves, Outcome outcome, Rules rules = {}) {
  Trace game{board, std::move(rules), {cells_of(board, snake), 0, kNoCell}, cells_of(board, fruit),
             moves, outcome};
  EXPECT_EQ(replay(game).flaw, std::nullopt);
  return game;
}

}  // namespace

RC_GTEST_PROP(Hindsight, FindsTheLastWayOutThatThePlainDefinitionDoes, ()) {
  const auto [game, positions] = any_game();
  const std::optional<Hindsight> hindsight = look_back(game);
  RC_ASSERT(hindsight.has_value() == is_death(game.outcome));
  if (!hindsight) return;
  PlainEscapes plain(game);
  std::optional<std::size_t> last;
  for (std::size_t moves = positions.size(); !last && moves-- > 0;) {
    const auto& [position, hunger] = positions[moves];
    if (game.outcome == Outcome::starved ? plain.can_eat_and_get_out(position, hunger)
                                         : plain.can_get_out(position))
      last = moves;
  }
  RC_TAG(std::string(name(game.outcome)),
         last ? std::to_string(std::min<std::size_t>(positions.size() - *last, 4)) : "never");
  RC_ASSERT(hindsight->left_open == 0U);
  RC_ASSERT(hindsight->way.has_value() == last.has_value());
  if (!last) return;
  RC_ASSERT(hindsight->way->moves == *last);
  const auto& [path, loop] = hindsight->way->escape;
  Position position = positions[*last].first;
  bool won = false;
  for (const auto* moves : {&path, &loop, &loop, &loop}) {
    for (const Direction move : *moves) {
      RC_ASSERT(reference::is_legal(game.board, game.rules, position, move));
      won = plain.wins(position, move);
    }
  }
  RC_ASSERT(won == loop.empty());
}

TEST(Hindsight, NamesTheFruitThatClosedTheTrap) {
  // @ < #   Both moves are forced. With no second fruit, three cells could go round these four for ever.
  // * . #   With it, the head meets its solid tail. The last cell is walled off, so that is no win.
  // # # .
  const Board board(3, 3, false, std::vector<Point>{{2, 0}, {2, 1}, {0, 2}, {1, 2}});
  const Trace game =
      recorded(board, {{0, 0}, {1, 0}}, {{0, 1}, {1, 1}, {2, 2}},
               {Direction::down, Direction::right, Direction::up}, Outcome::died, {.tail = Tail::solid});
  EXPECT_THAT(describe(game, *look_back(game)),
              testing::AllOf(HasSubstr("move 1 was the last"), HasSubstr("the next fruit fell at (1,1)")));
}

TEST(Hindsight, SaysWhatALimitLeavesOpen) {
  const Trace game = recorded(Board(6, 6), {{2, 0}, {1, 0}, {0, 0}}, {{5, 5}},
                              {Direction::right, Direction::up}, Outcome::died);
  EXPECT_THAT(describe(game, *look_back(game)),
              HasSubstr("move 2 was the last at which it could have got out"));
  const Hindsight hurried = *look_back(game, 1);
  EXPECT_EQ(hurried.left_open, 2U);
  EXPECT_EQ(describe(game, hurried),
            "no way out was found, but the limit on this search leaves 2 positions open");
}

TEST(Hindsight, ASnakeInACorridorNeverHadAChance) {
  const Trace game = recorded(Board(4, 1), {{1, 0}, {0, 0}}, {{2, 0}, {3, 0}},
                              {Direction::right, Direction::up}, Outcome::died);
  EXPECT_THAT(describe(game, *look_back(game)),
              HasSubstr("move 2 was the last at which it could have got out: right, which wins"));
  const Trace doomed =
      recorded(Board(4, 1), {{2, 0}, {1, 0}}, {{0, 0}}, {Direction::right, Direction::right}, Outcome::died);
  EXPECT_EQ(describe(doomed, *look_back(doomed)), "it could not have got out at any move, from the first on");
}

}  // namespace ouro::test
