#include "ouro/pages/page.hpp"

namespace ouro::pages {
namespace {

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

// Digits list no cells, but give each its move. Following them keeps the links of each cycle together.
std::vector<Link> follow_every_move(const TourRecord& record) {
  const TourGraph& graph = record.graph;
  std::vector<Link> steps;
  std::vector<bool> left(record.moves.size());
  for (int first = 0; first < std::ssize(record.moves); ++first) {
    for (Point at = graph.point(first);
         graph.contains(at) && !left[graph.index(at)] && record.moves[graph.index(at)] != kNoMove;) {
      left[graph.index(at)] = true;
      at = steps.emplace_back(link_from(record, at)).second;
    }
  }
  return steps;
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
  if (reading.listed.empty()) steps = follow_every_move(record);
  Json section = links_section(record, steps, !reading.flaw);
  return section["links"].empty() ? Json() : section;
}

}  // namespace ouro::pages
