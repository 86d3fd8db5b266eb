// Does the claim hold on every board? By induction, with Z3. No type of Z3's leaves this folder.
#pragma once

#include "ouro/common/question.hpp"
#include "ouro/runtime/limits.hpp"

namespace ouro {

struct Conjecture {
  Identity subject;  // a built-in player or a budget
  Claim claim{};
  Rules rules{};
  bool any_rules = false;        // either tail, any growth and any start length, in place of `rules`
  bool wrap = false;             // without an arena: seek losing games on boards that wrap
  std::optional<Arena> arena{};  // one board, with the same rules; otherwise all
  std::optional<Tour> tour{};    // of that board, if the subject or the claim needs one
  bool alone = false;            // the claim's own invariant must do, with no help from ours
};

struct Obligation {
  std::string name;
  Verdict verdict;           // a failed step of an induction is no counterexample, so it is "unknown"
  std::string note{};        // why it is unknown
  std::string smtlib{};      // the query, if it was one
  bool satisfiable = false;  // the query passes by having a model, not by having none
};

// A position that meets the invariant and a move of the player's that spoils the proof. It need not be
// reachable.
struct Gap {
  Trace game;  // of that one move, checked by the reference rules
  Position before;
  Position after;
  std::string problem;
};

struct Proof {
  Verdict verdict = Verdict::unknown;
  std::string scope;
  std::string invariant;
  std::vector<Obligation> obligations;
  std::vector<std::string> rests_on;  // what is trusted beside Z3 and the encoding
  std::string reason;                 // why it is unknown

  std::optional<Trace> counterexample;  // replayed by the reference rules
  bool shortest = false;                // on its board
  std::optional<Gap> gap;
  std::vector<Board> exhausted;  // boards on which `check` proved the claim after the induction had failed
  bool exhausted_on_zigzag = false;  // and on that tour only, where the scope has every tour
};

// Induction; if that fails, a search for a losing game; if there is none, the gap.
Proof prove(const Conjecture& conjecture, const Watchdog& watchdog);

// Is there a counterexample within `depth` moves? Never "proved". Throws InputError for a player that is
// neither a tour player nor `cautious`.
Proof prove_bounded(const Question& question, int depth, const Watchdog& watchdog);

std::string z3_version();

}  // namespace ouro
