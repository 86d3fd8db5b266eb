// Tests what a check assumes of a bot: that its answer depends on the position and the shown memory alone.
#pragma once

#include "ouro/explore/slice.hpp"

namespace ouro::explore {

// The search asks about positions in no game's order, which would hide a state that builds up during one.
// This plays whole games, adds their answers to the samples, and returns a game that breaks the claim.
std::optional<Trace> play_long_games(const Question& question, std::vector<Sample>& samples,
                                     const Watchdog& watchdog);

// Whether a fresh process gives these answers too. If not, that casts doubt on the bot.
bool answers_alike(const Question& question, const std::vector<Sample>& samples, const Watchdog& watchdog);

// Fresh processes are asked for the samples in another order. A position that gets two answers casts doubt on
// the bot.
//
// With `began`, when the search's first process started, each of these starts in a later second of the clock,
// since that is how programs seed their dice.
void test_consistency(const Question& question, std::vector<Sample> samples,
                      std::optional<std::chrono::system_clock::time_point> began, const Watchdog& watchdog);

}  // namespace ouro::explore
