// Decides whether any game breaks the claim, and finds a shortest one. It takes a bot's answers at face
// value.
//
// A survey keeps two layers at a time, and so cannot say how it got to a failure. A second pass then keeps
// the way back. A bot is too slow to ask twice, so its survey keeps the way back at once.
#pragma once

#include "ouro/explore/check.hpp"
#include "ouro/explore/explorer.hpp"

namespace ouro::explore {

class FailureSearch {
 public:
  FailureSearch(const Question& question, const CheckOptions& options);

  // May be cut short by an exception, after which all else here still holds.
  void run(const Watchdog& watchdog);
  bool has_seen_failure() const;
  // The game of the worst failure seen, by the quickest way if `run` was cut short. None if a bot no longer
  // plays it.
  std::optional<Trace> game(const Watchdog& watchdog);
  bool game_is_shortest() const { return is_shortest_; }
  // The pass whose finding that is.
  const Pass& best() const { return traced_.finding ? traced_ : survey_; }

  const Pass& survey() const { return survey_; }
  // Contract: the survey finished with no failure.
  std::optional<std::string> certificate_flaw(const Watchdog& watchdog);

 private:
  Plan survey_plan(Mode mode) const;
  bool limits_settle_it(const Watchdog& watchdog);
  void survey_all(const Watchdog& watchdog);
  bool short_look(const Watchdog& watchdog);
  void trace_again(const Watchdog& watchdog);
  void trace_shortest(Counting counting, std::uint32_t horizon, const Watchdog& watchdog,
                      std::uint64_t most_states);
  void shorten_under_limits(const Watchdog& watchdog);

  const Question& question_;
  const CheckOptions& options_;
  bool is_bot_;
  Explorer explorer_;
  Counting counting_;  // of the survey
  Pass survey_;
  Pass traced_;
  std::size_t short_looks_ = 0;
  std::optional<Trace> game_;
  bool is_shortest_ = false;
};

}  // namespace ouro::explore
