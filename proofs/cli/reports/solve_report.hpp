// What `ouro solve` says of one board or graph.
#pragma once

#include "ouro/cli/reports/report.hpp"
#include "ouro/formats/graph_file.hpp"
#include "ouro/runtime/checkpoint.hpp"
#include "ouro/solve/solution.hpp"

namespace ouro::cli {

// `winnable` and the two figures, which are null unless it is.
Json as_json(const std::optional<solve::LeastMoves>& least);

// Both solve the puzzle. A limit gives "unknown".
Report solve_board(const Arena& arena, Checkpoint* checkpoint, const Watchdog& watchdog);
Report solve_graph(const NamedGraph& graph, const Rules& rules, const Watchdog& watchdog);

}  // namespace ouro::cli
