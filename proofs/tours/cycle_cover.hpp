// A choice of links that gives each cell two, so that the board is covered by cycles. One cycle is a tour.
#pragma once

#include "ouro/core/dice.hpp"
#include "ouro/runtime/limits.hpp"
#include "ouro/spec/tour_graph.hpp"

namespace ouro {

// Every change flips a walk of links that are by turns unchosen and chosen, which keeps the number at each
// cell along the way. Nothing here is trusted: tours and obstacles are confirmed elsewhere.
class CycleCover {
 public:
  using Cells = std::vector<int>;

  // With no link chosen.
  CycleCover(const TourGraph& graph, Dice& dice, const Watchdog& watchdog);

  // Contract: they are neighbours, and each has fewer than two links.
  void link(int a, int b);
  void clear();
  // Links every cell twice. If it cannot, returns the cells that compete for too few links.
  std::optional<Cells> complete();
  // Joins cycles until one is left, or `patience` flips in a row have not helped. Contract: it is complete.
  void join_cycles(int patience);
  // Each in order. Contract: it is complete.
  std::vector<Cells> cycles() const;

 private:
  static constexpr int kNone = -1;

  bool linked(int a, int b) const { return links_[a][0] == b || links_[a][1] == b; }
  bool has_room(int cell) const { return linked(cell, kNone); }
  int onward(int before, int cell) const { return links_[cell][links_[cell][0] == before ? 1 : 0]; }
  template <class Goal>
  Cells find_walk(Cells start, Goal is_goal);
  void flip(const Cells& walk, bool undo = false);
  void join_across_squares();
  Cells random_loop(const Cells& cycle, bool outward);
  int cycles_through(const Cells& cells);

  std::vector<Neighbours> neighbours_;
  Dice& dice_;
  const Watchdog& watchdog_;
  std::vector<std::array<int, 2>> links_;
  // Scratch space. A mark counts only if it equals `epoch_`, so none is ever cleared.
  std::vector<std::uint64_t> mark_;
  std::uint64_t epoch_ = 0;
  std::vector<std::array<int, 2>> came_from_;
  Cells reached_;
};

}  // namespace ouro
