// Decides whether something is a Hamiltonian cycle. Every tour passes through here before it is used.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "ouro/spec/tour_graph.hpp"

namespace ouro {

// Why these moves are no closed tour of the graph, if they are none. The other forms end in this one.
std::optional<std::string> tour_flaw(const TourGraph& graph, const Moves& moves);

// The same for cells in the order visited. If they are a tour, `moves` is left holding it.
std::optional<std::string> tour_flaw(const TourGraph& graph, std::span<const Point> order, Moves& moves);

// Why these cells, in order, are no open tour: a path through every open cell that need not return.
std::optional<std::string> path_flaw(const TourGraph& graph, std::span<const Point> order, Moves& moves);

// Why this is no closed snake tour of every open cell but `spare`, if it is none.
std::optional<std::string> tour_flaw(const Board& board, std::span<const Cell> cycle, Cell spare = kNoCell);

}  // namespace ouro
