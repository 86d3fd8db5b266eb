// A user's program as a player.
#pragma once

#include "ouro/common/question.hpp"

namespace ouro {

struct BotOptions {
  std::string command;   // for the shell
  double patience = 10;  // seconds, for one answer
  // `none` on the user's word, and `shown` for a driver of ours. A hidden bot may still show its memory.
  MemoryKind stated = MemoryKind::hidden;
};

// Each player that the subject starts is a new process, with the rules in OURO_RULES.
Subject bot_subject(const Identity& identity, const Arena& arena, const BotOptions& options);

}  // namespace ouro
