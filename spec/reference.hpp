// The rules, written naively from coordinates. They share no logic with core's Game, and have the last word.
#pragma once

#include <optional>
#include <string>

#include "ouro/core/rules.hpp"

namespace ouro::reference {

// None for a wall or the edge.
std::optional<Cell> target(const Board& board, Cell from, Direction move);

// Neither wall nor body. The fruit's cell is free.
bool is_free(const Board& board, const Position& position, Cell cell);
std::vector<Cell> free_cells(const Board& board, const Position& position);

bool is_legal(const Board& board, const Rules& rules, const Position& position, Direction move);

// A fatal move changes nothing. A meal leaves no fruit.
Step step(const Board& board, const Rules& rules, Position& position, Direction move);

// The position with each possible fruit, or just itself if it has one.
std::vector<Position> with_fruit(const Board& board, const Position& position);

// The snakes that a game may begin with, before their first fruit unless the arena places it.
std::vector<Position> first_snakes(const Arena& arena);

// Why this is no position on the board, if it is none.
std::optional<std::string> flaw(const Board& board, const Position& position);

}  // namespace ouro::reference
