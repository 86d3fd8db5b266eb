#include "ouro/pages/page.hpp"

namespace ouro::pages {
namespace {

Json effort_json(const TileEffort& effort, bool solved) {
  return {{"attempts", effort.attempts},
          {"generations", effort.generations},
          {"lengths", effort.best_lengths},
          {"solved", solved}};
}

}  // namespace

void require_page_size(const TourGraph& graph) {
  if (graph.area() > 256 * 256) throw InputError("--html shows tours of at most 65,536 cells (256x256)");
}

Json tour_section(const TourRecord& record, bool is_tour) {
  const TourGraph& graph = record.graph;
  require_page_size(graph);
  std::vector<Point> cells = is_tour ? record.order() : std::vector<Point>{};
  for (int i = 0; !is_tour && i < std::ssize(record.moves); ++i) cells.push_back(graph.point(i));

  // Each link is [from, to, distinct squares so far, legal moves so far].
  Json links = Json::array();
  std::set<Point> seen;
  int legal = 0;
  for (const Point from : cells) {
    const std::uint8_t move = record.moves[graph.index(from)];
    if (move >= graph.steps().size() || !graph.contains(graph.after(from, move))) continue;
    const Point to = graph.after(from, move);
    seen.insert({from, to});
    legal += graph.is_open(to) ? 1 : 0;
    links.push_back({graph.index(from), graph.index(to), seen.size(), legal});
  }
  Json walls = Json::array();
  for (const Point wall : record.walls()) walls.push_back({wall.x, wall.y});
  return {
      {"board", {{"width", graph.width}, {"height", graph.height}, {"wrap", graph.wrap}, {"walls", walls}}},
      {"is_tour", is_tour},
      {"links", links}};
}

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
  return {{"method", by_coin ? "coin" : "warnsdorff"}, {"side", kTileSide}, {"tiles", tiles}};
}

}  // namespace ouro::pages
