#include <fmt/format.h>

#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/reports/report.hpp"
#include "ouro/cli/terminal/last_words.hpp"
#include "ouro/cli/terminal/terminal.hpp"
#include "ouro/runtime/limits.hpp"
#include "ouro/smt/prove.hpp"
#include "ouro/spec/nearest.hpp"

namespace ouro::cli {
namespace {

constexpr const char* kExamples =
    R"(  ouro check --player shortcut --board 6x6                 # every game on one board
  ouro check --bot 'python3 mine.py' --board 4x4           # your own program
  ouro prove --player sturdy --tail solid                  # every board
  ouro hunt --player shortcut --board 30x30 --tail solid   # a board too large to exhaust
)";

// CLI11 puts a footer last. Ours holds the examples, which come first.
class ExamplesFirst final : public CLI::Formatter {
 public:
  std::string make_description(const CLI::App* app) const override {
    return fmt::format("Examples:\n{}\n{}\n", app->get_footer(), app->get_description());
  }
  std::string make_footer(const CLI::App* /*app*/) const override {
    return "\nExit codes: 0 proved or done, 1 refuted, 2 bad input, 3 unknown, 4 internal error.\n";
  }
};

// The first word that no command or option claimed, with the name that was probably meant.
std::string explain_stray_word(const CLI::App& app) {
  if (app.remaining().empty()) return explain_stray_word(*app.get_subcommands().front());
  const std::string word = app.remaining().front();
  std::vector<std::string> names;
  if (word.starts_with('-')) {
    for (const CLI::Option* option : app.get_options()) {
      if (option->nonpositional()) names.push_back(option->get_name());
    }
  } else {
    for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  }
  if (names.empty()) return fmt::format("'{}' belongs to no option; quote a value that has spaces", word);
  return unknown_name(word.starts_with('-') ? "option" : "command", word,
                      std::vector<std::string_view>(names.begin(), names.end()));
}

int run_command(int argc, char** argv) {
  CLI::App app(
      "Settles whether a Snake player cannot lose: proves it, or shows the shortest game that breaks it.",
      "ouro");
  app.formatter(std::make_shared<ExamplesFirst>());
  app.footer(kExamples);
  app.set_version_flag("--version", "ouro " OURO_VERSION ", Z3 " + z3_version());
  app.require_subcommand(0, 1);
  int code = 0;
  add_check_command(app, code);
  add_prove_command(app, code);
  add_hunt_command(app, code);
  add_play_command(app, code);
  add_solve_command(app, code);
  add_rules_command(app, code);
  add_replay_command(app, code);
  add_feed_command(app, code);
  add_tour_command(app, code);
  add_lab_command(app, code);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const Stopped& stop) {
    return give_up(app, stop.what());
  } catch (const CLI::ExtrasError&) {
    throw InputError(explain_stray_word(app));
  } catch (const std::bad_alloc&) {
    return give_up(app, why_memory_ran_out());
  } catch (const InputError&) {
    throw;
  } catch (...) {
    // Z3 and the system have other ways to say that memory ran out.
    if (!memory_was_refused()) throw;
    return give_up(app, why_memory_ran_out());
  }
  if (app.get_subcommands().empty()) fmt::print("{}", app.help());
  return code;
}

int complain(int code, const char* cause) {
  clear_progress();
  std::fprintf(stderr, "ouro: %s%s\n", code == kInternalError ? "internal error, please report it: " : "",
               cause);
  return code;
}

}  // namespace
}  // namespace ouro::cli

int main(int argc, char** argv) {
  using namespace ouro;
  try {
    cli::prepare_last_words("", cli::exit_code(Verdict::unknown));
    cli::catch_signals();
    cli::remember_invocation(argc, argv);
    return cli::run_command(argc, argv);
  } catch (const std::bad_alloc&) {
    return cli::complain(cli::exit_code(Verdict::unknown), kNoMemoryLeft);
  } catch (const std::runtime_error& error) {  // the input, the usage, a bot or the system
    return cli::complain(cli::kBadInput, error.what());
  } catch (const std::exception& bug) {
    return cli::complain(cli::kInternalError, bug.what());
  }
}
