#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "ouro/formats/tour_file.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/tours/knight/blocks.hpp"
#include "ouro/tours/knight/tiled.hpp"
#include "ouro/tours/random_tour.hpp"
#include "ouro/tours/search.hpp"

namespace ouro::test {
namespace {

std::string text_of(const TourRecord& record, TourFormat format) {
  std::string text;
  write_tour_file(record, format, [&](std::string_view piece) { text += piece; });
  return text;
}

TourRecord any_record() {
  Dice dice = any_dice();
  if (any_bool()) {
    const TourGraph graph{Piece::knight, 2 * any_int(3, 9), any_int(5, 12)};
    return {graph, block_tour(graph.width, graph.height, dice)};
  }
  const Board board = any_board_without_dead_ends(9);
  std::optional<Tour> tour = random_tour(board, dice);
  if (!tour) tour = quick_tour_search(board, 1, Watchdog({})).tour;
  RC_PRE(tour.has_value());
  return record_of(board, *tour);
}

// "snake 4x3" for a tour, else the flaw or the error.
std::string outcome(std::string_view text, const TourHints& hints = {}) {
  try {
    const TourReading reading = read_tour_file(text, hints);
    const TourRecord& record = reading.record;
    return reading.flaw.value_or(
        fmt::format("{} {}x{}", name(record.graph.piece), record.graph.width, record.graph.height));
  } catch (const InputError& error) {
    return std::string("error: ") + error.what();
  }
}

}  // namespace

RC_GTEST_PROP(TourFile, ReadsWhatItWrites, ()) {
  const TourRecord record = any_record();
  const bool knight = record.graph.piece == Piece::knight;
  for (const TourFormat format : {TourFormat::numbers, TourFormat::csv, TourFormat::json,
                                  knight ? TourFormat::digits : TourFormat::csv}) {
    const TourReading reading = read_tour_file(text_of(record, format), {.twin = true});
    RC_ASSERT(!reading.flaw);
    RC_ASSERT(reading.record.order() == record.order() && reading.record.spare == record.spare);
    RC_ASSERT(reading.record.graph.holes == record.graph.holes &&
              reading.record.graph.wrap == record.graph.wrap);
  }
}

TEST(TourFile, ReadsATableHoweverItIsPasted) {
  for (const char* text : {
           "0 1 2 3\n11 8 7 4\n10 9 6 5\n",
           "1,2,3,4\r\n12,9,8,5\r\n11,10,7,6",
           "\xEF\xBB\xBFMy tour, 4 by 3\n\n0;1;2;3;\n\n11;8;7;4;\n10;9;6;5;\n;;;;\n",
           "     x=0  1  2  3\ny=0    0  1  2  3\ny=1   11  8  7  4\ny=2   10  9  6  5\n",
           ",0,1,2,3\n0,0.0,1.0,2.0,3.0\n1,11.0,8.0,7.0,4.0\n2,10.0,9.0,6.0,5.0\n",
           "0\t1\t2\t3\n0\t1\t2\t3\n11\t8\t7\t4\n10\t9\t6\t5\n",
           "3  1  2  3  4  3\n2 12  9  8  5  2\n1 11 10  7  6  1\n   a  b  c  d\n",
           "| |1|2|3|4|\n|-|-|-|-|-|\n|**1**|0|1|2|3|\n|**2**|11|8|7|4|\n|**3**|10|9|6|5|\n",
           "{{0, 1, 2, 3},\n {1.1e+01, 8, 7, 4},\n {1.0e+01, 9, 6, 5}}\n",
           "[[0, 1, 2, 3],\n [11, 8, 7, 4],\n [10, 9, 6, 5]]\n",
           "│ 0│ 1│ 2│ 3│\n├──┼──┼──┼──┤\n│11│ 8│ 7│ 4│\n│10│ 9│ 6│ 5│\n",
           "# tour 2\n'00','01','02','03'\n\"11\",\"08\",7,4\n10,09,06,05\n",
       }) {
    EXPECT_EQ(outcome(text), "snake 4x3") << text;
  }
}

TEST(TourFile, NamesWhatIsWrongWithATable) {
  EXPECT_EQ(outcome("0 1 2 3\n11 8 7 4\n10 9 7 5\n"),
            "the number 7 is repeated, at (2,1) and (2,2), and 6 is missing");
  EXPECT_EQ(outcome("0 1 2 3\n11 8 7 4\n10 9 60 5\n"),
            "the number 60 at (2,2) is too large for 12 cells, and 6 is missing");
  EXPECT_EQ(outcome("0 1 2 3\n11 8 6 4\n10 9 7 5\n"),
            "illegal step: no snake's move leads from (3,2) to (2,1)");
  EXPECT_EQ(outcome("0 1 2 3\n7 6 5 4\n8 9 10 11\n"),
            "the closing move is missing: no snake's move leads from (3,2) to (0,0)");
  EXPECT_EQ(outcome("0 1\n3 2\n", {Piece::knight}),
            "illegal step: no knight's move leads from (0,0) to (1,0)");
  using testing::StartsWith;
  EXPECT_EQ(outcome("0 1 2 3\n11 8 7 4\n1O 9 6 5\n"), "error: line 3: \"1O\" is no visit number");
  EXPECT_THAT(outcome("0 1 2 3\n11 8 7 4\n10 9 6\n"),
              StartsWith("error: line 3 has 3 entries, but other rows have 4"));
  EXPECT_THAT(outcome("no tour here\n"), StartsWith("error: there is no grid"));
  EXPECT_THAT(outcome(""), StartsWith("error: there is no grid"));
}

TEST(TourFile, TakesATwinOnlyWhenAskedAndOnlyATrueOne) {
  const char* text = "7 0 1\n6 5 2\n5 4 3\n";
  EXPECT_EQ(outcome(text), "the number 5 is repeated, at (1,1) and (0,2), and 8 is missing");
  EXPECT_EQ(outcome(text, {.twin = true}), "snake 3x3");
  EXPECT_THAT(outcome("7 0 1\n6 5 2\n1 4 3\n", {.twin = true}),
              testing::StartsWith("(0,2) is off the cycle, and is no twin"));
  EXPECT_THAT(outcome("8 0 1\n6 5 2\n5 4 3\n", {.twin = true}), testing::EndsWith("and 7 is missing"));
}

TEST(TourFile, ReadsDigits) {
  Dice dice(1);
  const std::string digits =
      text_of({TourGraph{Piece::knight, 6, 6}, block_tour(6, 6, dice)}, TourFormat::digits);
  EXPECT_EQ(outcome("Tour 1\r\n\r\n" + boost::replace_all_copy(digits, "\n", " \r\n")), "knight 6x6");
  EXPECT_EQ(outcome(fmt::format("{}", fmt::join(digits, ","))), "knight 6x6");
  EXPECT_EQ(outcome(digits + digits + digits), "the moves form 3 separate cycles");
  EXPECT_EQ(outcome("0" + digits.substr(1)), "the step from (0,0) leaves the board");
  EXPECT_EQ(outcome("8" + digits.substr(1)),
            "error: line 1: \"8\" at x = 0 is no move; the digits are 0 to 7");
  EXPECT_EQ(outcome(digits.substr(1)), "error: line 1 has 5 characters, but other rows have 6 digits");
}

// Tourney's table, with y growing downwards.
TEST(TourFile, WritesEachStepAsTourneysDigit) {
  const std::array<Point, 8> steps{{{2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}, {1, 2}, {2, 1}}};
  Dice dice(1);
  const TourRecord record{TourGraph{Piece::knight, 8, 8}, block_tour(8, 8, dice)};
  const std::string digits = text_of(record, TourFormat::digits);
  const std::vector<Point> order = record.order();
  for (int i = 0; i < 64; ++i)
    EXPECT_EQ(steps.at(digits[9 * order[i].y + order[i].x] - '0'), order[(i + 1) % 64] - order[i]);
}

TEST(TourFile, ReportsABrokenContractByTile) {
  Dice dice(1);
  const TiledTour tour = tiled_tour(24, 24, {}, dice).value();
  Json json = to_json({TourGraph{Piece::knight, 24, 24},
                       tour.moves(),
                       tour.tiles[0].on_board(tour.tiles[0].path[0]),
                       {},
                       tour.tiles});
  EXPECT_EQ(outcome(dump(json)), "knight 24x24");
  json["tiles"]["exits"][2] = Json::array();
  EXPECT_THAT(outcome(dump(json)), testing::StartsWith("tile 2 at (2,0): its path ends on"));
}

}  // namespace ouro::test
