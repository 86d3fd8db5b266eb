// Does the claim hold in every game on this board? Decided by visiting every reachable position.
#pragma once

#include "ouro/common/question.hpp"
#include "ouro/runtime/checkpoint.hpp"
#include "ouro/runtime/crew.hpp"
#include "ouro/runtime/limits.hpp"

namespace ouro {

// How far what a bot has disclosed is tested, once the search has found no failure.
enum class BotTrial : std::uint8_t {
  full,   // takes at least two seconds, to catch dice that are seeded by the time
  quick,  // does not wait for the time to change
  none,   // and so gives no proof
};

// A check on several processes, and what that has cost so far.
struct Sharing {
  Crew& crew;
  std::string question;  // all but the rules, in any words, which must be the same on each rank

  std::uint64_t bytes_sent = 0;  // by the leader, to each other rank
  std::uint64_t bytes_received = 0;
  double busy_seconds = 0;     // of all ranks together
  double slowest_seconds = 0;  // of the slowest rank in each layer
};

struct CheckOptions {
  bool odds = false;     // explore everything, and work out the chances
  bool certify = false;  // recheck a proof with spec/ and the plain player
  Limits limits{};
  std::uint64_t most_positions = UINT64_MAX;  // a limit that, unlike time, is the same on every machine
  BotTrial trial = BotTrial::full;
  Checkpoint* checkpoint = nullptr;  // made for this question, under any rules
  Sharing* sharing = nullptr;        // on the leader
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

// What each other rank does, until the leader has finished.
void lend_a_hand(const Sharing& sharing, const std::function<Question(const Rules&)>& pose, Limits limits);

}  // namespace ouro
