// A rules file: JSON that stands for one rule set or many. docs/your-rules.md describes it.
#pragma once

#include "ouro/formats/json.hpp"

namespace ouro {

inline constexpr std::size_t kMaxRulesFileBytes = std::size_t{1} << 20U;
inline constexpr std::size_t kMaxRuleSets = 100'000;

struct RulesFile {
  std::vector<Rules> sets;  // each once, in the file's order; at least one
  bool wrap = false;        // the edges of the board join
};

// Throws InputError.
RulesFile read_rules_file(std::string_view text);

// A file that stands for exactly these sets. Contract: none comes twice.
std::string write_rules_file(const RulesFile& file);

}  // namespace ouro
