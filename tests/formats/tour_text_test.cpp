#include <fmt/format.h>

#include "ouro/formats/tour_file.hpp"
#include "ouro/spec/tour_check.hpp"
#include "ouro/support/generators.hpp"

namespace ouro::test {
namespace {

// "closed 3x2" or "open 3x2", else the flaw or the error.
std::string tour_read_as(std::string_view text, const TourHints& hints = {}) {
  try {
    const TourReading reading = read_tour_file(text, hints);
    const TourGraph& graph = reading.record.graph;
    return reading.flaw.value_or(
        fmt::format("{} {}x{}", reading.closed ? "closed" : "open", graph.width, graph.height));
  } catch (const InputError& error) {
    return std::string("error: ") + error.what();
  }
}

}  // namespace

TEST(CellList, IsReadHoweverItIsPrinted) {
  for (const char* text : {
           "[(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)]",
           "path = [[0,0],[1,0],[2,0],\n[2,1],[1,1],[0,1],[0,0]]\n",
           "Tour of a 3x2 board\n(1,1) -> (2,1) -> (3,1) -> (3,2) -> (2,2) -> (1,2)\nFound in 12 ms",
           "0,0 1,0 2,0 2,1 1,1 0,1",
           "x,y\r\n0,0\r\n1,0\r\n2,0\r\n\r\n2,1\r\n1,1\r\n0,1\r\n",
           "0.0;0.0\n1.0;0.0\n2.0;0.0\n2.0;1.0\n1.0;1.0\n0.0;1.0\n",
           "step x y\n1 0 0\n2 1 0\n3 2 0\n4 2 1\n5 1 1\n6 0 1\n",
           ("Start at (0, 0)\nStep 0: (0, 0)\nStep 1: (1, 0)\nStep 2: (2, 0)\nStep 3: (2, 1)\n"
            "Step 4: (1, 1)\nStep 5: (0, 1)"),
           "a1 - b1 - c1 - c2 - b2 - a2",
           "From a1: A1, B1, C1, C2, B2, A2, A1",
           "# not z9\n1. a1 2. b1 3. c1\n4. c2 5. b2 6. a2\n",
           "a1\nb1\nc1\nc2\nb2\na2\n",
       }) {
    EXPECT_EQ(tour_read_as(text), "closed 3x2") << text;
  }
}

TEST(CellList, ANarrowGridIsNone) {
  EXPECT_EQ(tour_read_as("[[0, 1], [5, 2], [4, 3]]"), "closed 2x3");
  EXPECT_EQ(tour_read_as("0 7 6\n1 # 5\n2 3 4\n"), "closed 3x3");
  EXPECT_EQ(tour_read_as(",c1,c2\nr1,0,1\nr2,5,2\nr3,4,3\n"), "closed 2x3");
  EXPECT_EQ(tour_read_as("My tour\n[[0, 1, 2], [5, 4, 3]]\n\n"), "closed 3x2");
}

TEST(CellList, AFlawIsNamedAsTheFileNamesCells) {
  EXPECT_EQ(tour_read_as("a1 b1 c1 b2 c2 a2"), "illegal step: no snake's move leads from c1 to b2");
  EXPECT_EQ(tour_read_as("(1,1) (2,1) (3,1) (3,2) (2,2) (2,1)"), "the tour repeats (2,1)");
  EXPECT_EQ(tour_read_as("(0,0) (1,0) (1,1) (0,1)", {.board = TourGraph{Piece::snake, 3, 2}}),
            "the tour misses (2,0)");
  EXPECT_EQ(tour_read_as("(0,0) (1,0) (1,1) (0,1) (-1,1)"), "the tour leaves the board");
}

TEST(CellList, TakesItsWallsAndItsSpareFromTheBoard) {
  const TourGraph ring{Piece::snake, 3, 3, false, {{1, 1}}};
  EXPECT_EQ(tour_read_as("a1 b1 c1 c2 c3 b3 a3 a2", {.board = ring}), "closed 3x3");
  EXPECT_EQ(tour_read_as("a1 b1 c1 c2 c3 b3 a3 a2"), "the tour misses b2");
  EXPECT_EQ(tour_read_as("a1 b1 c1 c2 c3 b3 a3 a2", {.twin = true}), "closed 3x3");
}

TEST(CellList, NothingThatMayBeAStepIsSkipped) {
  for (const char* text :
       {"(0,0) (1,0) (2,0) (2 l) (1,1) (0,1)", "a1 b1 c1 cc b2 a2", "x,y\nNaN,0\n1,0\n1,1\n0,1",
        "x,y,note\n0,0,ok\n1,0,ok\n1,1,ok\n0,1,ok", "al b1 c1 c2 b2 a2",
        "(0,O)\n(1,0)\n(2,0)\n(2,1)\n(1,1)\n(0,1)", "Start: a1\nb1 c1 c2 b2 a2",
        "a1 b1 c1\nand then\nc2 b2 a2", "3 2\n0 0\n1 0\n2 0\n2 1\n1 1\n0 1"}) {
    EXPECT_THAT(tour_read_as(text), testing::StartsWith("error: line ")) << text;
  }
  EXPECT_THAT(tour_read_as("0,0 0,1 0,2 1,2 1,1 1,0", {.board = TourGraph{Piece::snake, 3, 2}}),
              testing::HasSubstr("(row, column)"));
}

TEST(OpenTour, NeedsEverythingButTheClosingMove) {
  const TourHints open{.open = true};
  EXPECT_EQ(tour_read_as("0 1 2\n5 4 3\n6 7 8\n", open), "open 3x3");
  EXPECT_EQ(tour_read_as("0 1 2\n5 4 3\n", open), "closed 3x2");
  EXPECT_EQ(tour_read_as("Na1 Nc2 Na3 Nb1 Nd2 Nb3 Nc1 Nd3 Nb2 Nd1 Nc3 Na2", open), "open 4x3");
  EXPECT_EQ(tour_read_as("a1 b1 c1 c2 b2", open), "the tour misses a2");
  EXPECT_THAT(tour_read_as("a1 a2 b2 b1 c1 c2 a1", open), testing::StartsWith("the closing move is missing"));
}

RC_GTEST_PROP(OpenTour, TheCheckerAgreesWithTheDefinition, ()) {
  const TourGraph graph{Piece::snake, any_int(1, 3), 2, any_bool()};
  std::vector<Point> path{graph.point(any_int(0, graph.area() - 1))};
  bool legal = true;
  for (int steps = graph.area() - any_int(0, 2); steps > 0; --steps) {
    const Point next = graph.point(any_int(0, graph.area() - 1));
    const Point step = next - path.back();
    legal = legal && (std::abs(step.x) + std::abs(step.y) == 1 ||
                      (graph.wrap && std::abs(step.x) == 2 && step.y == 0));
    path.push_back(next);
  }
  Moves moves;
  RC_ASSERT(!path_flaw(graph, path, moves) == (legal && std::ssize(path) == graph.area() &&
                                               std::set(path.begin(), path.end()).size() == path.size()));
}

TEST(TourGrid, NothingThatMayBeARowIsSkipped) {
  for (const char* text : {"0 1 2\n5 4 3\n-1 -1 -1\n", "0 1 2\n. . .\n5 4 3\n", "0 1 X\n3 2 X\n",
                           "0 1 2 3\n7 6 5 4\n8 9 l0 l1\n", "0 1 2\n11 8 7 4\n10 9 6 5\n",
                           "Run 7 12 2020\n0 1 2\n5 4 3\n", "On a torus\n0 1 2\n4 5 3\n"}) {
    EXPECT_THAT(tour_read_as(text), testing::StartsWith("error: line ")) << text;
  }
  EXPECT_EQ(tour_read_as("Wraps around\n0 1 2\n4 5 3\n8 6 7"), "closed 3x3");
  EXPECT_EQ(tour_read_as("A tour of 6 cells\n0 1 2\n5 4 3\n"), "closed 3x2");
  EXPECT_THAT(tour_read_as("[[" + std::string(5'000'000, ']')), testing::HasSubstr("4,000,000 lines"));
}

TEST(TourJson, RefusesAnUnknownKey) {
  const auto with = [](const char* board, const char* top) {
    return tour_read_as(
        fmt::format(R"({{"format": "ouro-tour/1", "piece": "snake", "board": {{"width": 2, "height": 2{}}},
                                        "cycle": [[0,0],[1,0],[1,1],[0,1]]{}}})",
                    board, top));
  };
  EXPECT_EQ(with("", ""), "closed 2x2");
  EXPECT_THAT(with(R"(, "wall": [[0,0]])", ""), testing::HasSubstr("did you mean 'walls'"));
  EXPECT_THAT(with("", R"(, "wrap": true)"), testing::HasSubstr("unknown key 'wrap'"));
}

}  // namespace ouro::test
