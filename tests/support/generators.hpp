// Random inputs for RapidCheck properties. Each shrinks towards small boards and the default rules.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "ouro/core/game.hpp"

namespace ouro::test {

// From `low` to `high` inclusive.
int any_int(int low, int high);
bool any_bool();
Dice any_dice();
// Of the tail, the growth and the start length.
Rules any_rules();
// Of every field in the table.
Rules any_real_rules();
// With walls and wrap. It may be disconnected.
Board any_board(int longest_side);
// One on which each cell has at least two neighbours.
Board any_board_without_dead_ends(int longest_side);
// No walls and an even side, so that it has a zig-zag tour.
Board any_even_board(int longest_side);

// Half of the time right beside the head, where fruit does most harm.
Cell hostile_fruit(const Game& game, Dice& dice);
// A random snake, of any length that a random walk can reach, with fruit and maybe growth owed.
Position any_position(const Board& board);

}  // namespace ouro::test
