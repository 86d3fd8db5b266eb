// The options that say where a report goes.
#pragma once

#include "ouro/cli/options/options.hpp"
#include "ouro/cli/reports/report.hpp"
#include "ouro/cli/terminal/files.hpp"

namespace ouro::cli {

class Outputs {
 public:
  void add_to(CLI::App& command);
  void add_json_to(CLI::App& command);  // for a command that shows no game
  void add_html_to(CLI::App& command);
  void add_watch_to(CLI::App& command);
  // Before the long work, so that an unwritable path is reported at once.
  void open();
  bool wants_game() const { return watch_ || trace_ || html_ || svg_; }
  bool wants_page() const { return html_.has_value(); }
  bool watches() const { return watch_; }
  bool wants_json() const { return json_; }
  // For a command's own output, after `open`: it may have standard output only if nothing else has.
  void reserve(const std::string& option, const std::string& path);
  // For a command's own writing, once it has its verdict. A failure is told after the report, not in place of
  // it.
  void attempt(const std::string& what, const std::function<void()>& write);
  // Explains a lost game, writes the files, then the report, and returns the exit code. The report goes to
  // standard error if standard output is taken or fails.
  int deliver(Report report);
  // If a bot breaks down instead, the game that led there is saved and drawn, and the error goes on its way.
  int deliver_unless_the_bot_fails(const std::function<Report()>& work);

 private:
  void write_files(const Report& report, const std::optional<Hindsight>& hindsight);
  std::string full_text(const Report& report) const;
  std::string replay_hint(const Report& report) const;

  bool json_ = false;
  bool watch_ = false;
  Integer speed_ = 0;
  std::string trace_path_, html_path_, svg_path_;
  std::optional<OutputFile> trace_, html_, svg_;
  std::string standard_output_owner_;  // an option
  std::vector<std::string> failures_;
  int failure_code_ = 0;
};

}  // namespace ouro::cli
