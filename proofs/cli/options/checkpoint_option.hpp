// --checkpoint DIR
#pragma once

#include "ouro/cli/options/options.hpp"
#include "ouro/cli/reports/report.hpp"
#include "ouro/runtime/checkpoint.hpp"

namespace ouro::cli {

class CheckpointOption {
 public:
  CLI::Option* add_to(CLI::App& command);
  bool is_given() const { return !folder_.empty(); }
  // Null unless it is given.
  Checkpoint* open(const std::string& question);
  // Says in the report whether the run was resumed, and deletes what a settled question no longer needs.
  void close(Report& report);

 private:
  std::string folder_;
  std::optional<Checkpoint> checkpoint_;
};

// What a run depends on, a line for each thing, this build of ouro first.
std::string question_text(std::string_view command, const Arena& arena, const std::vector<Rules>& rule_sets);
// The lines to add for a subject. A bot's program is known by the files that its command names.
std::string question_text(const Identity& subject, const Claim& claim, const std::optional<Tour>& tour);

}  // namespace ouro::cli
