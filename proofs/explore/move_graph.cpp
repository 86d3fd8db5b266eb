#include "ouro/explore/move_graph.hpp"

#include <ranges>

namespace ouro::explore {
namespace {

constexpr std::uint32_t kUnvisited = 0;
constexpr std::uint32_t kClosed = UINT32_MAX;
// Chance still going round a loop is dropped below this share, which a double cannot tell from nothing.
constexpr double kNegligible = 1e-17;

}  // namespace

void MoveGraph::clear() {
  first_edge_.resize(1);
  edges_.clear();
  chances_.clear();
}

// Tarjan's algorithm, with its own stack: a slice can be millions of moves deep.
void MoveGraph::analyse(const Watchdog& watchdog) {
  struct Frame {
    std::uint32_t state, next_edge, visit;
  };
  std::vector<Frame> path;
  std::uint32_t visits = 0;
  const auto enter = [&](std::uint32_t state) {
    watchdog.poll();
    low_[state] = ++visits;
    open_.push_back(state);
    path.push_back({state, first_edge_[state], visits});
  };
  low_.assign(first_edge_.size() - 1, kUnvisited);
  order_.clear();
  tangles_.clear();
  for (std::uint32_t root = 0; root < low_.size(); ++root) {
    if (low_[root] == kUnvisited) enter(root);
    while (!path.empty()) {
      Frame& top = path.back();
      if (top.next_edge == first_edge_[top.state + 1]) {
        if (low_[top.state] == top.visit) close_component(top.state);
        path.pop_back();
        continue;
      }
      const Edge edge = edges_[top.next_edge];
      if (edge.kind == Edge::Kind::state && low_[edge.number] == kUnvisited) {
        enter(edge.number);  // and come back to this edge
        continue;
      }
      if (edge.kind == Edge::Kind::state) low_[top.state] = std::min(low_[top.state], low_[edge.number]);
      ++top.next_edge;
    }
  }
}

void MoveGraph::close_component(std::uint32_t root) {
  const std::size_t begin = order_.size();
  do {
    order_.push_back(open_.back());
    open_.pop_back();
  } while (order_.back() != root);
  Tangle tangle{begin, order_.size(), true};
  // Every move changes the head, so one state alone is no loop.
  if (members(tangle).size() > 1) {
    for (const std::uint32_t state : members(tangle)) {
      for (const Edge edge : edges(state)) {
        tangle.closed = tangle.closed && edge.kind == Edge::Kind::state && low_[edge.number] != kClosed;
      }
    }
    tangles_.push_back(tangle);
  }
  for (const std::uint32_t state : members(tangle)) low_[state] = kClosed;
}

std::optional<std::pair<Fault, std::uint32_t>> MoveGraph::worst_loop() const {
  std::optional<std::pair<Fault, std::uint32_t>> worst;
  for (const Tangle& tangle : tangles_) {
    const std::pair here(tangle.closed ? Fault::trap : Fault::loop, std::ranges::min(members(tangle)));
    if (!worst || here < *worst) worst = here;
  }
  return worst;
}

void MoveGraph::flow(Mode mode, std::vector<History>& states, std::vector<History>& meals, Tally& tally,
                     const Watchdog& watchdog) const {
  auto tangle = tangles_.rbegin();
  for (std::size_t end = order_.size(); end > 0;) {
    if (tangle == tangles_.rend() || tangle->end != end) {
      pass_on(mode, order_[--end], states, meals, tally);
      continue;
    }
    const std::span<const std::uint32_t> loop = members(*tangle);
    const auto inside = [&] {
      double chance = 0;
      for (const std::uint32_t state : loop) chance += states[state].chance;
      return chance;
    };
    const double entered = inside();
    for (const std::uint32_t state : loop) states[state].depth = kUnbounded;
    if (tangle->closed) {
      tally.lost += entered;
      tally.trapped = true;
    } else {
      do {
        watchdog.poll();
        for (const std::uint32_t state : std::views::reverse(loop))
          pass_on(mode, state, states, meals, tally);
      } while (inside() > std::max(entered * kNegligible, std::numeric_limits<double>::min()));
    }
    end = tangle++->begin;
  }
}

void MoveGraph::pass_on(Mode mode, std::uint32_t state, std::vector<History>& states,
                        std::vector<History>& meals, Tally& tally) const {
  const History here = states[state];
  const double even_share = 1.0 / static_cast<double>(edges(state).size());
  states[state].chance = 0;
  for (std::uint32_t i = first_edge_[state]; i < first_edge_[state + 1]; ++i) {
    const Edge edge = edges_[i];
    const History onward = here.after_move(chances_.empty() ? even_share : chances_[i]);
    tally.moves += edge.kind == Edge::Kind::resignation ? 0 : onward.chance;
    switch (edge.kind) {
      case Edge::Kind::state: states[edge.number].join(onward, mode); break;
      case Edge::Kind::meal: meals[edge.number].join(onward, mode); break;
      case Edge::Kind::win: tally.win(onward); break;
      case Edge::Kind::resignation:
      case Edge::Kind::death: tally.lost += onward.chance; break;
    }
  }
}

}  // namespace ouro::explore
