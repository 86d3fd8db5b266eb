#include "ouro/common/catalogue.hpp"
#include "ouro/common/monitor.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/formats/drawing.hpp"
#include "ouro/spec/expression/evaluate.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/support/questions.hpp"
#include "properties.hpp"

namespace ouro::test {
namespace {

// Distances through free cells, by relaxing until nothing changes.
std::map<Cell, int> naive_distances(const Board& board, const Position& position, Cell origin) {
  std::map<Cell, int> distances{{origin, 0}};
  for (int steps = 0, added = 1; std::exchange(added, 0) > 0; ++steps) {
    for (const auto& [cell, distance] : std::map(distances)) {
      for (const Direction move : kDirections) {
        const auto next = distance == steps ? reference::target(board, cell, move) : std::nullopt;
        if (next && reference::is_free(board, position, *next))
          added += distances.emplace(*next, steps + 1).second ? 1 : 0;
      }
    }
  }
  return distances;
}

std::string choices_of(const char* player, std::string_view drawn) {
  const Drawing drawing = read_drawing(drawn, false);
  Game game(drawing.board, {});
  game.load(*drawing.position);
  Memory memory;
  std::string moves;
  for (const Direction move : make_question({drawing.board}, {Identity::Kind::player, player})
                                  .subject.make()
                                  ->choose(game, memory)) {
    moves += initial(move);
  }
  return moves;
}

}  // namespace

TEST(Zigzag, IsHamiltonian) { EXPECT_TRUE(tour_is_hamiltonian(&Tour::cycle)); }

TEST(Zigzag, IsNumberedAsInTheArticle) {
  const Board board(6, 6);
  const Tour tour = *zigzag_tour(board);
  for (const auto& [point, position] :
       std::map<Point, int>{{{1, 0}, 0}, {{1, 1}, 9}, {{5, 5}, 25}, {{0, 5}, 30}, {{0, 0}, 35}}) {
    EXPECT_EQ(tour.position(board.cell(point)), position);
  }
  const Board odd_height(4, 3);
  EXPECT_EQ(zigzag_tour(odd_height)->at(0), odd_height.cell({0, 1}));
}

TEST(TourPlayers, ShortcutsNeverOvertakeTheTailNorSkipTheFruit) {
  for (const char* player : {"shortcut", "whole-gap", "sturdy"}) {
    for (const Claim::Kind claim : {Claim::Kind::never_overtakes_tail, Claim::Kind::never_skips_fruit}) {
      Coverage seen;
      EXPECT_TRUE(claim_holds({Identity::Kind::player, player}, claim, any_rules, seen)) << player;
      for (const char* event : {"shortcut", "fed at once", "long snake"}) EXPECT_GT(seen[event], 10) << event;
    }
  }
}

TEST(TourPlayers, SturdyCannotLoseUnderAnyRules) {
  Coverage seen;
  EXPECT_TRUE(claim_holds({Identity::Kind::player, "sturdy"}, Claim::Kind::cannot_lose, any_rules, seen));
}

TEST(TourPlayers, BuiltInBudgetsAreTheDocumentedExpressions) {
  const std::map<std::string, std::string> documented{
      {"shortcut",
       "empty < cells / 2 ? 0 : min(to_fruit, to_tail - length - 3 - "
       "(to_fruit < to_tail ? ((to_tail - to_fruit) * 4 > empty ? 11 : 1) : 0))"},
      {"whole-gap", "empty < cells / 2 ? 0 : min(to_fruit, to_tail - 1)"},
      {"sturdy", "pending > 0 ? 0 : min(to_tail - 2, to_fruit - length)"}};
  EXPECT_TRUE(rc::check([&] {
    const int cells = any_int(4, 100);
    const Gauges<Integer> gauges{cells, any_int(1, cells - 1), any_int(0, 1), any_int(0, cells - 1),
                                 any_int(1, cells - 1)};
    for (const auto& [player, text] : documented) {
      const Budget built_in = *make_question({Board(2, 2)}, {Identity::Kind::player, player}).subject.budget;
      RC_ASSERT(built_in(gauges) == as_budget(Expression::parse(text, Expression::Role::budget))(gauges));
    }
  }));
}

TEST(Flood, ReachabilityAgreesWithTheReference) {
  Coverage seen;
  EXPECT_TRUE(reachability_agrees_with_reference(flood_keeps_tail, seen));
  for (const char* event : {"more words", "search", "reachable", "sealed"})
    EXPECT_GT(seen[event], 5) << event;
}

TEST(Flood, TailReachableMovesNeverTrap) {
  Coverage seen;
  EXPECT_TRUE(tail_reachable_moves_never_trap(flood_keeps_tail, {}, seen));
  for (const char* event : {"long snake", "walls", "wrap"}) EXPECT_GT(seen[event], 10) << event;
}

RC_GTEST_PROP(Flood, SurveyAndRoomsAgreeWithTheNaiveOnes, ()) {
  const Board board =
      any_int(0, 9) == 9 ? Board(64 * any_int(1, 2), 1, any_bool()) : any_board(any_bool() ? 30 : 8);
  const Position position = any_position(board);
  Game game(board, {});
  game.load(position);
  const auto flood = Flood::for_board(board);
  const std::map<Cell, int> distances = naive_distances(board, position, position.fruit);
  int route = 0;
  std::array<std::size_t, 4> sizes{};
  for (const Direction move : kDirections) {
    const Cell next = game.target(move);
    if (distances.contains(next) && (route == 0 || distances.at(next) < route))
      route = distances.at(next) + 1;
    sizes[number(move)] = game.is_free(next) ? naive_distances(board, position, next).size() : 0;
  }
  const std::array<int, 4> rooms = flood->rank_rooms(game);
  for (int i = 0; i < 4; ++i) {
    RC_ASSERT(static_cast<std::size_t>(flood->rooms(game)[i]) == sizes[i]);
    for (int k = 0; k < 4; ++k) RC_ASSERT((rooms[i] < rooms[k]) == (sizes[i] < sizes[k]));
  }
  RC_ASSERT(flood->survey(game) == route);
  for (const Cell cell : board.open_cells()) {
    if (route > 0)
      RC_ASSERT(flood->within(cell, route - 1) == (distances.contains(cell) && distances.at(cell) < route));
  }
}

RC_GTEST_PROP(Monitor, AgreesWithTheReference, ()) {
  Question question = any_tour_question(40);
  const Position position = any_position(question.arena.board);
  Game game(question.arena.board, question.arena.rules);
  game.load(position);
  question.claim = Claim::Kind::never_skips_fruit;
  Monitor monitor(question);
  const reference::Facts facts{game.board(), game.rules(), &*question.tour, position};
  for (const Direction move : kDirections) RC_ASSERT(monitor.forbids(game, move) == facts.skips_fruit(move));
}

RC_GTEST_PROP(CompiledExpression, AgreesWithTheReference, ()) {
  const Question question = under_real_rules(any_tour_question(30));
  const auto& [board, rules, from] = question.arena;
  const Position position = reference::with_headings(board, rules, any_position(board)).back();
  Game game(board, rules);
  game.load(position);
  std::vector<std::string> texts(kVariableNames.begin(), kVariableNames.end());
  for (std::size_t i = 0; i < kPositionVariables; ++i) {
    if (std::ranges::count(kFruitVariables, static_cast<Variable>(i)) == 0)
      texts.push_back("next(" + texts[i] + ')');
  }
  for (int i = 0; i < 10; ++i) texts.push_back(any_expression(Expression::Role::move_rule, 3));
  for (const std::string& text : texts) {
    const Expression rule = Expression::parse(text, Expression::Role::move_rule);
    // Through the writer, which must keep the meaning.
    const CompiledExpression compiled(Expression::parse(rule.standalone().text, Expression::Role::move_rule),
                                      board, question.tour);
    RC_LOG() << text << '\n';
    for (const Direction move : game.legal_moves())
      RC_ASSERT(compiled.of(game, move) ==
                value_of(rule, reference::Facts{board, rules, &*question.tour, position, move}));
  }
}

TEST(Players, ChooseAsDefined) {
  constexpr const char* kDetour = "* # . .\n. # @ .\n. . . .";
  EXPECT_EQ(choices_of("greedy", kDetour), "U");
  EXPECT_EQ(choices_of("astar", kDetour), "D");
  EXPECT_EQ(choices_of("astar", "* .\n. @"), "UL");
  // Eating in the corner would seal the head in.
  constexpr const char* kChoice = "* @ . .\n> ^ . .\n^ < . .";
  EXPECT_EQ(choices_of("astar", kChoice), "L");
  EXPECT_EQ(choices_of("cautious", kChoice), "R");
  EXPECT_EQ(choices_of("safe", kChoice), "R");
}

}  // namespace ouro::test
