// A user's program as a player.
#pragma once

#include "ouro/common/question.hpp"

namespace ouro {

struct BotOptions {
  std::string command;   // for the shell
  double patience = 10;  // seconds, for one answer
  // `none` on the user's word, and `shown` for a driver of ours. A hidden bot may still show its memory.
  MemoryKind stated = MemoryKind::hidden;
  // A driver's memory is long and often stays the same, so it is sent only when it changes. It follows the
  // request after a tab, if it differs from the last request's; and an answer in plain words keeps it. An
  // empty line is no answer, but renews the patience, since a driver runs a move once for each outcome of its
  // dice.
  bool is_driver = false;
  std::vector<std::string> environment{};  // NAME=VALUE, besides ouro's own and the rules
};

// Each player that the subject starts is a new process, with the rules in OURO_RULES.
Subject bot_subject(const Identity& identity, const Arena& arena, BotOptions options);

}  // namespace ouro
