// The rules, written naively from coordinates. They share no logic with core's Game, and have the last word.
#pragma once

#include <optional>
#include <string>

#include "ouro/spec/long_position.hpp"

namespace ouro::reference {

// None for a wall or the edge.
std::optional<Cell> target(const Board& board, Cell from, Direction move);

// In these templates, P is a Position or a LongPosition.

// Neither wall nor body. The fruit's cell is free.
template <class P = Position>
bool is_free(const Board& board, const P& position, Cell cell);
std::vector<Cell> free_cells(const Board& board, const Position& position);

// A move that is ignored is not legal, though it need not kill.
template <class P = Position>
bool is_legal(const Board& board, const Rules& rules, const P& position, Direction move);
// The move that is made when this one is asked for.
template <class P = Position>
Direction move_made(const Rules& rules, const P& position, Direction move);

// A fatal move changes nothing. A meal leaves no fruit. The limits on moves are left out.
template <class P>
Step step(const Board& board, const Rules& rules, P& position, Direction move);
// The same with those limits. A move that starves the snake is made.
template <class P>
Step step(const Board& board, const Rules& rules, P& position, Clock& clock, Direction move);

// The position with each possible fruit, or just itself if it has one.
std::vector<Position> with_fruit(const Board& board, const Position& position);

// The snake with each heading that it may have at the start, or with none if the rules have no headings.
std::vector<Position> with_headings(const Board& board, const Rules& rules, Position snake);

// The snakes that a game may begin with, before their first fruit unless the arena places it. Throws
// UnplayableBoard if a laid-out snake does not fit.
std::vector<Position> first_snakes(const Arena& arena);
// Those of one cell, on this cell.
std::vector<Position> first_snakes_of_one_cell(const Arena& arena, Cell head);

// Why this is no position on the board, if it is none.
std::optional<std::string> flaw(const Board& board, const Position& position);
// Or none of an unfinished game under these rules.
std::optional<std::string> flaw(const Board& board, const Rules& rules, const Position& position);

}  // namespace ouro::reference
