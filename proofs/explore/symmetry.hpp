// When the search may let one position stand for its mirror images.
#pragma once

#include "ouro/common/question.hpp"

namespace ouro::explore {

// Whether the player, the claim and the rules all turn and flip with the board.
bool is_symmetric(const Question& question);

// Tries the subject's word on the positions of a few random games. Throws InputError if it fails.
void test_symmetry(const Question& question);

}  // namespace ouro::explore
