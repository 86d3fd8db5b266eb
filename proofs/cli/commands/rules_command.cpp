#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/reports/report.hpp"
#include "ouro/cli/reports/rules_report.hpp"
#include "ouro/cli/terminal/files.hpp"
#include "ouro/formats/rules_file.hpp"

namespace ouro::cli {
namespace {

class RulesCommand {
 public:
  void declare(CLI::App& app) {
    app.add_option("log", path_,
                   "Lines of JSON from your engine, or a twanvl/snake log (- for standard input)")
        ->required()
        ->type_name("LOG");
    limits_.add_to(app);
  }

  int run() const {
    EngineLog log = parse_file(path_, kMaxLogBytes, read_engine_log);
    const LogSummary summary(log);
    const bool wrap = log.wraps();
    const infer::Finding found = infer::find_rules(std::move(log), Watchdog(limits_.limits()));
    if (found.is_complete()) OutputFile("-").write(write_rules_file({found.rule_sets, wrap}));
    std::fputs(describe_finding(found, summary).c_str(), stderr);
    if (found.misfit) return exit_code(Verdict::refuted);
    return exit_code(found.is_complete() ? Verdict::proved : Verdict::unknown);
  }

 private:
  std::string path_;
  LimitOptions limits_;
};

}  // namespace

void add_rules_command(CLI::App& app, int& exit_code) {
  add_command<RulesCommand>(app, exit_code, "rules", "Which rules does my own game follow?",
                            R"(  ouro rules games.log > rules.json
  ouro check --rules rules.json --board 6x6 --bot ./mybot
)");
}

}  // namespace ouro::cli
