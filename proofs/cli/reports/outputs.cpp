#include "ouro/cli/reports/outputs.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <set>

#include "ouro/cli/terminal/game_view.hpp"
#include "ouro/cli/terminal/terminal.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/formats/trace_file.hpp"
#include "ouro/pages/page.hpp"

namespace ouro::cli {

void Outputs::add_watch_to(CLI::App& command) {
  CLI::Option* watch = command.add_flag("--watch", watch_, "Animate the game in the terminal");
  watch->excludes("--json")->group("Output");
  add_whole_number(command, "--speed", speed_, 1, 1'000'000, "Moves a second (default: by the game's length)")
      ->needs(watch)
      ->group("Output");
}

void Outputs::add_json_to(CLI::App& command) {
  command.add_flag("--json", json_, "Print one JSON object instead of the report")->group("Output");
}

void Outputs::add_to(CLI::App& command) {
  add_json_to(command);
  command.add_option("--trace", trace_path_, "Save the game shown")->type_name("FILE")->group("Output");
  command.add_option("--svg", svg_path_, "Draw the game as a strip of boards, for slides")
      ->type_name("FILE")
      ->group("Output");
  add_html_to(command);
}

void Outputs::add_html_to(CLI::App& command) {
  command.add_option("--html", html_path_, "Write one page that works offline")
      ->type_name("FILE")
      ->group("Output");
}

void Outputs::open() {
  std::set<std::filesystem::path> taken;
  if (json_) taken.insert("-");
  for (const auto& [path, file] :
       {std::tie(trace_path_, trace_), std::tie(html_path_, html_), std::tie(svg_path_, svg_)}) {
    if (path.empty()) continue;
    if (!taken.insert(std::filesystem::path(path).lexically_normal()).second) {
      throw InputError("two outputs would go to " + (path == "-" ? "standard output" : path));
    }
    file.emplace(path);
    file_on_standard_output_ = file_on_standard_output_ || path == "-";
  }
}

void Outputs::write_files(const Report& report) {
  if (html_) {
    Json page = report.page;
    if (report.game && !page.contains("gap")) page["game"] = pages::game_section(*report.game);
    html_->write(pages::write_page(page));
  }
  if (trace_ && report.game) trace_->write(dump(to_json(*report.game)) + '\n');
  if (svg_ && report.game) {
    svg_->write(pages::write_svg_strip(
        *report.game, fmt::format("{} ({}, {})", report.page["summary"].get<std::string>(),
                                  describe(report.game->board), describe(report.game->rules))));
  }
  for (const std::string& path : {trace_path_, svg_path_}) {
    if (!path.empty() && !report.game)
      fmt::print(stderr, "There is no game to show, so {} was not written.\n", path);
  }
}

int Outputs::deliver(const Report& report) {
  clear_progress();
  try {
    write_files(report);
  } catch (const InputError&) {
    // The verdict may have taken hours.
    if (!file_on_standard_output_ && !json_) OutputFile("-").write(report.text);
    throw;
  }
  if (file_on_standard_output_) return report.exit_code;
  if (watch_ && report.game) {
    const Integer usual = std::clamp<Integer>(std::ssize(report.game->moves) / 20, 3, 100);
    watch_game(*report.game, static_cast<double>(speed_ > 0 ? speed_ : usual));
  }
  if (json_) {
    OutputFile("-").write(dump(report.json) + '\n');
  } else {
    OutputFile("-").write(report.is_counterexample
                              ? report.text + '\n' + draw_game(*report.game) + replay_hint(report)
                              : report.text);
  }
  return report.exit_code;
}

std::string Outputs::replay_hint(const Report& report) const {
  const Identity& player = *report.game->player;
  const std::string bot = player.kind == Identity::Kind::bot ? " --bot " + shell_word(player.text) : "";
  if (trace_)
    return fmt::format("\nReplay it: {} replay {}{} --watch\n", program(), shell_word(trace_path_), bot);
  // Where the command is slow or impossible to repeat, a short game can travel in the hint itself.
  const std::string saved = dump(to_json(*report.game));
  const bool fits = saved.size() <= 1000 && saved.find('\\') == std::string::npos;  // echo may expand those
  if (fits && (seconds_running() > 1 || has_read_standard_input()))
    return fmt::format("\nReplay it: echo {} | {} replay -{} --watch\n", shell_word(saved), program(), bot);
  if (has_read_standard_input())
    return fmt::format("\nTo replay it, add --trace game.json; then: {} replay game.json{} --watch\n",
                       program(), bot);
  return fmt::format("\nReplay it: {} --json | {} replay -{} --watch\n", invocation(), program(), bot);
}

}  // namespace ouro::cli
