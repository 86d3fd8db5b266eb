// Does the claim hold in every game on this board? Decided by visiting every reachable position.
#pragma once

#include "ouro/common/question.hpp"
#include "ouro/runtime/limits.hpp"

namespace ouro {

struct CheckOptions {
  bool odds = false;     // explore everything, and work out the chances
  bool certify = false;  // recheck a proof with spec/ and the plain player
  Limits limits{};
  std::uint64_t most_positions = UINT64_MAX;  // a limit that, unlike time, is the same on every machine
  bool waits_out_the_clock =
      true;  // spend up to two seconds to catch a bot whose dice are seeded by the time
};

// With starts, fruit and the player's choices all uniform.
struct Odds {
  double loss_chance = 0;                // of death or circling for ever
  std::optional<double> expected_moves;  // to a win or a death; none if circling has a chance
  std::optional<Integer> longest_win;    // none if no game is won, or a win can take any number of moves
  bool wins_without_bound = false;       // which tells those two apart
};

struct CheckResult {
  Verdict verdict = Verdict::unknown;
  std::string reason;                   // why it is unknown
  std::uint64_t explored = 0;           // positions, however far the search got
  std::optional<std::uint64_t> states;  // all the reachable positions, if it reached them all
  std::optional<Odds> odds;
  bool certified = false;

  std::optional<Trace> counterexample;  // replayed by the reference rules
  bool shortest = false;                // no game breaks the claim sooner; never said of a loop
  std::optional<Trace>
      unconfirmed;  // of a bot: a failure that a fresh process did not repeat, or a hidden one's loop
  bool luck_can_leave = false;  // of a loop: some choice of the player's leads out of it
};

// The result does not depend on the number of threads. A limit ends the search, but a failure already seen is
// still rebuilt. Throws InputError if an expression overflows, and BotFailure.
CheckResult check(const Question& question, const CheckOptions& options = {});

}  // namespace ouro
