#include <algorithm>

#include "naive.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/spec/tour_check.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/tours/knight/blocks.hpp"
#include "ouro/tours/random_tour.hpp"

namespace ouro::test {
namespace {

struct Toured {
  TourGraph graph;
  Moves moves{};
};

// Some have many posts, and some a hole or wrap.
Toured any_tour() {
  Dice dice = any_dice();
  if (any_bool()) {
    const TourGraph graph{Piece::knight, 2 * any_int(3, 70), any_int(5, 140)};
    return {graph, block_tour(graph.width, graph.height, dice)};
  }
  const Board board = any_bool() ? any_even_board(60) : Board(2 * any_int(1, 30) + 1, 2 * any_int(1, 30) + 1);
  const Tour tour = random_tour(board, dice).value();
  Toured toured{graph_of(board)};
  std::vector<Point> order = points_of(board, tour.cycle());
  // Turned half round, so that the first square may be the hole.
  for (Point& cell : order) cell = Point{board.width() - 1, board.height() - 1} - cell;
  if (tour.spare() != kNoCell) toured.graph.holes.insert({0, 0});
  RC_ASSERT(!tour_flaw(toured.graph, order, toured.moves));
  return toured;
}

std::string snake_flaw(const Board& board, const std::vector<Point>& order) {
  return tour_flaw(board, cells_of(board, order)).value_or("");
}

}  // namespace

TEST(TourCheck, AgreesWithTheDefinitionOnDamagedMoves) {
  int rejected = 0;
  EXPECT_TRUE(rc::check([&] {
    auto [graph, moves] = any_tour();
    RC_ASSERT(naive_is_tour(graph, moves) && !tour_flaw(graph, moves));
    const int move = any_int(0, 9);
    moves[any_int(0, graph.area() - 1)] = move == 9 ? kNoMove : move;
    RC_ASSERT(naive_is_tour(graph, moves) == !tour_flaw(graph, moves));
    rejected += tour_flaw(graph, moves) ? 1 : 0;
  }));
  EXPECT_GT(rejected, 100);
}

// The hardest damage to see: every cell is still entered and left once, by legal moves.
TEST(TourCheck, CountsTheCyclesOfASplitTour) {
  int splits = 0;
  EXPECT_TRUE(rc::check([&] {
    auto [graph, moves] = any_tour();
    const Point a = graph.point(any_int(0, graph.area() - 1));
    RC_PRE(graph.is_open(a));
    const Point after_a = graph.after(a, moves[graph.index(a)]);
    for (std::size_t move = 0; move < graph.steps().size(); ++move) {
      const Point b = graph.after(after_a, move);
      if (b == a || !graph.is_open(b)) continue;
      const std::uint8_t across = graph.move(a, graph.after(b, moves[graph.index(b)]));
      if (across == kNoMove) continue;
      moves[graph.index(a)] = across;
      moves[graph.index(b)] = graph.move(b, after_a);
      RC_ASSERT(tour_flaw(graph, moves).value_or("") == "the moves form 2 separate cycles");
      ++splits;
      break;
    }
  }));
  EXPECT_GT(splits, 30);
}

TEST(TourCheck, AgreesWithTheDefinitionOnDamagedOrders) {
  int rejected = 0;
  EXPECT_TRUE(rc::check([&] {
    auto [graph, moves] = any_tour();
    std::vector<Point> order = visiting_order(graph, moves, {1, 1});
    const int i = any_int(0, graph.cells() - 1);
    const int j = any_int(i, graph.cells() - 1);
    switch (any_int(0, 5)) {
      case 0: std::swap(order[i], order[j]); break;
      case 1: order[i] = order[j]; break;
      case 2: order.erase(order.begin() + i); break;
      case 3: order.push_back(order[i]); break;
      case 4: std::reverse(order.begin() + i, order.begin() + j); break;
      default: order[i] = {any_int(-1, graph.width), any_int(-1, graph.height)};
    }
    RC_ASSERT(naive_is_tour(graph, order) == !tour_flaw(graph, order, moves));
    rejected += naive_is_tour(graph, order) ? 0 : 1;
  }));
  EXPECT_GT(rejected, 150);
}

TEST(TourCheck, NamesEachFlaw) {
  const Board board(3, 2);
  EXPECT_EQ(snake_flaw(board, {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {0, 1}}), "");
  EXPECT_EQ(snake_flaw(board, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}), "the tour misses (2,0)");
  EXPECT_EQ(snake_flaw(board, {{0, 0}, {1, 0}, {2, 0}, {1, 0}, {1, 1}, {0, 1}}), "the tour repeats (1,0)");
  EXPECT_EQ(snake_flaw(board, {{0, 0}, {2, 0}, {1, 0}, {2, 1}, {1, 1}, {0, 1}}),
            "illegal step: no snake's move leads from (0,0) to (2,0)");
  EXPECT_EQ(snake_flaw(board, {{0, 0}, {0, 1}, {1, 1}, {1, 0}, {2, 0}, {2, 1}}),
            "the closing move is missing: no snake's move leads from (2,1) to (0,0)");
  EXPECT_EQ(
      snake_flaw(Board(3, 2, false, std::array{Point{2, 0}, Point{2, 1}}), {{1, 0}, {2, 0}, {2, 1}, {1, 1}}),
      "the tour enters the wall at (2,0)");
  EXPECT_EQ(snake_flaw(board, {{1, 0}, {2, 0}, {2, 1}, {1, 1}}), "the tour misses (0,0)");
  EXPECT_EQ(
      snake_flaw(Board(3, 2, false, std::array{Point{0, 0}, Point{0, 1}}), {{0, 0}, {1, 0}, {1, 1}, {0, 1}}),
      "the tour enters the wall at (0,0)");
  EXPECT_EQ(snake_flaw(Board(2, 1), {{0, 0}, {1, 0}}), "a cycle needs at least three cells");
  EXPECT_EQ(snake_flaw(Board(3, 1, true), {{0, 0}, {1, 0}, {2, 0}}), "");
}

// In memory, the square after a row's last is the next row's first. That is no step.
TEST(TourCheck, AcceptsOneTourEachWayAmongAllMovesOfALadder) {
  const TourGraph graph{Piece::snake, 4, 2};
  int tours = 0;
  Moves moves(8);
  for (unsigned code = 0; code < 1U << 16U; ++code) {
    for (unsigned cell = 0; cell < 8; ++cell) moves[cell] = code >> (2 * cell) & 3U;
    tours += tour_flaw(graph, moves) ? 0 : 1;
    tours += tour_flaw({Piece::snake, 2, 4}, moves) ? 0 : 1;
  }
  EXPECT_EQ(tours, 4);
  moves.assign(8, number(Direction::right));
  EXPECT_EQ(tour_flaw(graph, moves), "the step from (3,0) leaves the board");
}

TEST(TourCheck, WantsTheSpareOffTheCycle) {
  const Board board(3, 3);
  const Tour tour = zigzag_tour(board).value();
  EXPECT_EQ(tour_flaw(board, tour.cycle(), tour.spare()), std::nullopt);
  EXPECT_EQ(tour_flaw(board, tour.cycle()), "the tour misses (0,2)");
  EXPECT_EQ(tour_flaw(board, tour.cycle(), Cell{0}), "the tour repeats (0,0)");
  EXPECT_EQ(tour_flaw(board, tour.cycle(), Cell{9}), "the spare is no open cell");
}

}  // namespace ouro::test
