#include "ouro/cli/options/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <charconv>
#include <regex>

#include "ouro/cli/terminal/allocator.hpp"
#include "ouro/cli/terminal/mpirun.hpp"
#include "ouro/cli/terminal/terminal.hpp"
#include "ouro/spec/nearest.hpp"

namespace ouro::cli {
namespace {

template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, Number least, Number most,
                        const std::string& help, const std::function<void(Number)>& store) {
  const auto read = [=](const std::string& text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || *end != '\0' || !(value >= least && value <= most)) {
      throw InputError(fmt::format("{} takes a {}number from {} to {}, not '{}'", name,
                                   std::is_integral_v<Number> ? "whole " : "", least, most, text));
    }
    store(value);
  };
  return command.add_option_function<std::string>(name, read, help)
      ->type_name(std::is_integral_v<Number> ? "N" : "SECONDS");
}

CLI::Option* add_text(CLI::App& command, const std::string& name, std::optional<std::string>& value,
                      const std::string& help) {
  return command.add_option_function<std::string>(
      name, [&value](const std::string& text) { value = text; }, help);
}

std::uint64_t read_bytes(const std::string& text) {
  std::smatch parts;
  if (text.size() > 30 ||
      !std::regex_match(text, parts,
                        std::regex(R"((\d{1,15}(?:\.\d+)?) *(?:([kmgt])i?)?(b?))", std::regex::icase))) {
    throw InputError(fmt::format("--memory-limit takes a size such as 500M or 4G, not '{}'", text));
  }
  // A bare number is in MiB.
  const char unit = (parts.str(2) + parts.str(3) + 'm').front();
  const auto power = std::string_view("bkmgt").find(static_cast<char>(std::tolower(unit)));
  return static_cast<std::uint64_t>(std::min(std::stod(parts[1]) * std::pow(1024.0, power), 1e18));
}

std::uint64_t default_bytes() { return Limits().byte_count() / ranks_on_this_machine(); }

}  // namespace

CLI::Option* add_whole_number(CLI::App& command, const std::string& name, Integer& value, Integer least,
                              Integer most, const std::string& help) {
  return add_number<Integer>(command, name, least, most, help, [&value](Integer read) { value = read; });
}

CLI::Option* add_name(CLI::App& command, const std::string& option,
                      const std::vector<std::string_view>& names, const std::string& help,
                      const std::function<void(std::size_t)>& store) {
  const auto read = [=](const std::string& text) {
    const auto found = std::ranges::find(names, boost::to_lower_copy(text));
    if (found == names.end()) throw InputError(unknown_name(option, text, names));
    store(found - names.begin());
  };
  return command.add_option_function<std::string>(option, read, help)->type_name("NAME");
}

void add_seed(CLI::App& command, std::uint64_t& seed) {
  add_number<std::uint64_t>(command, "--seed", 0, UINT64_MAX, "Fixes everything left to chance (default 1)",
                            [&seed](std::uint64_t read) { seed = read; });
}

void refuse_empty_values(const CLI::App& command) {
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_expected_min() > 0 && std::ranges::count(option->results(), "") > 0)
      throw InputError(option->get_name() + " was given an empty value");
  }
}

void ClaimOptions::add_to(CLI::App& command) {
  CLI::Option* named = add_text(command, "--claim", name,
                                fmt::format("{} (the first is the default)", fmt::join(kClaimNames, ", ")));
  named->type_name("NAME")->group("Claim");
  add_text(command, "--invariant", invariant, "Your own claim about every unfinished position")
      ->type_name("EXPR")
      ->excludes(named)
      ->group("Claim");
  add_text(command, "--obeys", obeys,
           "Your own claim about every move: it is legal, and this rule is true of it")
      ->type_name("EXPR")
      ->excludes(named)
      ->excludes("--invariant")
      ->group("Claim");
}

Claim ClaimOptions::claim() const {
  if (!invariant && !obeys) return name ? Claim::named(boost::to_lower_copy(*name)) : Claim();
  try {
    return obeys ? Claim::obeys(*obeys) : Claim::invariant(*invariant);
  } catch (const InputError& error) {
    throw InputError(std::string(obeys ? "--obeys: " : "--invariant: ") + error.what());
  }
}

void bind_memory_limit(const CLI::App& command) {
  const CLI::Option* limit = command.get_option_no_throw("--memory-limit");
  bind_memory(limit != nullptr && *limit ? read_bytes(limit->as<std::string>()) : default_bytes());
}

void LimitOptions::add_to(CLI::App& command) {
  add_whole_number(command, "--threads", threads, 1, 1024, "Default: one for each core")->group("Limits");
  add_number<double>(command, "--time-limit", 0, 1e9, "Stop with \"unknown\" after this long",
                     [this](double read) { seconds = read; })
      ->group("Limits");
  add_text(command, "--memory-limit", memory, "Such as 500M or 4G (default: 60% of what is available)")
      ->type_name("SIZE")
      ->group("Limits");
}

Limits LimitOptions::limits() const {
  return {static_cast<int>(threads), seconds, memory ? read_bytes(*memory) : default_bytes(), &interrupted(),
          show_progress};
}

void SubjectOptions::add_stateless_to(CLI::App& command) {
  command.add_flag("--stateless", stateless, "Your word that the bot keeps no state that it does not show")
      ->group("Subject");
}

void SubjectOptions::add_to(CLI::App& command) {
  const auto add_list = [&](const char* name, std::vector<std::string>& values, const char* type,
                            const std::string& help) {
    return command.add_option(name, values, help)->type_name(type)->allow_extra_args(false)->group("Subject");
  };
  add_list("--player", players, "NAME", fmt::format("{}", fmt::join(player_choices(), ", ")))->delimiter(',');
  add_list("--budget", budgets, "EXPR", "A tour player that may jump this far along the tour");
  add_list("--allow", rules, "EXPR", "A player that may make any legal move of which this rule is true");
  add_list("--bot", bots, "COMMAND", "Your own program, started by the shell");
  add_list("--python", pythons, "FILE:NAME", "Your own Python function, or class with a method `move`");
  add_list("--node", nodes, "FILE:NAME", "The same in JavaScript");
  command.add_option("--tour", tour, "zigzag (default), random, search, or a file")
      ->type_name("TOUR")
      ->group("Subject");
  add_number<double>(command, "--bot-timeout", 0.001, 1e9,
                     "How long a bot may take over one answer (default 10)",
                     [this](double read) { bot_timeout = read; })
      ->group("Subject");
  add_seed(command, seed);
}

}  // namespace ouro::cli
