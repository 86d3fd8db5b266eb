#include <fmt/format.h>

#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/reports/report.hpp"
#include "ouro/cli/terminal/files.hpp"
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
    return "\nExit codes: 0 proved or done, 1 refuted, 2 bad input, 3 unknown.\n";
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

// A limit was reached outside any engine, as in the search for a tour.
int give_up(const CLI::App& app, const std::string& reason) {
  if (!app.get_subcommands().empty()) return give_up(*app.get_subcommands().front(), reason);
  clear_progress();
  Json json{{"verdict", "unknown"}, {"scope", "nothing was searched"}, {"reason", reason}};
  if (const CLI::Option* claim = app.get_option_no_throw("--claim")) {
    json["claim"] = *claim ? claim->as<std::string>() : std::string(Claim().name());
    if (app.count("--invariant") > 0) json["claim"] = "invariant";
  }
  if (app.get_name() == "check") json["states"] = nullptr;
  if (app.get_name() == "prove") json["obligations"] = Json::array();
  OutputFile("-").write((app.count("--json") > 0 ? dump(json) : "unknown: " + reason) + '\n');
  return exit_code(Verdict::unknown);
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
  add_replay_command(app, code);
  add_tour_command(app, code);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const Stopped& stop) {
    return give_up(app, stop.what());
  } catch (const std::bad_alloc&) {
    return give_up(app, "memory ran out");
  } catch (const CLI::ExtrasError&) {
    throw InputError(explain_stray_word(app));
  }
  if (app.get_subcommands().empty()) fmt::print("{}", app.help());
  return code;
}

int complain(const char* kind, const char* cause) {
  clear_progress();
  std::fprintf(stderr, "ouro: %s%s\n", kind, cause);
  return kBadInput;
}

}  // namespace
}  // namespace ouro::cli

int main(int argc, char** argv) {
  using namespace ouro;
  try {
    cli::catch_signals();
    cli::remember_invocation(argc, argv);
    return cli::run_command(argc, argv);
  } catch (const std::logic_error& bug) {
    return cli::complain("internal error, please report it: ", bug.what());
  } catch (const std::exception& error) {
    return cli::complain("", error.what());
  }
}
