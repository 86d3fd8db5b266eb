#include "ouro/pages/strip.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ouro::pages {

void show_positions(const Trace& game, const std::function<bool(std::size_t)>& wanted,
                    const std::function<void(const Position&, std::size_t moves)>& spectator) {
  Game live(game.board, game.rules);
  live.load(game.start);
  auto fruit = game.fruit.begin();
  for (std::size_t moves = 0;; ++moves) {
    if (live.fruit() == kNoCell && fruit != game.fruit.end()) live.place_fruit(*fruit++);
    if (wanted(moves)) spectator(live.position(), moves);
    if (moves == game.moves.size() || live.step(game.moves[moves]) == Step::died) return;
  }
}

Panel panel_after(const Trace& game, const Position& position, std::size_t moves) {
  const bool loops = game.outcome == Outcome::circling;
  if (moves == game.moves.size())
    return {loops ? fmt::format("as at {}", game.loop_from + 1) : "end", position};
  const Direction move = game.moves[moves];
  Panel panel{fmt::format("{} {}{}", moves + 1, name(move), loops && moves == game.loop_from ? ", loop" : ""),
              position};
  if (game.outcome == Outcome::died && moves + 1 == game.moves.size()) {
    panel.caption += ", dies";
    panel.marked = game.board.neighbour(position.body.front(), steered(game.rules, position.heading, move));
    if (panel.marked == kNoCell) panel.marked = position.body.front();
  }
  return panel;
}

std::vector<Panel> panels_of(const Trace& game) {
  const std::size_t positions = game.moves.size() + (game.outcome == Outcome::died ? 0 : 1);
  const std::size_t first = positions > 12 ? positions - 8 : 0;
  std::vector<Panel> panels;
  show_positions(
      game,
      [&](std::size_t moves) {
        return moves >= first || (game.outcome == Outcome::circling && moves == game.loop_from);
      },
      [&](const Position& position, std::size_t moves) {
        panels.push_back(panel_after(game, position, moves));
      });
  return panels;
}

Window window_of(const Board& board, const std::vector<Panel>& panels) {
  constexpr int kLargest = 12;
  const Point size{std::min(board.width(), kLargest), std::min(board.height(), kLargest)};
  const Point at = board.point(panels.back().position.body.front());
  return {{std::clamp(at.x - size.x / 2, 0, board.width() - size.x),
           std::clamp(at.y - size.y / 2, 0, board.height() - size.y)},
          size};
}

}  // namespace ouro::pages
