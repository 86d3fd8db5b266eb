// A game in words and in small boards, for the terminal.
#pragma once

#include "ouro/explain/ending.hpp"
#include "ouro/pages/strip.hpp"

namespace ouro::cli {

// "dies in 8 moves". Contract: the replay has a breach.
std::string describe_failure(const Trace& game, const Replay& replayed);

// Side by side, as many to a row as fit. Of a large board, only the part around the last panel's head.
std::string draw_panels(const Board& board, const std::vector<pages::Panel>& panels);
// The whole of a short game or the end of a long one, then its last position in a form that --from reads.
// Contract of both: the game is legal.
std::string draw_game(const Trace& game);
// Animates it on a terminal. Elsewhere, prints every position.
void watch_game(const Trace& game, double moves_per_second);

}  // namespace ouro::cli
