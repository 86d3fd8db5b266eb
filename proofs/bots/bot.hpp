// A user's program as a player.
#pragma once

#include "ouro/common/question.hpp"
#include "ouro/runtime/limits.hpp"

namespace ouro {

// Each player that the subject makes is a new process, with the rules in OURO_TAIL and OURO_GROWTH. A bot
// that crashes, answers nonsense or is silent for `patience` seconds throws InputError; one that is waited
// for past the limits throws Stopped.
Subject bot_subject(const std::string& command, const Arena& arena, double patience, const Limits& limits);

}  // namespace ouro
