// `ouro solve` on lines of graph6.
#pragma once

#include "ouro/cli/reports/report.hpp"
#include "ouro/runtime/limits.hpp"

namespace ouro::cli {

// Unless JSON is wanted, it prints a line for each graph as it goes. Contract: the lines came from
// graph6_lines.
Report solve_each_graph(std::span<const std::string_view> lines, const Rules& rules, bool wants_json,
                        const Watchdog& watchdog);

}  // namespace ouro::cli
