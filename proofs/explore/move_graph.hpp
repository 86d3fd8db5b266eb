// The moves within one slice, and what follows from their shape: loops, ranks and chances.
#pragma once

#include "ouro/explore/slice.hpp"

namespace ouro::explore {

// Where a move leads.
struct Edge {
  enum class Kind : std::uint8_t { state, meal, win, death, resignation };
  Kind kind;
  std::uint32_t number;  // of the state, or of the snake that has eaten
};

class MoveGraph {
 public:
  void clear();
  // States are added in order of number, each followed by its moves.
  void add_state() { first_edge_.push_back(first_edge_.back()); }
  void add_edge(Edge::Kind kind) {
    edges_.push_back({kind, 0});
    ++first_edge_.back();
  }
  // Of the edge just added. Contract: for every edge, or for none if each state's moves are equally likely.
  void set_chance(double chance) { chances_.push_back(chance); }
  std::uint32_t edge_count() const { return first_edge_.back(); }
  void point_edge(std::uint32_t edge, std::uint32_t number) { edges_[edge].number = number; }

  // Finds the strongly connected components. The rest needs this first.
  void analyse(const Watchdog& watchdog);
  // Every state, each before those it leads to unless they share a loop.
  std::vector<std::uint32_t> in_order() const { return {order_.rbegin(), order_.rend()}; }
  // The lowest state in a trap, or else the lowest on any loop.
  std::optional<std::pair<Fault, std::uint32_t>> worst_loop() const;
  // Carries the chances and depths that `states` start with through the slice, into `meals` and the tally.
  void flow(Mode mode, std::vector<History>& states, std::vector<History>& meals, Tally& tally,
            const Watchdog& watchdog) const;

 private:
  // A run of order_.
  struct Tangle {
    std::size_t begin;
    std::size_t end;
    bool closed;
  };

  std::span<const Edge> edges(std::uint32_t state) const {
    return {edges_.data() + first_edge_[state], edges_.data() + first_edge_[state + 1]};
  }
  std::span<const std::uint32_t> members(const Tangle& tangle) const {
    return std::span(order_).subspan(tangle.begin, tangle.end - tangle.begin);
  }
  void close_component(std::uint32_t root);
  void pass_on(Mode mode, std::uint32_t state, std::vector<History>& states, std::vector<History>& meals,
               Tally& tally) const;

  std::vector<std::uint32_t> first_edge_{0};
  std::vector<Edge> edges_;
  std::vector<double> chances_;
  std::vector<std::uint32_t> order_;  // last first
  std::vector<Tangle> tangles_;       // the components that hold a loop, in the same order
  std::vector<std::uint32_t> low_;
  std::vector<std::uint32_t> open_;
};

}  // namespace ouro::explore
