#include "ouro/cli/commands/commands.hpp"

#include "ouro/cli/reports/report.hpp"
#include "ouro/cli/terminal/allocator.hpp"
#include "ouro/cli/terminal/file_claims.hpp"
#include "ouro/cli/terminal/files.hpp"
#include "ouro/cli/terminal/last_words.hpp"
#include "ouro/cli/terminal/terminal.hpp"

namespace ouro::cli {
namespace {

bool was_given(const CLI::App& command, const std::string& name) {
  const CLI::Option* option = command.get_option_no_throw(name);
  return option != nullptr && *option;
}

std::string bare_unknown(const CLI::App& command, const std::string& reason) {
  if (!was_given(command, "--json")) return "unknown: " + reason + '\n';
  Json json{{"verdict", "unknown"}, {"scope", "nothing was settled"}, {"reason", reason}};
  if (const CLI::Option* claim = command.get_option_no_throw("--claim")) {
    json["claim"] = *claim ? claim->as<std::string>() : std::string(Claim().name());
    if (was_given(command, "--invariant")) json["claim"] = "invariant";
    if (was_given(command, "--obeys")) json["claim"] = "obeys";
  }
  if (command.get_name() == "check") json["states"] = nullptr;
  if (command.get_name() == "prove") json["obligations"] = Json::array();
  return dump(json) + '\n';
}

}  // namespace

void prepare_to_run(const CLI::App& command) {
  refuse_empty_values(command);
  for (const char* option : {"--bot", "--python", "--node"}) {
    if (!was_given(command, option)) continue;
    for (const std::string& text : command.get_option(option)->results()) note_inputs_named_in(text);
  }
  prepare_last_words(bare_unknown(command, kNoMemoryLeft), exit_code(Verdict::unknown));
  bind_memory_limit(command);
}

int give_up(const CLI::App& app, const std::string& reason) {
  unbind_memory();
  if (!app.get_subcommands().empty()) return give_up(*app.get_subcommands().front(), reason);
  clear_progress();
  OutputFile("-").write(bare_unknown(app, reason));
  return exit_code(Verdict::unknown);
}

}  // namespace ouro::cli
