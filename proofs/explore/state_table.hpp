// The states met in one slice, and the snakes that have eaten its fruit. Each is numbered as it arrives.
#pragma once

#include "ouro/explore/key_list.hpp"
#include "ouro/explore/move_graph.hpp"
#include "ouro/runtime/key_set.hpp"

namespace ouro::explore {

class StateTable {
 public:
  struct Part {
    KeySet<KeyList> keys;
    std::vector<History> histories;  // of the first arrival; empty in Mode::plain
  };

  static constexpr std::uint32_t kNoEdge = UINT32_MAX;

  explicit StateTable(Mode mode) : keeps_histories_(mode != Mode::plain) {}

  void clear() {
    for (Part* part : {&states, &fed}) {
      part->keys.clear();
      part->histories.clear();
    }
    graph.clear();
    arrivals_.clear();
    arriving_keys_.clear();
  }

  // The key waits to be admitted, while its slot is fetched from memory. Then the edge is pointed at it.
  void arrive(Part& part, Key key, const History& history, std::uint32_t edge = kNoEdge) {
    arriving_keys_.push_back(key);
    arrivals_.push_back({history, &part, part.keys.prepare(key), edge});
  }
  bool has_arrivals() const { return !arrivals_.empty(); }
  bool has_full_batch() const { return arrivals_.size() >= 32; }

  void admit() {
    for (std::size_t i = 0; i < arrivals_.size(); ++i) {
      const auto& [history, part, hash, edge] = arrivals_[i];
      const auto [number, is_new] = part->keys.insert(arriving_keys_[i], hash);
      if (is_new && keeps_histories_) part->histories.push_back(history);
      if (edge != kNoEdge) graph.point_edge(edge, number);
    }
    arrivals_.clear();
    arriving_keys_.clear();
  }

  Part states, fed;
  MoveGraph graph;  // where the search keeps edges

 private:
  struct Arrival {
    History history;
    Part* part;
    std::uint32_t hash;
    std::uint32_t edge;
  };

  bool keeps_histories_;
  std::vector<Arrival> arrivals_;
  KeyList arriving_keys_;
};

}  // namespace ouro::explore
