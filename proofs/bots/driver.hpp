// A user's Python or JavaScript function as a bot, run by a driver in drivers/ that ouro carries inside
// itself.
#pragma once

#include "ouro/bots/bot.hpp"

namespace ouro {

// Contract: the identity is of the kind python or node. `has_word` is the user's, that no state is hidden.
// Throws InputError unless its text is FILE:NAME, of a file that exists.
BotOptions driver_options(const Identity& identity, double patience, bool has_word);

}  // namespace ouro
