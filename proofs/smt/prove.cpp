#include "ouro/smt/prove.hpp"

#include <algorithm>

#include "ouro/common/wording.hpp"
#include "ouro/smt/gap.hpp"
#include "ouro/smt/obligation.hpp"
#include "ouro/smt/theorems.hpp"
#include "ouro/smt/trials.hpp"

namespace ouro::smt {
namespace {

// With `any_rules`, a phrase of its own stands for each rule that is left open.
std::string rules_of(const Conjecture& conjecture) {
  const bool drawn = conjecture.arena && conjecture.arena->from;
  const Rules& rules = conjecture.rules;
  if (!conjecture.any_rules) return drawn ? describe_rules(*conjecture.arena) : describe(rules);
  std::string words = "either tail, any growth, on time or late";
  for (const RuleField& field : rule_fields()) {
    if (std::ranges::count(kAnyRules, field.rule) > 0 || (drawn && field.is_about_the_start())) continue;
    if (const std::string phrase = field.phrase(rules); !phrase.empty()) words += ", " + phrase;
  }
  if (drawn) return words + ", from the drawn position";
  return words + ", " +
         (rules.snake.cells.empty() ? "starts as one cell anywhere and grows to any length"
                                    : field_of(Rule::start_length).phrase(rules));
}

std::string scope_of(const Conjecture& conjecture, const std::string& boards) {
  return (conjecture.arena ? describe(conjecture.arena->board) : boards) + ", " + rules_of(conjecture) +
         ", every fruit placement";
}

void draw_gap(const Conjecture& conjecture, Proof& proof, const Watchdog& watchdog) {
  const bool has_invariant = conjecture.subject.kind != Policy::Kind::streets && !proof.invariant.empty();
  if (!has_invariant || proof.invariant.size() > kMaxExpressionLength) return;
  const Claim invariant = Claim::invariant(proof.invariant);
  const std::vector<Arena> arenas = trial_arenas(conjecture, conjecture.boards.has_value());
  int left = 6;
  for (const Arena& arena : arenas) {
    // A gap reads best on a board that is small but not cramped.
    const int cells = arena.board.cells();
    if (cells > 1024 || (cells < 16 && arenas.back().board.cells() >= 16)) continue;
    watchdog.report("looking for the gap on " + describe(arena.board));
    proof.gap = find_gap(question_on(conjecture, arena), invariant, watchdog);
    if (proof.gap || --left == 0) return;
  }
}

}  // namespace

Proof induction(const Conjecture& conjecture, const Watchdog& watchdog) {
  const Policy::Kind kind = conjecture.subject.kind;
  const Claim::Kind claim = conjecture.claim.kind();
  require(!conjecture.subject.identity.is_bot(), "Z3 cannot see inside a bot");
  require(!conjecture.arena || conjecture.arena->rules == conjecture.rules,
          "a conjecture has one set of rules");
  require(!conjecture.arena || conjecture.tour || !conjecture.needs_tour(),
          "a tour player's board has its tour");
  Proof proof;
  if (kind == Policy::Kind::budget || kind == Policy::Kind::rule) {
    proof = prove_policy(conjecture, watchdog);
  } else if (kind == Policy::Kind::streets &&
             (claim == Claim::Kind::cannot_lose || claim == Claim::Kind::never_dies)) {
    if (conjecture.boards)
      throw InputError("`streets` has one theorem for all its boards, so leave out --boards");
    proof = prove_streets(conjecture, watchdog);
  } else {
    proof.scope = conjecture.boards ? "every board without walls where `" + conjecture.boards->text + '`'
                                    : "every board";
    proof.reason = "ouro has no induction for this player and claim";
  }
  proof.scope = scope_of(conjecture, proof.scope);
  if (all_proved(proof.obligations)) {
    proof.verdict = Verdict::proved;
  } else if (proof.reason.empty()) {
    proof.reason = "the induction does not close";
  }
  return proof;
}

void settle(const Conjecture& conjecture, Proof& proof, const Watchdog& watchdog) {
  require_some_game(conjecture, watchdog);
  proof = induction(conjecture, watchdog);
  if (proof.verdict == Verdict::unknown) seek_counterexample(conjecture, proof, watchdog);
  if (proof.verdict != Verdict::unknown || !conjecture.arena || conjecture.alone || proof.exhausted.empty())
    return;
  proof = {.verdict = Verdict::proved,
           .scope = proof.scope,
           .obligations = {premise("holds in every reachable position, by exhaustive search", true)}};
}

}  // namespace ouro::smt

ouro::Proof ouro::prove(const Conjecture& conjecture, const Watchdog& watchdog) {
  const smt::Session session;
  Proof proof;
  proof.scope = smt::scope_of(conjecture, "every board");
  try {
    smt::settle(conjecture, proof, watchdog);
    if (proof.verdict == Verdict::unknown) smt::draw_gap(conjecture, proof, watchdog);
  } catch (const Stopped& stop) {
    // Why no induction was tried matters more than why the search for a losing game ended.
    const bool untried = proof.obligations.empty() && !proof.reason.empty();
    proof.reason = (untried ? proof.reason + "; " : "") + stop.what();
  }
  return proof;
}
