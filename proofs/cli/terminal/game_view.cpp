#include "ouro/cli/terminal/game_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "ouro/cli/terminal/terminal.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/formats/drawing.hpp"
#include "ouro/runtime/limits.hpp"

namespace ouro::cli {
namespace {

using pages::Panel;
using pages::Window;

std::string paint_square(char symbol) {
  const std::string_view text(&symbol, 1);
  if (symbol == '.') return paint(Colour::faint, text);
  if (symbol == '*') return paint(Colour::yellow, text);
  if (symbol == '#') return std::string(text);
  return paint(symbol == '@' ? Colour::cyan : Colour::green, text);
}

// Each row is 2 * width + 1 columns wide.
std::vector<std::string> draw_rows(const Board& board, const Panel& panel, const Window& window) {
  const std::string squares = symbols(board, panel.position);
  std::vector<std::string> rows;
  for (int y = window.corner.y; y < window.corner.y + window.size.y; ++y) {
    std::string& row = rows.emplace_back();
    std::string gap = " ";
    for (int x = window.corner.x; x < window.corner.x + window.size.x; ++x) {
      const Cell cell = board.cell({x, y});
      row += (cell == panel.marked ? paint(Colour::red, "[") : gap) + paint_square(squares[cell.index]);
      gap = cell == panel.marked ? paint(Colour::red, "]") : " ";
    }
    row += gap;
  }
  return rows;
}

}  // namespace

std::string describe_failure(const Trace& game, const Replay& replayed) {
  const Breach& breach = *replayed.breach;
  if (game.claim->rule() && breach.clause != kNeverDies)
    return fmt::format("breaks the rule at move {}", grouped(breach.moves));
  if (game.claim->forbids_death()) {
    if (replayed.outcome == Outcome::circling) return "can circle for ever";
    if (replayed.outcome == Outcome::resigned)
      return replayed.moves == 0 ? "has no move at the start"
                                 : "has no move after " + counted(replayed.moves, "move");
    return (replayed.outcome == Outcome::starved ? "starves in " : "dies in ") +
           counted(breach.moves, "move");
  }
  if (game.claim->forbids_skipping()) return fmt::format("skips the fruit at move {}", grouped(breach.moves));
  return fmt::format("breaks {} {}",
                     game.claim->kind() == Claim::Kind::invariant ? "the invariant" : game.claim->name(),
                     breach.moves == 0 ? "at the start" : "in " + counted(breach.moves, "move"));
}

std::string draw_panels(const Board& board, const std::vector<Panel>& panels) {
  const Window window = pages::window_of(board, panels);
  std::string text;
  if (window.size != Point{board.width(), board.height()}) {
    text = fmt::format("Only the {}x{} squares from {} are shown.\n", window.size.x, window.size.y,
                       to_string(window.corner));
  }
  const auto drawn = static_cast<std::size_t>(window.size.x) * 2 + 1;
  std::size_t width = drawn + 2;
  for (const Panel& panel : panels) width = std::max(width, panel.caption.size() + 2);
  const std::size_t abreast = std::max<std::size_t>(1, (terminal_width() + 1) / width);
  for (std::size_t first = 0; first < panels.size(); first += abreast) {
    std::vector<std::string> lines(window.size.y + 1);
    for (std::size_t i = first; i < std::min(first + abreast, panels.size()); ++i) {
      lines[0] += fmt::format(" {:<{}}", panels[i].caption, width - 1);
      const std::vector<std::string> rows = draw_rows(board, panels[i], window);
      for (std::size_t y = 0; y < rows.size(); ++y) lines[y + 1] += rows[y] + std::string(width - drawn, ' ');
    }
    if (first > 0) text += '\n';
    for (const std::string& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string draw_game(const Trace& game) {
  const std::vector<Panel> panels = pages::panels_of(game);
  std::string text = panels.size() < game.moves.size()
                         ? "The end of a game of " + counted(game.moves.size(), "move") + ":\n"
                         : "";
  text += draw_panels(game.board, panels);
  if (game.board.area() > 32 * 32 || panels.size() == 1 || game.outcome == Outcome::won ||
      game.outcome == Outcome::starved)
    return text;
  return text + "\nThe last position, as --from reads it:\n" +
         write_drawing(game.board, game.rules, panels.back().position);
}

void watch_game(const Trace& game, double moves_per_second) {
  const Window whole{{0, 0}, {game.board.width(), game.board.height()}};
  replay(game, nullptr, [&](const Position& position, std::size_t moves) {
    if (interrupted()) throw Stopped("interrupted");
    const Panel panel = pages::panel_after(game, position, moves);
    if (output_is_terminal() && moves > 0) {
      std::this_thread::sleep_for(std::chrono::duration<double>(1 / moves_per_second));
      fmt::print("\x1b[{}A\x1b[J", game.board.height() + 1);
    }
    fmt::print(" length {}, {}\n{}\n", position.body.size(), panel.caption,
               fmt::join(draw_rows(game.board, panel, whole), "\n"));
    std::fflush(stdout);
  });
}

}  // namespace ouro::cli
