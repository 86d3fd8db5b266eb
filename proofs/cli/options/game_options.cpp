// Turns the game's options into an arena.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <regex>

#include "ouro/cli/options/options.hpp"
#include "ouro/cli/terminal/files.hpp"
#include "ouro/cli/terminal/terminal.hpp"
#include "ouro/formats/drawing.hpp"
#include "ouro/spec/reference.hpp"

namespace ouro::cli {
namespace {

constexpr std::size_t kMaxDrawingBytes = 8 * kMiB;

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

}  // namespace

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
  add_rules_to(command);
  const auto start_from = [this](const std::string& path) {
    from = path;
    given_.insert(Rule::snake);
  };
  command.add_option_function<std::string>("--from", start_from, "Start from this drawn position only")
      ->type_name("FILE")
      ->excludes("--start-length", "--snake")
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
  return under_rules({drawing.board, {}, drawing.position}, rules);
}

Arena under_rules(Arena arena, const Rules& rules) {
  arena.rules = rules;
  if (!arena.from) return arena;
  if (const auto flaw = reference::flaw(arena.board, rules, reference::first_snakes(arena).front()))
    throw InputError("--from: " + *flaw);
  return arena;
}

std::string GameOptions::board_flags() const {
  return (from.empty() ? " --board " + shell_word(board) : " --from " + shell_word(from)) +
         (wrap ? " --wrap" : "");
}

}  // namespace ouro::cli
