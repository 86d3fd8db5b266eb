#include <algorithm>

#include "naive.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/smt/tour_search.hpp"
#include "ouro/spec/tour_check.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/tours/count.hpp"
#include "ouro/tours/list.hpp"
#include "ouro/tours/obstacles.hpp"
#include "ouro/tours/random_tour.hpp"

namespace ouro::test {
namespace {

Board drawn_board(const std::vector<std::string>& rows) {
  std::vector<Point> walls;
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      if (rows[y][x] == '#') walls.push_back({x, y});
    }
  }
  return {static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), false, walls};
}

// Adds walls two at a time, as long as the board keeps a cover by cycles. No simple reason settles these.
Board crowded_board(int side, int tries, bool wrap, Dice& dice) {
  const Watchdog watchdog({});
  TourGraph graph{Piece::snake, side, side, wrap};
  for (; tries > 0; --tries) {
    TourGraph walled = graph;
    const Point wall{dice.roll(side), dice.roll(side)};
    const Point other = wall + Point{dice.roll(5) - 2, dice.roll(5) - 2};
    if (!graph.contains(other)) continue;
    walled.holes.insert({wall, other});
    if (!plain_obstacle(walled) && !CycleCover(walled, dice, watchdog).complete()) graph = walled;
  }
  return {side, side, wrap, std::vector(graph.holes.begin(), graph.holes.end())};
}

std::string tours_of(const TourGraph& graph) { return count_tours(graph, Watchdog({})).tours; }

}  // namespace

RC_GTEST_PROP(LaidOutTours, CoverEveryRectangle, ()) {
  const Board board(any_int(2, 25), any_int(2, 25));
  Dice dice = any_dice();
  for (const Tour& tour : {zigzag_tour(board).value(), random_tour(board, dice).value()}) {
    TourGraph graph = graph_of(board);
    RC_ASSERT((tour.spare() != kNoCell) == (board.area() % 2 == 1));
    if (tour.spare() != kNoCell) graph.holes.insert(board.point(tour.spare()));
    RC_ASSERT(naive_is_tour(graph, points_of(board, tour.cycle())));
    RC_ASSERT(!tour_flaw(board, tour.cycle(), tour.spare()));
  }
}

TEST(RandomTour, ReachesEverySpanningTree) {
  std::set<std::vector<Cell>> tours;
  Dice dice(1);
  for (int i = 0; i < 300; ++i) tours.insert(random_tour(Board(6, 4), dice)->cycle());
  EXPECT_EQ(tours.size(), 15);  // the spanning trees of a 3x2 grid
}

TEST(Count, MatchesThePublishedFigures) {
  EXPECT_EQ(tours_of({Piece::snake, 4, 4}), "6");
  EXPECT_EQ(tours_of({Piece::snake, 4, 5}), "14");
  EXPECT_EQ(tours_of({Piece::snake, 6, 6}), "1072");
  EXPECT_EQ(tours_of({Piece::snake, 8, 8}), "4638576");
  EXPECT_EQ(tours_of({Piece::snake, 10, 10}), "467260456608");
  EXPECT_EQ(tours_of({Piece::knight, 10, 3}), "16");
  EXPECT_EQ(tours_of({Piece::knight, 5, 6}), "8");
  EXPECT_EQ(tours_of({Piece::knight, 6, 6}), "9862");
}

// A board 3 by 2n has 2^(n - 1) tours.
TEST(Count, CarriesBetweenDigits) {
  EXPECT_EQ(tours_of({Piece::snake, 402, 3}),
            "1606938044258990275541962092341162602522202993782792835301376");
}

TEST(Count, AgreesWithListingThem) {
  int with_tours = 0;
  EXPECT_TRUE(rc::check([&] {
    const Board board = any_bool() ? any_board(5) : any_board_without_dead_ends(5);
    const TourGraph graph = graph_of(board, any_int(0, 3) == 3 ? Piece::knight : Piece::snake);
    RC_PRE(graph.cells() <= (!graph.wrap ? 25 : graph.piece == Piece::snake ? 20 : 10));
    const std::uint64_t listed = naive_count(graph);
    RC_ASSERT(tours_of(graph) == std::to_string(listed));
    with_tours += listed > 0 ? 1 : 0;
  }));
  EXPECT_GT(with_tours, 40);
}

RC_GTEST_PROP(List, HasEachTourOnceInEachDirection, ()) {
  const Board board = any_board_without_dead_ends(5);
  RC_PRE(board.cells() <= (board.wraps() ? 16 : 25));
  const std::vector<std::vector<Cell>> tours = list_tours(board, Watchdog({}));
  RC_ASSERT(std::set(tours.begin(), tours.end()).size() == 2 * naive_count(graph_of(board)));
}

TEST(Count, ObeysItsLimits) {
  EXPECT_THROW(tours_of({Piece::snake, 30, 30}), InputError);
  EXPECT_THROW(count_tours({Piece::knight, 8, 8}, Watchdog({.seconds = 0.02})), Stopped);
}

