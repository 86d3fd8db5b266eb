// A game as a row of small boards.
#pragma once

#include "ouro/spec/trace.hpp"

namespace ouro::pages {

struct Panel {
  std::string caption;
  Position position;
  Cell marked{};  // where the snake dies
};

// Shows the positions after the wanted numbers of moves, and passes the rest in constant time each. Contract:
// the game is legal.
void show_positions(const Trace& game, const std::function<bool(std::size_t)>& wanted,
                    const std::function<void(const Position&, std::size_t moves)>& spectator);

// A position, captioned with the move that follows it.
Panel panel_after(const Trace& game, const Position& position, std::size_t moves);
// The whole of a short game, or the end of a long one and the start of its loop. Contract: it is legal.
std::vector<Panel> panels_of(const Trace& game);

// The part of a large board that is drawn: the squares around the last panel's head.
struct Window {
  Point corner;
  Point size;
};
Window window_of(const Board& board, const std::vector<Panel>& panels);

// For slides.
std::string write_svg_strip(const Trace& game, std::string_view title);

}  // namespace ouro::pages
