#include "ouro/cli/reports/outputs.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "ouro/cli/terminal/allocator.hpp"
#include "ouro/cli/terminal/file_claims.hpp"
#include "ouro/cli/terminal/game_view.hpp"
#include "ouro/cli/terminal/terminal.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/formats/trace_file.hpp"
#include "ouro/pages/page.hpp"

namespace ouro::cli {
namespace {

// The tail, the growth, and whatever else is not at its default. The start is in the picture.
std::string for_a_title(const Rules& rules) {
  std::vector<std::string> phrases;
  for (const RuleField& field : rule_fields()) {
    if (field.rule <= Rule::growth || (!field.is_default(rules) && !field.is_about_the_start()))
      phrases.push_back(field.phrase(rules));
  }
  std::erase(phrases, "");
  return fmt::format("{}", fmt::join(phrases, ", "));
}

}  // namespace
namespace {

// None for the gap in a proof, which is no game; nor at the memory limit, since the verdict matters more.
std::optional<Hindsight> hindsight_of(const Report& report) try {
  return report.game && !report.page.contains("gap") ? look_back(*report.game) : std::nullopt;
} catch (const std::bad_alloc&) {
  return std::nullopt;
}

Json page_of(const Report& report, const std::optional<Hindsight>& hindsight) {
  Json page = report.page;
  if (!report.game) return page;
  Trace game = *report.game;
  if (report.watched) game.claim = report.watched;
  Json& section = (page.contains("gap") ? page["gap"] : page)["game"] = pages::game_section(game);
  if (hindsight) section["hindsight"] = pages::hindsight_section(game, *hindsight);
  return page;
}

}  // namespace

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
  if (json_) reserve("--json", "-");
  for (const auto& [option, path, file] :
       {std::tuple("--trace", trace_path_, &trace_), std::tuple("--html", html_path_, &html_),
        std::tuple("--svg", svg_path_, &svg_)}) {
    if (path.empty()) continue;
    reserve(option, path);
    file->emplace(path);
  }
}

void Outputs::reserve(const std::string& option, const std::string& path) {
  if (!is_standard_output(path)) return;
  if (!standard_output_owner_.empty()) {
    throw InputError(fmt::format("{} and {} would both go to standard output; give {} a file of its own",
                                 standard_output_owner_, option, option));
  }
  if (watch_) throw InputError(fmt::format("--watch and {} would both go to standard output", option));
  standard_output_owner_ = option;
}

void Outputs::attempt(const std::string& what, const std::function<void()>& write) {
  const auto note = [&](const std::string& failure, int code) {
    failures_.push_back(failure);
    failure_code_ = std::max(failure_code_, code);
  };
  try {
    write();
  } catch (const InputError& error) {
    note(error.what(), kBadInput);
  } catch (const std::runtime_error& error) {
    note(fmt::format("cannot write {}: {}", what, error.what()), kBadInput);
  } catch (const std::bad_alloc&) {
    note(fmt::format("cannot write {}: {}", what, why_memory_ran_out()), kBadInput);
  } catch (const std::exception& bug) {
    note(fmt::format("internal error in writing {}, please report it: {}", what, bug.what()), kInternalError);
  }
}

void Outputs::write_files(const Report& report, const std::optional<Hindsight>& hindsight) {
  if (trace_ && report.game) attempt(trace_path_, [&] { trace_->write(dump(to_json(*report.game)) + '\n'); });
  if (html_) attempt(html_path_, [&] { html_->write(pages::write_page(page_of(report, hindsight))); });
  if (svg_ && report.game) {
    attempt(svg_path_, [&] {
      svg_->write(pages::write_svg_strip(
          *report.game,
          fmt::format("{} ({}, {})",
                      report.page.value("game_title", report.page["summary"].get<std::string>()),
                      describe(report.game->board), for_a_title(report.game->rules))));
    });
  }
  for (const std::string& path : {trace_path_, svg_path_}) {
    if (!path.empty() && !report.game)
      fmt::print(stderr, "There is no game to show, so {} was not written.\n", path);
  }
}

int Outputs::deliver(Report report) {
  clear_progress();
  const std::optional<Hindsight> hindsight = hindsight_of(report);
  if (hindsight) report.add_hindsight(*hindsight);
  write_files(report, hindsight);
  unbind_memory();
  if (watch_ && report.game) {
    const Integer usual = std::clamp<Integer>(std::ssize(report.game->moves) / 20, 3, 100);
    attempt("the animation",
            [&] { watch_game(*report.game, static_cast<double>(speed_ > 0 ? speed_ : usual)); });
  }
  bool said = false;
  attempt("the report", [&] {
    if (!json_ && !standard_output_owner_.empty()) return;
    OutputFile("-").write(json_ ? dump(report.json) + '\n' : full_text(report));
    said = true;
  });
  if (!said) std::fputs(report.text.c_str(), stderr);
  for (const std::string& failure : failures_) fmt::print(stderr, "ouro: {}\n", failure);
  return failures_.empty() ? report.exit_code : failure_code_;
}

int Outputs::deliver_unless_the_bot_fails(const std::function<Report()>& work) try {
  return deliver(work());
} catch (BotFailure& failure) {
  if (!failure.game) throw;
  failure.game->claim.reset();
  const std::string when = "after " + counted(failure.game->moves.size(), "move");
  Report report = Report::headed(Verdict::unknown, "error", "the bot broke down " + when,
                                 describe(failure.game->board), {});
  report.game = failure.game;
  clear_progress();
  write_files(report, std::nullopt);
  throw InputError(fmt::format("{}\n\nIt broke down {} of this game{}.\n\n{}{}", failure.what(), when,
                               trace_ ? "" : ", which --trace FILE would save", draw_game(*failure.game),
                               fmt::join(failures_, "\n")));
}

std::string Outputs::full_text(const Report& report) const {
  return report.is_counterexample ? report.text + '\n' + draw_game(*report.game) + replay_hint(report)
                                  : report.text;
}

std::string Outputs::replay_hint(const Report& report) const {
  const Identity& player = *report.game->player;
  const std::string bot =
      player.is_bot() ? fmt::format(" --{} {}", name(player.kind), shell_word(player.text)) : "";
  if (trace_ && trace_->is_stored() && failures_.empty())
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
