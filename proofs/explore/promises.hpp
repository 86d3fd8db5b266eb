// Tests what a subject has declared of itself, on which the search will rely.
#pragma once

#include "ouro/common/question.hpp"

namespace ouro::explore {

// Whether the player, the claim and the rules all turn and flip with the board.
bool is_symmetric(const Question& question);

// Tries `symmetric` and `nearsighted` on the positions of a few random games. Throws InputError if one fails.
void test_promises(const Question& question);

}  // namespace ouro::explore
