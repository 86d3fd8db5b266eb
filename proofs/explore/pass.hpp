// One pass over the layers, and the layer in hand, as values that can be saved or sent.
#pragma once

#include "ouro/explore/search.hpp"

namespace ouro {

// Each names all the members, so that one more does not compile until it is listed.
inline auto fields(Position& position) {
  auto& [body, pending, fruit, meals, heading] = position;
  return std::tie(body, pending, fruit, meals, heading);
}
inline auto fields(State& state) {
  auto& [position, memory, clock] = state;
  return std::tie(position, memory, clock);
}
inline auto fields(Option& option) {
  auto& [move, memory, chance] = option;
  return std::tie(move, memory, chance);
}
inline auto fields(Disclosure::Notes& notes) {
  auto& [with_memory, without_memory, unweighted, doubt] = notes;
  return std::tie(with_memory, without_memory, unweighted, doubt);
}

namespace explore {

// Filled as the pass goes, so that what it has found outlives an exception.
struct Pass {
  Plan plan;
  Tally total{};
  std::optional<Finding> finding{};  // the worst
  std::vector<State> lead_in{};      // of that finding, if the way back is kept
  std::vector<Sample> samples{};
  bool finished = false;  // no layer is left

  bool found(Fault fault) const { return finding && finding->fault == fault; }
};

inline auto fields(Finding& finding) {
  auto& [fault, history, state] = finding;
  return std::tie(fault, history, state);
}
inline auto fields(Sample& sample) {
  auto& [state, options] = sample;
  return std::tie(state, options);
}
inline auto fields(SliceResult& result) {
  auto& [tally, finding, samples] = result;
  return std::tie(tally, finding, samples);
}
inline auto fields(Pass& pass) {
  auto& [plan, total, finding, lead_in, samples, finished] = pass;
  return std::tie(plan, total, finding, lead_in, samples, finished);
}

// The parts of the current layer, as far as they have got.
class LayerWork {
 public:
  LayerWork(Search& search, const Question& question)
      : search_(search), question_(question), results_(search.parts()), done_(search.parts()) {}

  std::vector<std::size_t> unfinished() const;
  // `after_each` is called by one thread at a time, which may then use the other members.
  void explore(std::span<const std::size_t> parts, std::uint32_t horizon, int threads,
               const std::function<void(const Tally&)>& after_each);

  // The finished parts, their fed snakes, and what a bot has disclosed. Between ranks, what the unfinished
  // ones have found goes too.
  void save(bool with_unfinished, ByteWriter& out) const;
  void load(ByteReader& in);
  // In the order of the fruit, whoever got there first.
  void add_to(Pass& pass) &&;

 private:
  Search& search_;
  const Question& question_;
  std::vector<SliceResult> results_;
  std::vector<bool> done_;
};

}  // namespace explore
}  // namespace ouro
