// Does the claim hold on every board? By induction, with Z3. No type of Z3's leaves this folder.
#pragma once

#include "ouro/common/question.hpp"
#include "ouro/runtime/limits.hpp"
#include "ouro/smt/policy.hpp"
#include "ouro/spec/rule_fields.hpp"

namespace ouro {

// What Conjecture::any_rules leaves open.
inline constexpr std::array kAnyRules{Rule::tail, Rule::growth, Rule::growth_rise, Rule::late_growth,
                                      Rule::start_length};

struct Conjecture {
  Policy subject;  // contract: no bot
  Claim claim{};
  Rules rules{};
  bool any_rules = false;              // either tail, any growth, on time or late, and any start length
  bool wrap = false;                   // without an arena: the plain boards wrap
  std::optional<Arena> arena{};        // one board, with the same rules; otherwise all
  std::optional<Tour> tour{};          // of that board, if the subject or the claim needs one
  bool alone = false;                  // the claim's own invariant must do, with no help from ours
  std::optional<Expression> boards{};  // without an arena: only the plain boards of these sizes

  bool needs_tour() const { return subject.needs_tour() || claim.needs_tour(); }
  bool needs_grid() const {
    return subject.expression.speaks_of_places() || claim.speaks_of_places() ||
           (!arena && !rules.snake.cells.empty());
  }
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
  Trace game;  // of that one move, or of none if the player resigns; checked by the reference rules
  Position before;
  Position after;
  std::string problem;
};

struct Proof {
  Verdict verdict = Verdict::unknown;
  std::string scope{};
  std::string invariant{};
  std::string odd_invariant{};         // for boards with two odd sides, if it is another
  bool leaves_out_odd_boards = false;  // the induction was tried on them too, in vain
  std::vector<Obligation> obligations{};
  std::vector<std::string> rests_on{};  // what is trusted beside Z3 and the encoding
  std::string reason{};                 // why it is unknown

  std::optional<Trace> counterexample{};  // replayed by the reference rules
  bool shortest = false;                  // on its board
  std::optional<Gap> gap{};
  std::vector<Board> exhausted{};  // boards on which `check` proved the claim after the induction had failed
  bool exhausted_on_zigzag = false;  // and on that tour only, where the scope has every tour
};

// Induction; if that fails, a search for a losing game; if there is none, the gap. On one board, an
// exhaustive search may stand in for the induction. Contract: the subject has no unknowns.
Proof prove(const Conjecture& conjecture, const Watchdog& watchdog);

// Is there a counterexample within `depth` moves? Never "proved". Throws InputError for a player that is
// not a tour player, a move rule or `cautious`.
Proof prove_bounded(const Question& question, int depth, const Watchdog& watchdog);

std::string z3_version();

}  // namespace ouro
