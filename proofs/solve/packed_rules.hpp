// The rules on a graph, for snakes packed into a few words. Property-tested against the reference rules.
#pragma once

#include <bit>

#include "ouro/core/bits.hpp"
#include "ouro/core/transition.hpp"
#include "ouro/solve/graph.hpp"

namespace ouro::solve {

// How many bits the longest unfinished snake needs.
inline int packed_bits(const Graph& graph) {
  return 2 * static_cast<int>(std::bit_width(graph.size() - 1U)) + graph.port_bits() * (graph.size() - 1);
}

// What snakes that have eaten equally often have in common.
struct Progress {
  Integer full_length;  // with the growth owed
  Integer meals;
};

template <int Words>
class PackedRules {
 public:
  // From the lowest bit: the head, the length, and the port taken at each step towards the tail.
  using Key = Bits<Words>;

  struct Snake {
    Key ports;
    Vertex head;
    int length;
  };

  PackedRules(const Graph& graph, const Rules& rules)
      : graph_(graph),
        rules_(StepRules<>::of(rules, graph.size())),
        field_(static_cast<int>(std::bit_width(graph.size() - 1U))),
        to_least_(graph.size()) {
    for (int length = 0; length < graph.size(); ++length) {
      port_masks_.push_back(~(~Key{} << (std::max(length - 1, 0) * graph.port_bits())));
    }
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
      const Vertex least = graph.least_image(vertex);
      for (std::size_t i = 0; i < graph.symmetries().size(); ++i) {
        if (graph.symmetries()[i].image[vertex] == least) to_least_[vertex].push_back(i);
      }
    }
  }

  Snake snake(std::span<const Cell> body) const {
    Snake snake{{}, graph_.vertex(body.back()), 1};
    for (auto cell = body.rbegin() + 1; cell != body.rend(); ++cell) {
      snake = advanced(snake, graph_.port(snake.head, graph_.vertex(*cell)), true);
    }
    return snake;
  }

  Key key(const Snake& snake) const {
    Key key = snake.ports << (2 * field_);
    key.words[0] |= (snake.length << field_) | snake.head;
    return key;
  }
  Snake snake(const Key& key) const {
    const unsigned mask = (1U << field_) - 1;
    return {key >> (2 * field_), static_cast<Vertex>(key.words[0] & mask),
            static_cast<int>((key.words[0] >> field_) & mask)};
  }

  // The one key that stands for all of a snake's images, and the symmetry that maps the snake to it.
  std::pair<Key, std::uint16_t> canonical(const Snake& snake) const {
    const std::vector<std::uint16_t>& candidates = to_least_[snake.head];
    std::uint16_t best = candidates.front();
    Key least = turned(snake, graph_.symmetries()[best]);
    for (const std::uint16_t other : std::span(candidates).subspan(1)) {
      const Key ports = turned(snake, graph_.symmetries()[other]);
      if (ports < least) std::tie(least, best) = std::pair(ports, other);
    }
    return {key({least, graph_.symmetries()[best].image[snake.head], snake.length}), best};
  }

  const StepRules<>& step_rules() const { return rules_; }

  // Reports each legal move twice over: as `on_meal(next, wins)`, were the fruit on the cell entered, and as
  // `on_move(next, tail)`, were it elsewhere.
  template <class OnMeal, class OnMove>
  void for_each_move(const Snake& snake, Progress progress, OnMeal on_meal, OnMove on_move) const {
    const auto [body, tail] = trace(snake);
    const Counters<> now{snake.length, progress.full_length - snake.length, progress.meals};
    const Transition<> meal = transition(rules_, now, {false, false, true, false});
    for (int port = 0; port < graph_.ports(); ++port) {
      const Vertex to = graph_.neighbour(snake.head, port);
      if (to == kNoVertex) continue;
      const bool free = !body.test(to);
      if (free) on_meal(advanced(snake, port, meal.tail_stays), meal.wins);
      if (free && snake.length + 1 == graph_.size()) continue;  // the last free cell always holds the fruit
      const Transition<> move = transition(rules_, now, {!free, to == tail, false, false});
      if (!move.dies) on_move(advanced(snake, port, move.tail_stays), tail);
    }
  }

 private:
  // The cells of the body, and the last of them.
  std::pair<Key, Vertex> trace(const Snake& snake) const {
    const int bits = graph_.port_bits();
    Vertex cell = snake.head;
    Key body = Key::single(cell);
    Key ports = snake.ports;
    for (int i = 1; i < snake.length; ++i, ports = ports >> (bits & 63)) {
      cell = graph_.neighbour(cell, ports.words[0] & ((1U << bits) - 1));
      body.words[Words == 1 ? 0 : cell / 64] |= std::uint64_t{1} << (cell % 64);
    }
    return {body, cell};
  }

  Snake advanced(const Snake& snake, unsigned port, bool tail_stays) const {
    Key ports = snake.ports << (graph_.port_bits() & 63);
    ports.words[0] |= graph_.way_back(snake.head, port);
    if (!tail_stays) ports = ports & port_masks_[snake.length];
    return {ports, graph_.neighbour(snake.head, port), snake.length + (tail_stays ? 1 : 0)};
  }

  Key turned(const Snake& snake, const Symmetry& symmetry) const {
    Key ports;
    for (int i = 0; i < Words; ++i)
      ports.words[i] = symmetry.mirror.turned(snake.ports.words[i], port_masks_[snake.length].words[i]);
    return ports;
  }

  const Graph& graph_;
  StepRules<> rules_;
  int field_;
  std::vector<Key> port_masks_;                       // by length
  std::vector<std::vector<std::uint16_t>> to_least_;  // the symmetries that map a vertex to its least image
};

}  // namespace ouro::solve
