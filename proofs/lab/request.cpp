#include "ouro/lab/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <charconv>
#include <map>
#include <regex>

#include "ouro/core/contract.hpp"
#include "ouro/formats/json.hpp"
#include "ouro/runtime/shell_word.hpp"
#include "ouro/spec/rule_fields.hpp"

namespace ouro::lab {
namespace {

constexpr std::array<std::string_view, 7> kCommands{"check", "prove",      "hunt",       "play",
                                                    "feed",  "tour build", "tour verify"};
// It reads standard input alone, so it takes no limits.
constexpr std::string_view kVerify = "tour verify";

enum class Takes : std::uint8_t {
  nothing,
  text,   // never taken for a path
  board,  // each of these would take any other value for a path
  drawing,
  tour
};

const std::map<std::string, Takes>& allowed_options() {
  static const std::map<std::string, Takes> all = [] {
    std::map<std::string, Takes> options{
        {"board", Takes::board}, {"from", Takes::drawing}, {"tour", Takes::tour}};
    for (const char* flag : {"wrap", "odds", "certify", "alone", "any-rules", "hint"})
      options[flag] = Takes::nothing;
    for (const char* name :
         {"player", "budget", "allow",    "claim",      "invariant",     "obeys",     "boards", "seed",
          "depth",  "range",  "sizes",    "walls",      "games",         "max-moves", "fruit",  "piece",
          "method", "tiles",  "attempts", "population", "learning-rate", "time-limit"}) {
      options[name] = Takes::text;
    }
    for (const RuleField& field : rule_fields())
      options[field.option().substr(2)] = field.kind == RuleField::Kind::flag ? Takes::nothing : Takes::text;
    return options;
  }();
  return all;
}

bool suits(Takes takes, const std::string& value) {
  static const std::regex size(R"(\d{1,5}x\d{1,5})");
  if (takes == Takes::board) return value == "-" || (value.size() < 12 && std::regex_match(value, size));
  if (takes == Takes::drawing) return value == "-";
  if (takes == Takes::tour)
    return value == "zigzag" || value == "random" || value == "search" || value == "all";
  return true;
}

std::optional<std::string> read_value(const std::string& name, const Field& field) {
  const auto allowed = allowed_options().find(name);
  if (allowed == allowed_options().end()) throw InputError(fmt::format("the lab does not offer --{}", name));
  if (allowed->second == Takes::nothing) {
    if (!field.boolean()) field.fail("is a flag: give true, or leave it out");
    return std::nullopt;
  }
  const std::string& value = field.text();
  // After an empty value the command would take the next argument in its place.
  if (value.empty() || value.find('\0') != std::string::npos)
    throw InputError(fmt::format("--{} needs a value, with no null character", name));
  if (!suits(allowed->second, value)) {
    throw InputError(fmt::format("the lab does not offer --{} {}{}", name, shell_word(value),
                                 allowed->second == Takes::board ? "; give a size such as 6x6" : ""));
  }
  return value;
}

double read_seconds(const std::string& text) {
  double seconds = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seconds);
  const bool in_range = seconds >= 0 && seconds <= 1e9;  // not NaN
  if (error != std::errc{} || *end != '\0' || !in_range)
    throw InputError(fmt::format("--time-limit takes a number of seconds, not '{}'", text));
  return seconds;
}

}  // namespace

Request read_request(std::string_view text) {
  if (text.size() > kMaxRequestBytes)
    throw InputError(fmt::format("a request may have at most {} bytes", kMaxRequestBytes));
  const Json document = parse_json(text);
  const Field root(document);
  Request request{std::string(kCommands[root["command"].one_of(kCommands)])};
  const Field options = root["options"];
  if (!options.json().is_object()) options.fail("must be an object");
  for (const auto& [name, given] : options.json().items()) {
    std::optional<std::string> value = read_value(name, Field(given, "options." + name));
    if (name == "time-limit") {
      request.seconds = read_seconds(*value);
    } else {
      request.options.push_back({name, std::move(value)});
    }
  }
  if (root.has("input")) request.input = root["input"].text();
  return request;
}

std::vector<std::string> arguments_of(const Request& request, const Allowance& allowance) {
  std::vector<std::string> arguments;
  boost::split(arguments, request.command, boost::is_space());
  // Joined to its name, a value cannot pass for an option.
  for (const auto& [name, value] : request.options)
    arguments.push_back("--" + name + (value ? '=' + *value : ""));
  arguments.insert(arguments.end(), {"--json", fmt::format("--html=/dev/fd/{}", kPageDescriptor)});
  if (request.command == kVerify) {
    arguments.emplace_back("-");
    return arguments;
  }
  const double seconds = std::min(allowance.seconds, request.seconds.value_or(allowance.seconds));
  arguments.insert(arguments.end(), {fmt::format("--time-limit={}", seconds),
                                     fmt::format("--memory-limit={}M", allowance.mebibytes),
                                     fmt::format("--threads={}", allowance.threads)});
  return arguments;
}

std::string command_line(const Request& request) {
  std::string line;
  if (!request.input.empty()) {
    std::vector<std::string> rows;
    boost::split(rows, boost::trim_right_copy(request.input), boost::is_any_of("\n"));
    line = R"(printf '%s\n')";
    for (const std::string& row : rows) line += ' ' + shell_word(row);
    line += " | ";
  }
  line += "ouro " + request.command + (request.command == kVerify ? " -" : "");
  for (const auto& [name, value] : request.options) {
    line += " --" + name;
    if (value) line += (value->starts_with('-') && *value != "-" ? '=' : ' ') + shell_word(*value);
  }
  return request.seconds ? fmt::format("{} --time-limit {}", line, *request.seconds) : line;
}

std::vector<std::string> offered_commands() { return {kCommands.begin(), kCommands.end()}; }

std::vector<std::string> offered_options() {
  std::vector<std::string> names;
  for (const auto& option : allowed_options()) names.push_back(option.first);
  return names;
}

}  // namespace ouro::lab
