// Splits a conjecture's boards into families, and has each proved by an induction of its own.
#include <fmt/format.h>

#include <set>

#include "ouro/smt/invariant_search.hpp"
#include "ouro/smt/theorems.hpp"

namespace ouro::smt {
namespace {

using Tours = Family::Tours;

Family family_of(const Conjecture& conjecture, Tours tours) {
  Family family{.tours = tours, .grid = conjecture.needs_grid()};
  if (conjecture.arena) {
    family.board = conjecture.arena->board;
    return family;
  }
  family.plain = family.grid || conjecture.boards || tours == Tours::twin;
  family.sizes = conjecture.boards;
  family.wraps = conjecture.wrap;
  return family;
}

// The family, with what is known of the jumps that its boards offer. None if nothing is.
std::optional<Family> with_known_jumps(const Conjecture& conjecture, Family family) {
  if (family.tours == Tours::none) return std::nullopt;
  family.odd_jumps = !(family.board ? family.board->wraps() : conjecture.wrap);
  if (family.board) {
    std::set<int> jumps;
    for (const Cell cell : family.board->open_cells()) {
      for (const Cell next : family.board->neighbours(cell)) {
        if (next != kNoCell) jumps.insert(conjecture.tour->ahead(cell, next));
      }
    }
    // The long list of a large board slows Z3 and seldom helps.
    if (jumps.size() <= 64) family.jumps.assign(jumps.begin(), jumps.end());
  }
  if (!family.odd_jumps && family.jumps.empty()) return std::nullopt;
  return family;
}

std::string boards_of(const Conjecture& conjecture, const Family& family) {
  std::string boards = family.odd_jumps ? "every board that does not wrap and has" : "every board that has";
  if (family.plain) {
    boards = fmt::format("every {}board without walls, 2x2 or larger,", family.wraps ? "wrapping " : "");
    std::vector<std::string> conditions;
    if (family.sizes) conditions.push_back(fmt::format("where `{}`", family.sizes->text));
    if (!conjecture.rules.snake.cells.empty()) conditions.emplace_back("that the snake fits");
    if (family.tours != Tours::none) conditions.emplace_back("that has");
    if (conditions.empty()) boards.pop_back();
    if (!conditions.empty()) boards += fmt::format(" {}", fmt::join(conditions, " and "));
  }
  if (family.tours != Tours::none) return boards + " a Hamiltonian tour, on any such tour";
  return family.plain ? boards : "every graph in which each cell has at least two neighbours";
}

struct Part {
  Family family;
  std::optional<Expression> invariant{};  // none if the family has no boards
  std::vector<Obligation> obligations{};
};

Part prove_part(const Conjecture& conjecture, const Family& family, const Watchdog& watchdog) {
  const auto attempt = [&](const Family& boards, const Expression& invariant) {
    return Part{boards, invariant, Induction(conjecture, boards).obligations(invariant, watchdog)};
  };
  std::vector<Family> views{family};
  if (std::optional<Family> sharper = with_known_jumps(conjecture, family)) views.push_back(*sharper);
  std::optional<Expression> tried;
  std::optional<Part> failed;  // on the whole family
  for (const Family& view : views) {
    const Guess guess = conjecture.alone ? Guess{*conjecture.claim.condition(), true}
                                         : search_invariant(Induction(conjecture, view), watchdog);
    if (!tried) tried = guess.invariant;
    if (guess.saw_a_loss) break;
    if (!guess.closes) continue;
    Part part = attempt(view, guess.invariant);
    if (all_proved(part.obligations)) return part;
    if (&view == &views.front()) failed = std::move(part);
  }
  return failed ? *failed : attempt(family, *tried);
}

// The sizes that were asked for may leave a family empty.
std::optional<Part> prove_empty(const Family& family, const Watchdog& watchdog) {
  if (!family.sizes) return std::nullopt;
  const Statement has_no_board = [&](Solver& solver) {
    const AnyBoard board(family, solver);
    return Truth(false);
  };
  Obligation empty = establish("no board was asked for", has_no_board, watchdog);
  if (empty.verdict != Verdict::proved) return std::nullopt;
  return Part{family, std::nullopt, {std::move(empty)}};
}

// The same invariant mostly serves.
Part prove_odd_part(const Conjecture& conjecture, const Part& even, const Watchdog& watchdog) {
  Family family = family_of(conjecture, Tours::twin);
  if (std::optional<Part> empty = prove_empty(family, watchdog)) return *empty;
  if (even.invariant && !loses_in_samples(conjecture, family, watchdog)) {
    Part same{family, even.invariant, Induction(conjecture, family).obligations(*even.invariant, watchdog)};
    if (all_proved(same.obligations)) return same;
  } else if (!conjecture.boards) {
    return {family};
  }
  return prove_part(conjecture, family, watchdog);
}

void add_odd_boards(const Conjecture& conjecture, const Part& even, Proof& proof, const Watchdog& watchdog) {
  Part odd = prove_odd_part(conjecture, even, watchdog);
  if (!even.invariant && !odd.invariant) throw InputError(kNoSuchBoard);
  // Unless they were asked for by name, the proof stands without them.
  proof.leaves_out_odd_boards = !conjecture.boards && !all_proved(odd.obligations);
  if (proof.leaves_out_odd_boards) return;
  for (Obligation& one : odd.obligations)
    proof.obligations.emplace_back(std::move(one)).name += " with two odd sides";
  if (!odd.invariant) return;
  if (proof.invariant.empty()) proof.invariant = odd.invariant->text;
  if (proof.invariant != odd.invariant->text) proof.odd_invariant = odd.invariant->text;
  if (conjecture.boards) {
    Family all = odd.family;
    all.tours = Tours::none;
    proof.scope = boards_of(conjecture, all) + ", on any tour";
  } else {
    proof.scope += ", and every board without walls that has two odd sides, on any tour with a twin cell";
  }
}

}  // namespace

Proof prove_policy(const Conjecture& conjecture, const Watchdog& watchdog) {
  Tours tours = conjecture.needs_tour() ? Tours::whole : Tours::none;
  if (tours == Tours::whole && conjecture.tour && conjecture.tour->spare() != kNoCell) tours = Tours::twin;
  const Family family = family_of(conjecture, tours);
  Proof proof;
  proof.scope = boards_of(conjecture, family);
  if (const auto rule = Induction::uncovered_rule(conjecture.rules)) {
    proof.reason = "the induction does not cover " + *rule;
    return proof;
  }
  if (tours == Tours::none && Induction::needs_rank(conjecture)) {
    proof.reason = "an induction shows progress only along a tour, and this player follows none";
    if (!conjecture.rules.limits_moves()) proof.reason += "; try --claim never-dies";
    return proof;
  }
  const bool has_odd_boards = tours == Tours::whole && !conjecture.arena && !conjecture.wrap;
  const std::optional<Part> empty = has_odd_boards ? prove_empty(family, watchdog) : std::nullopt;
  const Part part = empty ? *empty : prove_part(conjecture, family, watchdog);
  proof.scope = boards_of(conjecture, part.family);
  proof.invariant = part.invariant ? part.invariant->text : "";
  proof.obligations = part.obligations;
  if (empty) proof.obligations.front().name += " with an even side";
  if (!conjecture.subject.rests_on.empty()) proof.rests_on = {conjecture.subject.rests_on};
  if (has_odd_boards && all_proved(part.obligations)) add_odd_boards(conjecture, part, proof, watchdog);
  return proof;
}

}  // namespace ouro::smt
