// Can hostile fruit break the claim? For boards too large to exhaust. Finding nothing proves nothing.
#pragma once

#include "ouro/common/question.hpp"
#include "ouro/runtime/limits.hpp"

namespace ouro {

struct HuntOptions {
  std::uint64_t seed = 1;
  Limits limits{};
  std::uint64_t most_moves = UINT64_MAX;  // a limit that, unlike time, is the same on every machine
};

struct HuntResult {
  std::optional<Trace> counterexample;  // shrunk, and replayed by the reference rules
  bool repeatable = false;              // a fresh player made the same moves again; a bot with dice need not
  std::optional<Trace> unconfirmed;  // lost by a bot's process that had played other games, and by no other
  bool saw_repeat = false;           // a bot came back to a position, which may or may not be a loop
  std::string reason;                // why it stopped without a counterexample
  std::uint64_t games = 0;
  std::uint64_t moves = 0;
  std::uint64_t finished = 0;  // games played to their end; most are cut short
  int longest_snake = 0;
};

// A seed fixes the result on any number of threads, unless a limit cuts it short. A limit ends the
// searching and the shrinking, but a game already lost is still confirmed. Throws BotFailure.
HuntResult hunt(const Question& question, const HuntOptions& options);

}  // namespace ouro
