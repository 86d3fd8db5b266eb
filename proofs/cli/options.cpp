#include "ouro/cli/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <regex>

#include "ouro/cli/files.hpp"
#include "ouro/cli/terminal.hpp"
#include "ouro/formats/drawing.hpp"
#include "ouro/spec/nearest.hpp"
#include "ouro/spec/reference.hpp"

namespace ouro::cli {
namespace {

constexpr std::size_t kMaxDrawingBytes = 8 * kMiB;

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

Drawing load_drawing(const std::string& path, bool wrap) {
  return parse_file(path, kMaxDrawingBytes, [&](std::string_view text) { return read_drawing(text, wrap); });
}

Board load_board(const std::string& text, bool wrap) {
  if (const std::optional<Point> size = read_size(text)) return {size->x, size->y, wrap};
  if (text != "-" && !std::filesystem::exists(text)) {
    throw InputError(
        fmt::format("--board takes a size such as 6x6 or a file with a drawing; '{}' is neither", text));
  }
  return load_drawing(text, wrap).board;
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

}  // namespace

CLI::Option* add_whole_number(CLI::App& command, const std::string& name, Integer& value, Integer least,
                              Integer most, const std::string& help) {
  return add_number<Integer>(command, name, least, most, help, [&value](Integer read) { value = read; });
}

CLI::Option* add_name(CLI::App& command, const std::string& option,
                      const std::vector<std::string_view>& names, const std::string& help,
                      const std::function<void(std::size_t)>& store) {
  const auto read = [=](const std::string& text) {
    const auto found = std::ranges::find(names, CLI::detail::to_lower(text));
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

std::optional<Point> read_size(std::string_view text) {
  std::match_results<std::string_view::const_iterator> parts;
  if (text.size() > 60 ||
      !std::regex_match(text.begin(), text.end(), parts, std::regex(R"( *(\d+) *(?:[xX*]|×) *(\d+) *)"))) {
    return std::nullopt;
  }
  // Too large for any command either way, so its own limit can speak.
  const auto side = [&](int i) { return static_cast<int>(std::min(std::stod(parts[i]), 1e9)); };
  return Point{side(1), side(2)};
}

void GameOptions::add_board_to(CLI::App& command) {
  command.add_option("--board", board, "A size such as 6x6, or a drawing with walls (- for standard input)")
      ->type_name("WxH|FILE")
      ->group("Game");
  command.add_flag("--wrap", wrap, "Opposite edges join")->group("Game");
}

void GameOptions::add_to(CLI::App& command) {
  add_board_to(command);
  add_name(command, "--tail", {kTailNames.begin(), kTailNames.end()},
           "open (default): the head may follow the tail closely; solid: that kills",
           [this](std::size_t index) { rules.tail = static_cast<Tail>(index); })
      ->type_name("open|solid")
      ->group("Game");
  add_whole_number(command, "--growth", rules.growth, 1, kMaxGrowth,
                   "Cells gained for each fruit (default 1)")
      ->group("Game");
  add_whole_number(command, "--growth-rise", rules.growth_rise, 0, kMaxGrowth,
                   "Each fruit is worth this much more than the last (default 0)")
      ->group("Game");
  CLI::Option* length = add_whole_number(command, "--start-length", rules.start_length, 1, kMaxGrowth,
                                         "Start as one cell that grows to this length (default 1)");
  length->group("Game");
  command.add_option("--from", from, "Start from this drawn position only")
      ->type_name("FILE")
      ->excludes(length)
      ->group("Game");
}

Arena GameOptions::arena() const {
  if (!has_board()) throw InputError("give a board, such as --board 6x6");
  if (from.empty()) return {load_board(board, wrap), rules};
  const std::optional<Board> stated =
      board.empty() || board == from ? std::nullopt : std::optional(load_board(board, wrap));
  const Drawing drawing = load_drawing(from, wrap || (stated && stated->wraps()));
  if (!drawing.position) throw InputError(from + ": --from needs a snake; draw its head as @");
  if (const auto flaw = reference::flaw(drawing.board, *drawing.position))
    throw InputError(from + ": " + *flaw);
  if (stated && (stated->width() != drawing.board.width() || stated->height() != drawing.board.height() ||
                 (!read_size(board) && stated->walls() != drawing.board.walls()))) {
    throw InputError("--board and --from show different boards; --from alone is enough");
  }
  Arena arena{drawing.board, rules, drawing.position};
  // So that its first fruit is worth --growth.
  if (rules.growth_rise > 0) arena.rules.start_length = std::ssize(arena.from->body) + arena.from->pending;
  return arena;
}

std::string GameOptions::rule_flags() const {
  return std::string(rules.tail == Tail::solid ? " --tail solid" : "") +
         (rules.growth > 1 ? fmt::format(" --growth {}", rules.growth) : "") +
         (rules.growth_rise > 0 ? fmt::format(" --growth-rise {}", rules.growth_rise) : "") +
         (rules.start_length > 1 ? fmt::format(" --start-length {}", rules.start_length) : "");
}

std::string GameOptions::board_flags() const {
  return (from.empty() ? " --board " + shell_word(board) : " --from " + shell_word(from)) +
         (wrap ? " --wrap" : "");
}

void ClaimOptions::add_to(CLI::App& command) {
  CLI::Option* named = add_text(command, "--claim", name,
                                fmt::format("{} (the first is the default)", fmt::join(kClaimNames, ", ")));
  named->type_name("NAME")->group("Claim");
  add_text(command, "--invariant", invariant, "Your own claim about every unfinished position")
      ->type_name("EXPR")
      ->excludes(named)
      ->group("Claim");
}

Claim ClaimOptions::claim() const {
  if (!invariant) return name ? Claim::named(CLI::detail::to_lower(*name)) : Claim();
  try {
    return Claim::invariant(*invariant);
  } catch (const InputError& error) {
    throw InputError(std::string("--invariant: ") + error.what());
  }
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
  return {static_cast<int>(threads), seconds, memory ? std::optional(read_bytes(*memory)) : std::nullopt,
          &interrupted(), show_progress};
}

void SubjectOptions::add_to(CLI::App& command) {
  const auto add_list = [&](const char* name, std::vector<std::string>& values, const char* type,
                            const std::string& help) {
    return command.add_option(name, values, help)->type_name(type)->allow_extra_args(false)->group("Subject");
  };
  add_list("--player", players, "NAME", fmt::format("{}", fmt::join(player_choices(), ", ")))->delimiter(',');
  add_list("--budget", budgets, "EXPR", "A tour player that may jump this far along the tour");
  add_list("--bot", bots, "COMMAND", "Your own program, started by the shell");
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
