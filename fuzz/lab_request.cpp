// Any text is a request to the lab or an InputError. No request that is read names a file, starts a bot or
// lifts a limit. No text that names another site passes for a Host of this machine.
#include <algorithm>
#include <regex>

#include "ouro/fuzzing/bytes.hpp"
#include "ouro/lab/hosts.hpp"
#include "ouro/lab/request.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ouro;
  const std::string text(fuzz::as_text(data, size));
  static const lab::Hosts hosts("127.0.0.1", "machine");
  static const std::regex local(R"((localhost|127(\.\d+){3}|\[[\da-f:.]+\])(:\d+)?)", std::regex::icase);
  require(!hosts.admits(text) || std::regex_match(text, local), "only this machine is admitted");

  lab::Request request;
  try {
    request = lab::read_request(text);
  } catch (const InputError&) {
    return 0;
  }
  static const std::regex harmless_path(
      R"(--board=(-|\d+x\d+)|--from=-|--tour=(zigzag|random|search|all)|--html=/dev/fd/3)");
  constexpr std::array kTakePaths{"--board",  "--from",  "--tour",  "--html", "--bot",
                                  "--python", "--node",  "--trace", "--svg",  "--csv",
                                  "--smtlib", "--graph", "--out",   "--rules"};
  const std::vector<std::string> arguments = lab::arguments_of(request, {.seconds = 5});
  for (const std::string& argument : arguments) {
    const std::string option = argument.substr(0, argument.find('='));
    require(argument.find('\0') == std::string::npos && argument != option + '=',
            "an argument arrives whole");
    require(
        option.starts_with("--") || argument == "-" || request.command.find(argument) != std::string::npos,
        "no value stands alone");
    require(std::ranges::count(kTakePaths, option) == 0 || std::regex_match(argument, harmless_path),
            "no file or program is named");
    require(option != "--time-limit" || std::strtod(&argument[option.size() + 1], nullptr) <= 5,
            "the time limit holds");
    require(option != "--memory-limit" || argument == "--memory-limit=1024M", "the memory limit holds");
  }
  require(lab::command_line(request).find("ouro " + request.command) != std::string::npos, "it can be shown");
  return 0;
}
