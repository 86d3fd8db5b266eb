// Tours by their definition, sharing no logic with the code under test. The fuzzers use this too.
#pragma once

#include <cstdlib>

#include "ouro/spec/tour_graph.hpp"

namespace ouro::test {

inline bool naive_joins(const TourGraph& graph, Point a, Point b) {
  for (const int laps_x : {0, -1, 1, -2, 2}) {
    for (const int laps_y : {0, -1, 1, -2, 2}) {
      const int dx = std::abs(b.x - a.x + laps_x * graph.width);
      const int dy = std::abs(b.y - a.y + laps_y * graph.height);
      if (graph.piece == Piece::snake && dx + dy == 1) return true;
      if (graph.piece == Piece::knight && dx * dy == 2) return true;
      if (graph.piece == Piece::king && std::max(dx, dy) == 1) return true;
      if (!graph.wrap) return false;
    }
  }
  return false;
}

inline bool naive_is_tour(const TourGraph& graph, const std::vector<Point>& order) {
  std::vector<bool> seen(graph.area());
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (!graph.is_open(order[i]) || seen[graph.index(order[i])]) return false;
    if (!naive_joins(graph, order[i], order[(i + 1) % order.size()])) return false;
    seen[graph.index(order[i])] = true;
  }
  return order.size() >= 3 && std::ssize(order) == graph.cells();
}

inline bool naive_is_tour(const TourGraph& graph, const Moves& moves) {
  std::vector<Point> order;
  for (int i = 0; i < graph.area(); ++i) {
    const bool open = graph.is_open(graph.point(i));
    if (!open && moves[i] != kNoMove) return false;
    if (open && order.empty()) order.push_back(graph.point(i));
  }
  if (order.empty()) return false;
  while (std::ssize(order) <= graph.cells()) {
    if (!graph.contains(order.back()) || moves[graph.index(order.back())] >= graph.steps().size())
      return false;
    order.push_back(graph.after(order.back(), moves[graph.index(order.back())]));
  }
  const bool closed = order.back() == order.front();
  order.pop_back();
  return closed && naive_is_tour(graph, order);
}

// Lists every path from one cell. For small graphs only.
inline std::uint64_t naive_count(const TourGraph& graph) {
  std::vector<Point> cells;
  for (int i = 0; i < graph.area(); ++i) {
    if (graph.is_open(graph.point(i))) cells.push_back(graph.point(i));
  }
  if (cells.size() < 3) return 0;
  std::vector<std::uint64_t> joined(cells.size());
  for (std::size_t a = 0; a < cells.size(); ++a) {
    for (std::size_t b = 0; b < cells.size(); ++b)
      joined[a] |= naive_joins(graph, cells[a], cells[b]) ? 1ULL << b : 0;
  }
  const auto from = [&](const auto& self, int at, std::uint64_t free) -> std::uint64_t {
    std::uint64_t tours = free == 0 ? joined[at] & 1U : 0;
    for (std::uint64_t next = joined[at] & free; next != 0; next &= next - 1) {
      tours += self(self, __builtin_ctzll(next), free & ~(next & -next));
    }
    return tours;
  };
  return from(from, 0, (1ULL << cells.size()) - 2) / 2;
}

}  // namespace ouro::test