TEST(Search, NamesEachObstacle) {
  const auto reason = [](const std::vector<std::string>& rows) {
    const TourSearch search = search_tour(drawn_board(rows), 1, Watchdog({}));
    return search.verdict == Verdict::refuted ? search.reason : "";
  };
  using testing::StartsWith;
  EXPECT_THAT(reason({"...", "..#"}), StartsWith("dead end: (2,0)"));
  EXPECT_THAT(reason({"..#..", "..#.."}), StartsWith("separate parts"));
  EXPECT_THAT(reason({"..#", "...", "#.."}), StartsWith("cut cell: the board falls apart without (1,1)"));
  EXPECT_THAT(reason({"...", "...", "..."}), testing::HasSubstr("5 cells of one and 4 of the other"));
  EXPECT_THAT(reason({".....", ".#.#.", ".....", ".....", "#...."}), StartsWith("colour count"));
  EXPECT_THAT(reason({"........", ".#.##.#.", "........"}), StartsWith("crowding"));
  EXPECT_THAT(reason({"..#...", "......", ".#.#..", "......", "..#..."}), StartsWith("complete search"));
}

// Counting shares only the plain obstacles with the searches, and is itself checked against listing.
TEST(Search, AgreesWithCounting) {
  std::array<int, 3> quick_verdicts{};
  const Watchdog watchdog({});
  for (int seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    const bool wrap = seed % 3 == 0;
    Board board = crowded_board(wrap ? 5 + seed % 2 : 8, 150, wrap, dice);
    if (seed % 4 == 1) {
      std::vector<Point> walls = board.walls();
      walls.insert(walls.end(), {{2, dice.roll(2) * 2}, {3, 4}});
      board = Board(board.width(), board.height(), wrap, walls);
    }
    const Verdict expected = tours_of(graph_of(board)) == "0" ? Verdict::refuted : Verdict::proved;
    const TourSearch quick = quick_tour_search(board, seed, watchdog);
    ++quick_verdicts[static_cast<int>(quick.verdict)];
    EXPECT_THAT(quick.verdict, testing::AnyOf(expected, Verdict::unknown)) << seed;
    EXPECT_EQ(complete_tour_search(board, quick, seed, watchdog).verdict, expected) << seed;
  }
  EXPECT_THAT(quick_verdicts, testing::Each(testing::Gt(3)));
}

RC_GTEST_PROP(Search, IsQuickAndRightOnAnySmallBoard, ()) {
  const Board board = any_board_without_dead_ends(6);
  const TourSearch search = search_tour(board, any_int(0, 1000), Watchdog({}));
  RC_ASSERT((search.verdict == Verdict::refuted) == (tours_of(graph_of(board)) == "0"));
  if (search.verdict != Verdict::refuted)
    RC_ASSERT(naive_is_tour(graph_of(board), points_of(board, search.tour.value().cycle())));
}

// Z3 is not told of them here.
TEST(Search, SettledLinksHoldOnEveryTourFound) {
  const Watchdog watchdog({});
  std::array<int, 2> confirmed{};
  for (int seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    const Board board = crowded_board(seed % 2 == 0 ? 10 : 7, 30, seed % 2 == 1, dice);
    CycleCover cover(graph_of(board), dice, watchdog);
    const std::optional<Tour> tour = complete_tour_search(board, {}, seed, watchdog).tour;
    if (!tour || cover.complete()) continue;
    for (const auto [a, b, chosen] : settled_links(graph_of(board), cover.cycles())) {
      const int apart = tour->ahead({static_cast<std::uint32_t>(a)}, {static_cast<std::uint32_t>(b)});
      EXPECT_EQ(apart == 1 || apart == tour->lap() - 1, chosen) << seed;
      ++confirmed[chosen ? 1 : 0];
    }
  }
  EXPECT_THAT(confirmed, testing::Each(testing::Gt(100)));
}

TEST(Search, CannotBeMisledByItsHints) {
  const std::vector<CycleCover::Cells> hints{{}, {0, 1, 2, 3, 4, 5}, {0, 0, 1, 2, 3, 4}, {2}};
  EXPECT_EQ(complete_tour_search(Board(3, 2), {.stubborn = hints}, 1, Watchdog({})).verdict, Verdict::proved);
}

TEST(Search, SettlesLargeBoards) {
  Dice dice(1);
  EXPECT_NE(search_tour(crowded_board(30, 400, false, dice), 1, Watchdog({})).verdict, Verdict::unknown);
  EXPECT_EQ(search_tour(Board(31, 31, true), 1, Watchdog({})).verdict, Verdict::proved);
}

// Two level rooms, whose doors all open from one colour. Z3 alone cannot see that none can be used.
TEST(Search, SettlesARoomThatCannotBeLeft) {
  std::vector<std::string> rows(30, std::string(14, '.') + "##" + std::string(14, '.'));
  for (int y = 4; y <= 24; y += 4) rows[y][14] = rows[y + 1][14] = rows[y][15] = rows[y - 1][15] = '.';
  EXPECT_EQ(search_tour(drawn_board(rows), 1, Watchdog({})).verdict, Verdict::refuted);
}

// Z3 alone cannot see a colour count on a board of this size.
TEST(Search, GivesUnknownAtALimit) {
  const TourSearch timed = complete_tour_search(Board(41, 41), {}, 1, Watchdog({.seconds = 0.3}));
  EXPECT_EQ(timed.verdict, Verdict::unknown);
  EXPECT_EQ(timed.reason, "the time limit was reached");
  const std::atomic<bool> interrupt = true;
  EXPECT_EQ(search_tour(Board(8, 8), 1, Watchdog({.interrupt = &interrupt})).reason, "interrupted");
}

}  // namespace ouro::test
