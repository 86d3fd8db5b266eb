// What `ouro rules` says beside the rules file.
#pragma once

#include "ouro/infer/infer.hpp"

namespace ouro::cli {

// Taken before the log is used up.
struct LogSummary {
  explicit LogSummary(const EngineLog& log);

  std::string scope;
  std::string unit;  // what a misfit's number counts
  std::vector<std::pair<std::string, std::string>> notes;
  bool has_one_size = true;
  Integer longest_game = 0;  // these three are of moves that the snake survived
  Integer longest_fast = 0;
  Integer most_meals = 0;
};

// What is settled, what is left open and what would settle it. Or the line that cannot be explained.
std::string describe_finding(const infer::Finding& found, const LogSummary& log);

}  // namespace ouro::cli
