// A rules file: JSON that stands for one rule set or many. docs/your-rules.md describes it.
#pragma once

#include <span>

#include "ouro/formats/json.hpp"

namespace ouro {

inline constexpr std::size_t kMaxRulesFileBytes = std::size_t{1} << 20U;
inline constexpr std::size_t kMaxRuleSets = 100'000;

// Each rule set once, in the file's order; at least one. A rule that the file leaves out is as in `base`.
// Throws InputError.
std::vector<Rules> read_rules_file(std::string_view text, const Rules& base = {});

// A file that stands for exactly these. Contract: there is one, and none comes twice.
std::string write_rules_file(std::span<const Rules> rule_sets);

}  // namespace ouro
