// Reasons, quick to find and easy to confirm by eye, why a graph has no closed tour.
#pragma once

#include <string>

#include "ouro/spec/tour_graph.hpp"

namespace ouro {

// Too few cells, a dead end, separate parts, a cut cell or the colour count. Takes linear time.
std::optional<std::string> plain_obstacle(const TourGraph& graph);

// A tour links each cell of a crowd twice, and no cell offers more than two links. This counts both sides
// afresh, so the crowd may come from anywhere. Contract: its cells are distinct and open.
std::optional<std::string> crowding_obstacle(const TourGraph& graph, std::span<const int> crowd);

}  // namespace ouro
