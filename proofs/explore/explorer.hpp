// Makes passes over the layers of one question, each by the quickest method that suits it.
#pragma once

#include "ouro/explore/check.hpp"
#include "ouro/explore/pass.hpp"

namespace ouro::explore {

class Explorer {
 public:
  // Asked between layers.
  using GoOn = std::function<bool(const Pass&)>;

  Explorer(const Question& question, const CheckOptions& options) : question_(question), options_(options) {}

  // Throws Stopped past `most_states`. The result does not depend on the number of threads or ranks, nor on
  // whether the pass was resumed.
  void run(Pass& pass, const Watchdog& watchdog, const GoOn& go_on, std::uint64_t most_states = UINT64_MAX);
  // Lists every state again for spec/certificate.hpp, and returns its objection.
  std::optional<std::string> certify(Counting counting, const Watchdog& watchdog);

 private:
  const Question& question_;
  const CheckOptions& options_;
  MemoryStore memories_;
  Method method_ = Method::tour_order;  // the quickest that no pass has shown to be unsuited
};

}  // namespace ouro::explore
