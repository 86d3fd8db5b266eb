#include "ouro/smt/prove.hpp"

#include "ouro/common/catalogue.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/explore/board_search.hpp"
#include "ouro/smt/board_model.hpp"
#include "ouro/smt/gap.hpp"
#include "ouro/smt/obligation.hpp"
#include "ouro/smt/theorems.hpp"
#include "ouro/spec/rule_fields.hpp"
#include "ouro/tours/list.hpp"

namespace ouro::smt {
namespace {

std::optional<std::string> beyond_the_models(const Rules& rules) {
  return uncovered(rules, {Rule::tail, Rule::growth, Rule::growth_rise, Rule::start_length});
}

bool uses_tour(const Conjecture& conjecture) {
  return follows_tour(conjecture.subject) || conjecture.claim.needs_tour();
}

// Where to look when a proof fails, smallest first.
std::vector<Arena> trial_arenas(const Conjecture& conjecture) {
  std::vector<Board> boards;
  if (conjecture.arena) boards.push_back(conjecture.arena->board);
  for (const Point size : std::array<Point, 11>{
           {{2, 2}, {3, 2}, {3, 3}, {4, 3}, {4, 4}, {6, 4}, {6, 6}, {8, 8}, {10, 10}, {16, 16}, {30, 30}}}) {
    const bool lacks_tour = size.x * size.y % 2 == 1 && uses_tour(conjecture);
    if (!conjecture.arena && !lacks_tour) boards.emplace_back(size.x, size.y, conjecture.wrap);
  }
  std::vector<Rules> rule_sets{conjecture.rules};
  if (conjecture.any_rules)
    rule_sets = {{}, {Tail::solid}, {Tail::open, 2}, {Tail::open, 1, 3}, {Tail::solid, 4, 3}};
  std::vector<Arena> arenas;
  for (const Board& board : boards) {
    for (const Rules& rules : rule_sets)
      arenas.push_back({board, rules, conjecture.arena ? conjecture.arena->from : std::nullopt});
  }
  return arenas;
}

std::string scope_of(const Conjecture& conjecture, const std::string& boards) {
  if (conjecture.arena && !conjecture.any_rules) return describe(*conjecture.arena);
  const bool drawn = conjecture.arena && conjecture.arena->from;
  const std::string any =
      drawn ? "either tail, any growth"
            : "either tail, any growth, starts as one cell anywhere and grows to any length";
  return (conjecture.arena ? describe(conjecture.arena->board) : boards) + ", " +
         (conjecture.any_rules ? any : describe(conjecture.rules)) +
         (drawn ? ", from the drawn position" : "") + ", every fruit placement";
}

void draw_gap(const Conjecture& conjecture, Proof& proof, const Watchdog& watchdog) {
  if (proof.obligations.empty() || !BoardModel::knows(conjecture.subject) || conjecture.rules.growth_rise > 0)
    return;
  for (const Arena& arena : trial_arenas(conjecture)) {
    // A gap reads best on a board that is small but not cramped.
    const int cells = arena.board.cells();
    if (proof.gap || (conjecture.arena ? cells > 1024 : cells < 16 || cells > 64)) continue;
    watchdog.report("looking for the gap on " + describe(arena.board));
    proof.gap = find_gap(question_on(conjecture, arena), proof.invariant, watchdog);
  }
}

}  // namespace

Question question_on(const Conjecture& conjecture, const Arena& arena) {
  if (!conjecture.tour) return make_question(arena, conjecture.subject, conjecture.claim);
  return {arena, make_subject(conjecture.subject, arena, conjecture.tour), conjecture.claim, conjecture.tour};
}

Proof induction(const Conjecture& conjecture, const Watchdog& watchdog) {
  const Identity& subject = conjecture.subject;
  const Claim::Kind claim = conjecture.claim.kind();
  require(!subject.is_bot(), "Z3 cannot see inside a bot");
  require(!conjecture.arena || conjecture.arena->rules == conjecture.rules,
          "a conjecture has one set of rules");
  require(!conjecture.arena || conjecture.tour || !follows_tour(subject),
          "a tour player's board has its tour");
  Proof proof;
  if (subject.text == "streets" && conjecture.claim.forbids_death()) {
    proof = prove_streets(conjecture, watchdog);
  } else if (const auto rule = beyond_the_models(conjecture.rules)) {
    proof.scope = "every board";
    proof.reason = "no induction covers " + *rule;
  } else if (follows_tour(subject)) {
    proof = prove_on_tour(conjecture, watchdog);
  } else if (subject.text == "cautious" &&
             (claim == Claim::Kind::never_dies || claim == Claim::Kind::tail_reachable)) {
    proof = prove_tail_rule(conjecture, watchdog);
  } else {
    proof.scope = "every board";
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

void seek_counterexample(const Conjecture& conjecture, Proof& proof, const Watchdog& watchdog) {
  // One board deserves more effort than each of many.
  const Effort effort = conjecture.arena ? Effort{50'000'000, 10'000'000} : Effort{2'000'000, 1'000'000};
  proof.exhausted_on_zigzag = !conjecture.arena && uses_tour(conjecture);
  const auto verdict_on = [&](const Conjecture& narrowed, const Arena& arena) {
    watchdog.report("looking for a losing game on " + describe(arena.board));
    Attempt attempt;
    try {
      attempt = attack(question_on(narrowed, arena), effort, watchdog);
    } catch (const UnplayableBoard&) {
      return Verdict::unknown;
    }
    if (attempt.verdict != Verdict::refuted) return attempt.verdict;
    proof.counterexample = std::move(attempt.counterexample);
    proof.shortest = attempt.shortest;
    proof.reason.clear();
    return proof.verdict = Verdict::refuted;
  };
  for (const Arena& arena : trial_arenas(conjecture)) {
    const Verdict verdict = verdict_on(conjecture, arena);
    if (verdict == Verdict::refuted) return;
    if (verdict == Verdict::proved && !conjecture.any_rules) proof.exhausted.push_back(arena.board);
  }
  if (!proof.exhausted_on_zigzag) return;
  // So far that was the zig-zag, but the conjecture is about every tour.
  Conjecture on_one_tour = conjecture;
  for (const Arena& arena : trial_arenas(conjecture)) {
    const Board plain(arena.board.width(), arena.board.height());
    if (plain.cells() > 24) return;
    for (const std::vector<Cell>& cycle : list_tours(plain, watchdog)) {
      on_one_tour.tour = Tour(arena.board, cycle);
      if (verdict_on(on_one_tour, arena) == Verdict::refuted) return;
    }
  }
}

}  // namespace ouro::smt

ouro::Proof ouro::prove(const Conjecture& conjecture, const Watchdog& watchdog) {
  const smt::Session session;
  Proof proof;
  proof.scope = smt::scope_of(conjecture, "every board");
  try {
    proof = smt::induction(conjecture, watchdog);
    if (proof.verdict == Verdict::unknown) smt::seek_counterexample(conjecture, proof, watchdog);
    if (proof.verdict == Verdict::unknown) smt::draw_gap(conjecture, proof, watchdog);
  } catch (const Stopped& stop) {
    // Why no induction was tried matters more than why the search for a losing game ended.
    const bool untried = proof.obligations.empty() && !proof.reason.empty();
    proof.reason = (untried ? proof.reason + "; " : "") + stop.what();
  }
  return proof;
}
