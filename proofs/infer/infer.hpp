// Which rules was this log played under?
#pragma once

#include "ouro/formats/engine_log.hpp"
#include "ouro/runtime/limits.hpp"
#include "ouro/spec/rule_fields.hpp"

namespace ouro::infer {

// The largest values that are tried.
inline constexpr Integer kMostGrowth = 64;  // and start length
inline constexpr Integer kMostRise = 16;

struct Finding {
  // Every rule set that fits, as far as a list can hold them. A limit on moves or meals is in it only if the
  // log cannot be explained without one. A fixed or free first heading is in it only if the log points to
  // it, since `any` covers its games.
  std::vector<Rules> rule_sets{};
  // Those that fit only with more such limits, as if one had run out just as the snake met its tail.
  std::vector<Rules> passed_over{};
  // Any larger value of these fits too, and the list has only the three smallest.
  std::set<Rule> unbounded{};
  // These were the same in so many games that chance is left out.
  std::set<Rule> taken_as_fixed{};
  // If no rule set fits: the first line that none explains.
  std::optional<Misfit> misfit{};

  // Otherwise the game's own rules may be missing from the list.
  bool is_complete() const { return !misfit && unbounded.empty(); }
};

// Throws Stopped; or InputError, if more rule sets fit than a rules file can hold.
Finding find_rules(EngineLog log, const Watchdog& watchdog);

}  // namespace ouro::infer
