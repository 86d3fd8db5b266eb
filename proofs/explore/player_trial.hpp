// Tests that a user's player in C++ keeps its state where the search can see it.
#pragma once

#include "ouro/common/question.hpp"

namespace ouro::explore {

// Plays random games, then asks a fresh player about their moves from last to first. Throws InputError if an
// answer differs.
void test_for_hidden_state(const Question& question, const Watchdog& watchdog);

}  // namespace ouro::explore
