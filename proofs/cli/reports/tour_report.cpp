#include "ouro/cli/reports/tour_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "ouro/common/wording.hpp"
#include "ouro/spec/tile_check.hpp"

namespace ouro::cli {
namespace {

void add_effort(Report& report, const std::vector<TileEffort>& efforts, const std::string& noun,
                std::int64_t TileEffort::* counter) {
  std::vector<std::int64_t> counts(efforts.size());
  std::ranges::transform(efforts, counts.begin(), counter);
  const std::int64_t total = std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
  const double mean = static_cast<double>(total) / static_cast<double>(counts.size());
  report.json[noun + 's'] = {
      {"total", total}, {"mean", mean}, {"most", std::ranges::max(counts)}, {"per_tile", counts}};
  report.add_line(
      "effort",
      fmt::format("{}: {:.2f} a tile, at most {}{}", counted(total, noun), mean, std::ranges::max(counts),
                  counts.size() <= 25 ? fmt::format(" ({})", fmt::join(counts, " ")) : ""));
}

}  // namespace

std::string tour_scope(const TourGraph& graph, std::size_t walls) {
  std::string scope = fmt::format("{}, {}x{}{}", name(graph.piece), graph.width, graph.height,
                                  graph.wrap ? " with wrap" : "");
  return walls == 0 ? scope : scope + (graph.wrap ? " and " : " with ") + counted(walls, "wall");
}

Report tour_report(Verdict verdict, std::string_view claim, const std::string& finding,
                   const std::string& scope) {
  return Report::headed(
      verdict, name(verdict), finding, scope,
      {{"verdict", name(verdict)}, {"claim", claim}, {"scope", scope}, {"summary", finding}});
}

std::string describe_tour(const TourGraph& graph, std::optional<Point> spare) {
  if (!spare) return fmt::format("a closed tour of all {} cells", grouped(graph.cells()));
  return fmt::format("a cycle through all cells but {}, which is the twin of a cell on it",
                     to_string(*spare));
}

void add_composition(Report& report, std::size_t tiles) {
  report.json[kTilesCompose] = name(Verdict::proved);
  report.add_line("contracts",
                  fmt::format("{}: unique cells, legal connectors and the closing move hold in {}",
                              kTilesCompose, counted(tiles, "tile")));
}

Report report_built(const BuiltTour& built, std::uint64_t seed, const std::string& scope) {
  if (!built.record) {
    Report report = tour_report(Verdict::refuted, "has-closed-tour", "this board has no closed tour", scope);
    report.add_reason(built.reason);
    if (built.twin_would_do)
      report.add_line("but", "--twin builds the cycle through all cells but one that tour players use");
    return report;
  }
  const TourRecord& record = *built.record;
  Report report = tour_report(Verdict::proved, record.spare ? "has-tour-with-twin" : "has-closed-tour",
                              "built and checked " + describe_tour(record.graph, record.spare), scope);
  report.json.update({{"method", built.method}, {"seed", seed}, {"cells", record.graph.cells()}});
  report.add_line("method",
                  built.method == "zigzag" ? "zigzag" : fmt::format("{}, seed {}", built.method, seed));
  if (record.tiles.empty()) return report;
  add_composition(report, record.tiles.size());
  add_effort(report, built.efforts, "attempt", &TileEffort::attempts);
  if (built.method == "coin") add_effort(report, built.efforts, "generation", &TileEffort::generations);
  report.json.update({{"tiles", record.tiles.size()}, {"backtracks", built.backtracks}});
  report.add_line("effort", counted(built.backtracks, "failed seam"));
  return report;
}

}  // namespace ouro::cli
