#include "ouro/cli/options/checkpoint_option.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <fstream>

#include "ouro/cli/terminal/file_claims.hpp"
#include "ouro/common/wording.hpp"

namespace ouro::cli {
namespace {

std::uint64_t checksum_of_file(const std::filesystem::path& path) {
  std::uint64_t sum = 0;
  std::string block(std::size_t{1} << 16U, '\0');
  for (std::ifstream file(path, std::ios::binary); file.read(block.data(), std::ssize(block)).gcount() > 0;)
    sum = Dice::scramble(sum) ^ checksum(std::string_view(block).substr(0, file.gcount()));
  return sum;
}

}  // namespace

CLI::Option* CheckpointOption::add_to(CLI::App& command) {
  return command
      .add_option("--checkpoint", folder_, "Save progress in this folder; the same command then resumes")
      ->type_name("DIR")
      ->group("Limits");
}

Checkpoint* CheckpointOption::open(const std::string& question) {
  return is_given() ? &checkpoint_.emplace(folder_, question) : nullptr;
}

void CheckpointOption::close(Report& report) {
  if (!checkpoint_) return;
  report.json["resumed"] = checkpoint_->was_resumed();
  if (checkpoint_->was_resumed()) report.add_line("resumed", "from the checkpoint in " + folder_);
  if (report.exit_code != exit_code(Verdict::unknown)) return checkpoint_->discard();
  const std::optional<std::string>& trouble = checkpoint_->trouble();
  if (trouble) report.json["checkpoint_error"] = *trouble;
  report.add_line("saved",
                  trouble ? "not to the end: " + *trouble + ". The same command goes on from the last save"
                          : "the same command goes on from here");
}

std::string question_text(std::string_view command, const Arena& arena, const std::vector<Rules>& rule_sets) {
  std::string rules;
  for (const Rules& set : rule_sets) rules += as_options(set) + ';';
  return fmt::format("the build of ouro: {}\nthe command: {}\nthe board: {}\nthe start: {} {}\na rule: {}\n",
                     checksum_of_file("/proc/self/exe"), command, dump(to_json(arena.board)),
                     arena.from ? dump(to_json(arena.board, *arena.from)) : "",
                     arena.from ? arena.from->meals : 0, rules);
}

std::string question_text(const Identity& subject, const Claim& claim, const std::optional<Tour>& tour) {
  std::string text = fmt::format("the player: {}\nthe claim: {}\nthe tour:", dump(describe(subject)),
                                 dump(claim.statement()));
  for (int i = 0; tour && i < tour->lap(); ++i) text += fmt::format(" {}", tour->at(i).index);
  text += '\n';
  for (const std::string& file : files_named_in(subject.text)) {
    if (std::filesystem::is_regular_file(file))
      text += fmt::format("the file {}: {}\n", file, checksum_of_file(file));
  }
  return text;
}

}  // namespace ouro::cli
