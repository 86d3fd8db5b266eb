#include "ouro/pages/page.hpp"

namespace ouro::pages {
namespace {

Json effort_json(const TileEffort& effort, bool solved) {
  return {{"attempts", effort.attempts},
          {"generations", effort.generations},
          {"lengths", effort.best_lengths},
          {"solved", solved}};
}

using Link = std::pair<Point, Point>;

// Each link is written as [from, to, distinct squares so far, legal moves so far].
Json links_section(const TourRecord& record, std::span<const Link> steps, bool is_tour) {
  const TourGraph& graph = record.graph;
  Json links = Json::array();
  std::set<Point> seen;
  int legal = 0;
  for (const auto& [from, to] : steps) {
    if (!graph.contains(from) || !graph.contains(to) || from == to) continue;
    seen.insert({from, to});
    legal += graph.is_open(from) && graph.is_open(to) && graph.move(from, to) != kNoMove ? 1 : 0;
    links.push_back({graph.index(from), graph.index(to), seen.size(), legal});
  }
  Json walls = Json::array();
  for (const Point wall : record.walls()) walls.push_back({wall.x, wall.y});
  return {
      {"board", {{"width", graph.width}, {"height", graph.height}, {"wrap", graph.wrap}, {"walls", walls}}},
      {"is_tour", is_tour},
      {"links", links}};
}

Link link_from(const TourRecord& record, Point from) {
  return {from, record.graph.after(from, record.moves[record.graph.index(from)])};
}

}  // namespace

void require_page_size(const TourGraph& graph) {
  if (graph.area() > 256 * 256) throw InputError("--html shows tours of at most 65,536 cells (256x256)");
}

Json tour_section(const TourRecord& record) {
  require_page_size(record.graph);
  std::vector<Link> steps;
  for (const Point from : record.order()) steps.push_back(link_from(record, from));
  return links_section(record, steps, true);
}

Json tour_section(const TourReading& reading) {
  const TourRecord& record = reading.record;
  if (reading.closed) return tour_section(record);
  require_page_size(record.graph);
  std::vector<Link> steps;
  for (std::size_t i = 1; i < reading.listed.size(); ++i)
    steps.emplace_back(reading.listed[i - 1], reading.listed[i]);
  // Digits list no cells, but give each its move.
  for (int i = 0; reading.listed.empty() && i < std::ssize(record.moves); ++i) {
    if (record.moves[i] != kNoMove) steps.push_back(link_from(record, record.graph.point(i)));
  }
  Json section = links_section(record, steps, !reading.flaw);
  return section["links"].empty() ? Json() : section;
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
