// Makes passes over the layers of one question, each by the quickest search that covers it.
#pragma once

#include "ouro/explore/search.hpp"

namespace ouro::explore {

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

class Explorer {
 public:
  // Asked between layers.
  using GoOn = std::function<bool(const Pass&)>;

  Explorer(const Question& question, int threads) : question_(question), threads_(threads) {}

  // Throws Stopped past `most_states`. The result does not depend on the number of threads.
  void run(Pass& pass, const Watchdog& watchdog, const GoOn& go_on, std::uint64_t most_states = UINT64_MAX);
  // Lists every state again for spec/certificate.hpp, and returns its objection. Contract: a pass has
  // finished.
  std::optional<std::string> certify(Counting counting, const Watchdog& watchdog);

 private:
  void run_on(Search& search, const Task& task, Pass& pass, const GoOn& go_on,
              std::uint64_t most_states) const;
  void explore_layer(Search& search, const Task& task, int meals, Pass& pass,
                     std::uint64_t most_states) const;

  const Question& question_;
  int threads_;
  MemoryStore memories_;
  bool stays_on_tour_ = true;  // as far as is known
};

// Whether the player, the claim and the rules all turn and flip with the board.
bool is_symmetric(const Question& question);

}  // namespace ouro::explore
