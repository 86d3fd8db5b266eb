// The facts about the streets that docs/streets.md argues from, on every board up to 13x13.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "ouro/streets/street_map.hpp"

namespace ouro::test {
namespace {

void for_each_map(const std::function<void(const streets::StreetMap&)>& body) {
  for (int width = 2; width <= 13; ++width) {
    for (int height = 2; height <= 13; ++height) {
      SCOPED_TRACE(to_string({width, height}));
      body(streets::StreetMap(Board(width, height)));
    }
  }
}

std::set<Cell> exits_of(const streets::StreetMap& map, Cell cell) {
  std::set<Cell> exits;
  for (const Direction move : map.exits(cell)) exits.insert(map.board().neighbour(cell, move));
  return exits;
}

}  // namespace

TEST(Streets, ShareExitsOnlyBetweenPartnersAndTwins) {
  for_each_map([](const streets::StreetMap& map) {
    EXPECT_EQ(map.fork() != kNoCell, map.board().area() % 2 == 1);
    for (const Cell cell : map.board().open_cells()) {
      const std::set<Cell> exits = exits_of(map, cell);
      EXPECT_FALSE(exits.contains(kNoCell));
      EXPECT_EQ(exits.size(), map.partner(cell) != kNoCell || cell == map.fork() ? 2 : 1);
      for (const Cell other : map.board().open_cells()) {
        const std::set<Cell> others = exits_of(map, other);
        if (other == cell || other == map.partner(cell) || other == map.twin(cell)) {
          EXPECT_EQ(exits, others);
        } else {
          EXPECT_EQ(std::ranges::find_first_of(exits, others), exits.end());
        }
        EXPECT_FALSE(exits.contains(other) && others.contains(cell)) << "no street runs both ways";
      }
    }
  });
}

TEST(Streets, LeadFromEveryCellToEveryOther) {
  for_each_map([](const streets::StreetMap& map) {
    for (const Cell start : map.board().open_cells()) {
      std::vector<Cell> reached{start};
      CellMap<int> visits(map.board().area());
      for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Direction move : map.exits(reached[i])) {
          const Cell next = map.board().neighbour(reached[i], move);
          if (next != start && visits[next]++ == 0) reached.push_back(next);
        }
      }
      EXPECT_EQ(std::ssize(reached), map.board().cells());
    }
  });
}

}  // namespace ouro::test
