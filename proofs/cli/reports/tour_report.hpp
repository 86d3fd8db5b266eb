// What the `tour` commands say.
#pragma once

#include "ouro/cli/options/tour_builder.hpp"
#include "ouro/cli/reports/report.hpp"

namespace ouro::cli {

// "knight, 8x8", "snake, 6x4 with wrap and 2 walls"
std::string tour_scope(const TourGraph& graph, std::size_t walls);

// Begins a report with the verdict, the claim and the scope.
Report tour_report(Verdict verdict, std::string_view claim, const std::string& finding,
                   const std::string& scope);

// "a closed tour of all 64 cells", or of all but the spare.
std::string describe_tour(const TourGraph& graph, std::optional<Point> spare);

// Says that the tiles' contracts have been checked.
void add_composition(Report& report, std::size_t tiles);

// The method and its effort, or why there is no tour.
Report report_built(const BuiltTour& built, std::uint64_t seed, const std::string& scope);

}  // namespace ouro::cli
