// Counts closed tours exactly, without listing them.
#pragma once

#include "ouro/runtime/limits.hpp"
#include "ouro/spec/tour_graph.hpp"

namespace ouro {

// The most cells that may wait on the frontier: about the shorter side for a snake, and twice that for a
// knight or with wrap.
inline constexpr int kMaxFrontier = 25;

struct TourCount {
  std::string tours;  // undirected, in decimal
  std::uint64_t peak_states = 0;
};

// Sweeps the cells in order, and keeps the number of partial tours for each way in which their loose ends
// pair up on the frontier. Throws Stopped at a limit, and InputError past kMaxFrontier.
TourCount count_tours(const TourGraph& graph, const Watchdog& watchdog);

}  // namespace ouro
