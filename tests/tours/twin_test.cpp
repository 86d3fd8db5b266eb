#include "ouro/common/catalogue.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/explore/check.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/tours/random_tour.hpp"
#include "ouro/tours/search.hpp"

namespace ouro::test {
namespace {

void expect_all_four_win(const Board& board, const Tour& tour) {
  const Arena arena{board};
  for (const char* player : {"zigzag", "shortcut", "whole-gap", "sturdy"}) {
    const Question question{arena, make_subject({Identity::Kind::player, player}, arena, tour), {}, tour};
    EXPECT_EQ(check(question).verdict, Verdict::proved)
        << player << " on " << board.width() << "x" << board.height() << ", spare "
        << to_string(board.point(tour.spare()));
  }
}

}  // namespace

TEST(TwoOddSides, AllFourTourPlayersWinOnLaidOutTours) {
  Dice dice(1);
  for (const auto [width, height] : {Point{3, 3}, {3, 5}, {5, 3}, {7, 3}, {3, 7}, {5, 5}}) {
    const Board board(width, height);
    expect_all_four_win(board, zigzag_tour(board).value());
    expect_all_four_win(board, random_tour(board, dice).value());
  }
}

// As a tour file may have it.
TEST(TwoOddSides, TheyWinWhereverTheSpareIs) {
  const Board board(5, 5);
  int tours = 0;
  for (const Cell spare : board.open_cells()) {
    const auto around =
        quick_tour_search(Board(5, 5, false, std::array{board.point(spare)}), spare.index, Watchdog({})).tour;
    try {
      if (around) expect_all_four_win(board, Tour(board, around->cycle(), spare)), ++tours;
    } catch (const InputError&) {
      continue;  // no twin on this cycle
    }
  }
  EXPECT_GE(tours, 10);
}

}  // namespace ouro::test
