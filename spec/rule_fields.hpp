// The one table of the game's rules. It drives the command's options, JSON, the wording of a scope, a bot's
// environment and the tests' generator.
#pragma once

#include <initializer_list>
#include <span>

#include "ouro/core/rules.hpp"

namespace ouro {

// In the order of the table.
enum class Rule : std::uint8_t {
  tail,
  growth,
  growth_rise,
  late_growth,
  reverse,
  hunger,
  move_limit,
  win_meals,
  start_length,
  snake,
  heading
};

struct RuleField {
  // How JSON holds a value, and how the option takes it.
  enum class Kind : std::uint8_t { flag, number, name, expression, layout };

  Rule rule;
  std::string_view key;  // in JSON
  Kind kind;
  std::string_view value_name;  // in the option's help
  std::string_view help;
  std::vector<std::string_view> examples;  // the default first; every value, for a flag or a name
  int trace_format;                        // the first that has it

  // A value as it is typed; a flag is "true" or "false". `set` throws InputError, with a message that follows
  // the rule's name.
  std::string (*get)(const Rules&) = nullptr;
  void (*set)(Rules&, std::string_view) = nullptr;
  void (*copy)(Rules& to, const Rules& from) = nullptr;
  // For a scope, such as "solid tail". Empty if the other phrases leave nothing to say.
  std::string (*phrase)(const Rules&) = nullptr;

  // "--late-growth"
  std::string option() const;
  // "--growth 2". Contract: a flag is set.
  std::string as_option(const Rules& rules) const;
  bool is_default(const Rules& rules) const { return get(rules) == examples.front(); }
  // It says only how a game begins.
  bool is_about_the_start() const { return rule >= Rule::start_length; }
};

std::span<const RuleField> rule_fields();
inline const RuleField& field_of(Rule rule) { return rule_fields()[static_cast<std::size_t>(rule)]; }

// The rules that are not at their defaults, as options, each after a space: " --tail solid --late-growth".
std::string as_options(const Rules& rules);

// Each fast path and each theorem lists the rules that it takes into account, and asks this. If any other
// rule is not at its default, the answer is that rule as an option, such as "--hunger 15". So a rule that an
// engine has never heard of cannot be ignored.
std::optional<std::string> uncovered(const Rules& rules, std::initializer_list<Rule> covered);

// Throws InputError for rules that contradict each other.
void require_consistent(const Rules& rules);

}  // namespace ouro
