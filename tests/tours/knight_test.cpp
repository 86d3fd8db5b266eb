#include <algorithm>

#include "naive.hpp"
#include "ouro/spec/tile_check.hpp"
#include "ouro/spec/tour_check.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/tours/count.hpp"
#include "ouro/tours/knight/blocks.hpp"
#include "ouro/tours/knight/parberry.hpp"
#include "ouro/tours/knight/schwenk.hpp"
#include "ouro/tours/knight/tiled.hpp"

namespace ouro::test {
namespace {

bool is_knight_tour(int width, int height, const Moves& moves) {
  const TourGraph graph{Piece::knight, width, height};
  return naive_is_tour(graph, moves) && !tour_flaw(graph, moves);
}

TiledTour any_tiled_tour() {
  const int across = any_int(1, 7);
  TiledOptions options{{any_bool() ? TileMethod::coin : TileMethod::warnsdorff},
                       any_bool() ? TileOrder::search : TileOrder::fold};
  Dice dice = any_dice();
  return tiled_tour(8 * across, 8 * (across == 1 ? 1 : any_int(2, 7)), options, dice).value();
}

double mean_length(std::span<const TileWalk> walks) {
  double total = 0;
  for (const TileWalk& walk : walks) total += walk.length;
  return total / static_cast<double>(walks.size());
}

}  // namespace

TEST(Schwenk, AgreesWithCounting) {
  const Watchdog watchdog({});
  for (int height = 1; height <= 5; ++height) {
    for (int width = height; width <= (height <= 3 ? 14 : 7); ++width) {
      const bool none = count_tours({Piece::knight, width, height}, watchdog).tours == "0";
      EXPECT_EQ(schwenk_objection(width, height).has_value(), none) << width << "x" << height;
    }
  }
  EXPECT_EQ(schwenk_objection(9, 7), "both sides are odd");
  EXPECT_EQ(schwenk_objection(9, 4), "the shorter side is 1, 2 or 4");
  EXPECT_EQ(schwenk_objection(4, 9), schwenk_objection(9, 4));
  EXPECT_EQ(schwenk_objection(8, 3), "the shorter side is 3 and the longer is 4, 6 or 8");
}

// Up to 70, every shape of first block occurs both alone and with a neighbour.
TEST(BlockTour, ServesEveryBoardThatSchwenkAllows) {
  Dice dice(1);
  for (int width = 1; width <= 70; ++width) {
    for (int height = 1; height <= 70; ++height) {
      if (schwenk_objection(width, height)) continue;
      ASSERT_EQ(tour_flaw({Piece::knight, width, height}, block_tour(width, height, dice)), std::nullopt)
          << width << "x" << height;
    }
  }
}

RC_GTEST_PROP(BlockTour, IsATourAtAnySizeAndSeed, ()) {
  int width = any_bool() ? any_int(3, 7) : any_int(3, 200);
  int height = any_int(3, 300);
  if (any_bool()) std::swap(width, height);
  RC_PRE(!schwenk_objection(width, height));
  Dice dice = any_dice();
  RC_ASSERT(is_knight_tour(width, height, block_tour(width, height, dice)));
}

RC_GTEST_PROP(Parberry, IsATourAtAnySizeAndSeed, ()) {
  const int width = 2 * any_int(3, 70);
  const int height = std::max(6, width + 2 * any_int(-1, 1));
  Dice dice = any_dice();
  RC_ASSERT(is_knight_tour(width, height, parberry_tour(width, height, dice)));
}

TEST(KnightBuilders, RefuseBoardsThatTheyDoNotServe) {
  Dice dice(1);
  EXPECT_THROW(parberry_tour(6, 10, dice), InputError);
  EXPECT_THROW(parberry_tour(7, 8, dice), InputError);
  EXPECT_THROW(tiled_tour(20, 16, {}, dice), InputError);
  EXPECT_THROW(tiled_tour(8, 24, {}, dice), InputError);
  EXPECT_THROW(tiled_tour(16000, 16000, {}, dice), InputError);
}

RC_GTEST_PROP(TileCycle, IsAKingsTour, ()) {
  const TourGraph tiles{Piece::king, any_int(2, 40), any_int(2, 40)};
  const TileOrder order = any_bool() ? TileOrder::search : TileOrder::fold;
  Dice dice = any_dice();
  const std::vector<Point> cycle = tile_cycle(tiles.width, tiles.height, order, dice);
  RC_ASSERT(naive_is_tour(tiles, cycle) && cycle[0] == Point{});
  int diagonals = 0;
  for (std::size_t i = 0; i < cycle.size(); ++i) {
    const Point step = cycle[(i + 1) % cycle.size()] - cycle[i];
    diagonals += step.x != 0 && step.y != 0 ? 1 : 0;
  }
  if (order == TileOrder::fold) RC_ASSERT(diagonals == tiles.area() % 2);
}

RC_GTEST_PROP(TiledTour, KeepsItsContractsAndReportsItsEffort, ()) {
  const TiledTour tour = any_tiled_tour();
  RC_ASSERT(!broken_contract(tour.width, tour.height, tour.tiles));
  RC_ASSERT(is_knight_tour(tour.width, tour.height, tour.moves()));
  for (const TileEffort& effort : tour.efforts) {
    RC_ASSERT(std::ssize(effort.lengths) == effort.attempts);
    RC_ASSERT(effort.lengths.back() == kTileCells);
  }
}

TEST(TiledTour, BacktracksWhenASeamFails) {
  for (const TileSolver solver :
       {TileSolver{.method = TileMethod::warnsdorff, .max_attempts = 1}, TileSolver{.max_attempts = 8}}) {
    Dice dice(1);
    const TiledTour tour = tiled_tour(72, 72, {solver}, dice).value();
    EXPECT_GT(tour.backtracks, 10);
    EXPECT_EQ(broken_contract(72, 72, tour.tiles), std::nullopt);
  }
  Dice dice(1);
  EXPECT_FALSE(tiled_tour(16, 16, {{.max_attempts = 0}}, dice));
}

// The claim: whatever is done to the tiles, if the contracts still hold then so does the tour.
TEST(TilesCompose, HoldsWheneverItsPremisesDo) {
  std::array<int, 2> seen{};
  EXPECT_TRUE(rc::check([&] {
    TiledTour tour = any_tiled_tour();
    const int last = static_cast<int>(tour.tiles.size()) - 1;
    Tile& tile = tour.tiles[any_int(0, last)];
    Dice dice = any_dice();
    TileEffort effort;
    switch (any_int(0, 6)) {
      case 0: std::swap(tile.path[any_int(0, 63)], tile.path[any_int(0, 63)]); break;
      case 1: tile.path[any_int(0, 63)] = any_int(0, 70); break;
      case 2: tile.connector = any_int(0, 8); break;
      case 3: std::swap(tile, tour.tiles[any_int(0, last)]); break;
      case 4: tile.place = {any_int(-1, 7), any_int(-1, 7)}; break;
      case 5: tile.path = solve_tile({}, tile.contract, dice, effort).value(); break;
      default: tile.path = solve_tile({}, {tile.contract.entry, only(tile.exit())}, dice, effort).value();
    }
    const bool kept = !broken_contract(tour.width, tour.height, tour.tiles);
    if (kept) RC_ASSERT(is_knight_tour(tour.width, tour.height, tour.moves()));
    ++seen[kept ? 1 : 0];
  }));
  EXPECT_GT(seen[0], 50);
  EXPECT_GT(seen[1], 20);
}

TEST(TilesCompose, NamesTheTileAndThePremise) {
  Dice dice(1);
  const TiledTour tour = tiled_tour(16, 16, {}, dice).value();
  const auto after = [&](const auto& damage) {
    std::vector<Tile> tiles = tour.tiles;
    damage(tiles);
    return broken_contract(16, 16, tiles).value_or("");
  };
  using testing::StartsWith;
  EXPECT_THAT(after([](auto& t) { t[1].path[5] = t[1].path[3]; }),
              StartsWith("tile 1 at (1,0): its path repeats"));
  EXPECT_THAT(after([](auto& t) { std::swap(t[2].path[5], t[2].path[6]); }),
              StartsWith("tile 2 at (1,1): no knight's move"));
  EXPECT_THAT(after([](auto& t) { t[1].contract.entry ^= 1U; }),
              StartsWith("tile 1 at (1,0): its path starts"));
  EXPECT_THAT(after([](auto& t) { t[0].contract.exits ^= only(t[0].exit()); }),
              StartsWith("tile 0 at (0,0): its path ends"));
  EXPECT_THAT(after([](auto& t) { t[2].connector ^= 1U; }), StartsWith("tile 2 at (1,1): its connector"));
  EXPECT_THAT(after([](auto& t) { t[3].connector ^= 1U; }), StartsWith("tile 3 at (0,1): its closing move"));
  EXPECT_THAT(after([](auto& t) { t[3] = t[1]; }),
              StartsWith("tile 3 at (1,0): the cycle of tiles has been there"));
  EXPECT_EQ(after([](auto& t) { t.pop_back(); }), "3 tiles do not make up a 16x16 board");
}

TEST(Coin, UpdatesByThePublishedFormula) {
  EdgeWeights weights;
  const std::vector<TileWalk> generation{{{0, 17}, 2}, {{0, 10, 4}, 3}, {{0, 10, 20, 3}, 4}, {{0, 17, 2}, 3}};
  weights.learn(generation, 0.05);
  const double start = 1.0 / 63;
  const double step = 0.05 / 63;
  EXPECT_DOUBLE_EQ(weights(0, 10), start + step);  // one reward and one punishment in the row
  EXPECT_DOUBLE_EQ(weights(0, 17), start - step);
  EXPECT_DOUBLE_EQ(weights(10, 20), start + step - step / 63);
  EXPECT_DOUBLE_EQ(weights(10, 4), start - step / 63);
  EXPECT_DOUBLE_EQ(weights(17, 2), start);
  for (int i = 0; i < 30; ++i) weights.learn(generation, 0.05);
  EXPECT_DOUBLE_EQ(weights(0, 17), 0.01 / 63);
}

TEST(Coin, LearnsLongerPathsThanItsControl) {
  const auto after_learning = [](double rate) {
    EdgeWeights weights;
    Dice dice(1);
    std::vector<TileWalk> generation(100);
    for (int round = 0; round < 40; ++round) {
      for (TileWalk& walk : generation) walk = weights.walk({1, only(63)}, dice);
      weights.learn(generation, rate);
    }
    return mean_length(generation);
  };
  EXPECT_GT(after_learning(0.05), after_learning(0) + 4);
}

}  // namespace ouro::test
