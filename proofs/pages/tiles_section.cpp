#include "ouro/pages/page.hpp"

namespace ouro::pages {
namespace {

constexpr int kGenerationsShown = 60;
constexpr int kLargestGenerationShown = 1000;

// `records` has each attempt that was the longest so far, with its length.
Json effort_json(const TileEffort& effort, bool solved) {
  Json records = Json::array();
  int longest = 0;
  for (std::size_t i = 0; i < effort.lengths.size(); ++i) {
    if (effort.lengths[i] > longest) records.push_back({i + 1, longest = effort.lengths[i]});
  }
  return {{"attempts", effort.attempts},
          {"generations", effort.generations},
          {"records", records},
          {"solved", solved}};
}

// Of each generation, when COIN goes on after it has met the contract.
std::vector<double> mean_lengths(const TileContract& contract, int population, double rate, Dice dice) {
  EdgeWeights weights;
  std::vector<double> means(kGenerationsShown);
  std::vector<TileWalk> generation(population);
  for (double& mean : means) {
    for (TileWalk& walk : generation) {
      walk = weights.walk(contract, dice);
      mean += static_cast<double>(walk.length) / population;
    }
    weights.learn(generation, rate);
  }
  return means;
}

Json learning_json(const TileContract& contract, const TileSolver& solver, const Dice& dice) {
  const int population = std::min(solver.population, kLargestGenerationShown);
  return {{"rate", solver.learning_rate},
          {"population", population},
          {"learning", mean_lengths(contract, population, solver.learning_rate, dice)},
          {"control", mean_lengths(contract, population, 0, dice)}};
}

}  // namespace

Json tiles_section(const TourRecord& record, const std::vector<TileEffort>& efforts, const TileSolver& solver,
                   Dice dice) {
  const TourGraph& graph = record.graph;
  const bool by_coin = solver.method == TileMethod::coin;
  TileSolver rival = solver;
  rival.method = by_coin ? TileMethod::warnsdorff : TileMethod::coin;
  Json tiles = Json::array();
  for (std::size_t i = 0; i < record.tiles.size(); ++i) {
    const Tile& tile = record.tiles[i];
    Json exits = Json::array();
    for (int square = 0; square < kTileCells; ++square) {
      if ((tile.contract.exits & only(square)) != 0) exits.push_back(graph.index(tile.on_board(square)));
    }
    TileEffort rivals_effort;
    const bool rival_solved = solve_tile(rival, tile.contract, dice, rivals_effort).has_value();
    tiles.push_back({{"place", {tile.place.x, tile.place.y}},
                     {"entry", graph.index(tile.on_board(tile.contract.entry))},
                     {"exits", exits},
                     {by_coin ? "coin" : "warnsdorff", effort_json(efforts[i], true)},
                     {by_coin ? "warnsdorff" : "coin", effort_json(rivals_effort, rival_solved)}});
  }
  return {{"method", by_coin ? "coin" : "warnsdorff"},
          {"side", kTileSide},
          {"tiles", tiles},
          {"learning", learning_json(record.tiles.front().contract, solver, dice)}};
}

}  // namespace ouro::pages
