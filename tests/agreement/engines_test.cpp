// The guard against a false verdict: over random subjects, claims, boards and rules, no engine contradicts a
// brute-force search of the reference rules. RC_PARAMS="seed=N max_success=5000" makes it a campaign.
#include <fmt/core.h>

#include "ouro/common/catalogue.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/explore/check.hpp"
#include "ouro/hunt/hunt.hpp"
#include "ouro/smt/terms.hpp"
#include "ouro/smt/theorems.hpp"
#include "ouro/solve/optimal_player.hpp"
#include "ouro/solve/solution.hpp"
#include "ouro/streets/player.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/support/questions.hpp"

namespace ouro::test {
namespace {

Question any_provable_question() {
  const int kind = any_int(0, 5);
  if (kind < 5) return kind < 4 ? any_tour_question(10) : any_walled_tour_question(10);
  Question question = any_free_question(9);
  return smt::question_on({{Identity::Kind::player, "cautious"}, question.claim}, question.arena);
}

// `optimal` or `streets`, which follow routes that they remember.
Question any_planner_question() {
  Question question = any_bool() ? any_tour_question(9) : any_free_question(8);
  const bool on_streets = !streets_objection(question.arena) && any_int(0, 3) > 0;
  try {
    question.subject = on_streets ? make_subject({Identity::Kind::player, "streets"}, question.arena, {})
                                  : solve::optimal_subject(question.arena, {.threads = 1});
  } catch (const UnplayableBoard&) {
    RC_DISCARD("no player wins here");
  }
  return question;
}

}  // namespace

TEST(Engines, CheckAndHuntAgreeOnPlannersAndOnWalledTours) {
  std::map<std::string, int> seen;
  EXPECT_TRUE(rc::check([&] {
    const Question question = any_bool() ? any_planner_question() : any_walled_tour_question(11);
    RC_LOG() << show(question);
    const Truths truths = brute_force(question);
    const CheckResult result = check(question, {.certify = true, .limits = {.threads = 1}});
    RC_ASSERT(result.verdict == (truths.holds ? Verdict::proved : Verdict::refuted));
    if (truths.holds) {
      RC_ASSERT(*result.states == truths.positions);
      RC_ASSERT(!hunt(question, {.limits = {.threads = 1}, .most_moves = 1000}).counterexample);
    }
    if (truths.shortest_breach) RC_ASSERT(result.counterexample->moves.size() == *truths.shortest_breach);
    ++seen[truths.holds ? "true" : "false"];
    ++seen[question.subject.identity.text];
    seen["walls"] += question.subject.budget && question.arena.board.has_walls() ? 1 : 0;
  }));
  for (const char* event : {"true", "false", "optimal", "streets", "walls"})
    EXPECT_GT(seen[event], 10) << event;
}

TEST(Engines, NoInductionProvesWhatIsFalse) {
  const smt::Session session;
  const Watchdog watchdog({});
  std::map<std::string, int> seen;
  EXPECT_TRUE(rc::check([&] {
    Question question = any_provable_question();
    const Arena& arena = question.arena;
    Conjecture conjecture{question.subject.identity, question.claim, arena.rules};
    // The all-sizes proofs start from one cell, need a whole tour, and leave out dead ends.
    const bool covered = !arena.from && question.subject.budget && question.tour->spare() == kNoCell;
    if (!covered || any_bool()) {
      conjecture.arena = arena;
      conjecture.tour = question.tour;
    }
    conjecture.any_rules = any_int(0, 4) == 4;
    const bool proved = smt::induction(conjecture, watchdog).verdict == Verdict::proved;
    if (conjecture.any_rules) question.arena.rules = any_rules();  // not those that the prover was shown
    RC_LOG() << show(question);
    const bool holds = brute_force(question).holds;
    RC_ASSERT(holds || !proved);
    ++seen[proved ? "proved" : "not proved"];
    seen["false"] += holds ? 0 : 1;
  }));
  EXPECT_GT(seen["proved"], 25);
  EXPECT_GT(seen["false"], 40);
}

// Looks at that one obligation, so that a fault in it cannot hide behind another that fails.
TEST(Engines, NoInductionMisjudgesADrawnStart) {
  const smt::Session session;
  const Watchdog watchdog({});
  int tail_matters = 0;
  EXPECT_TRUE(rc::check([&] {
    const Board board = any_bool() ? Board(3, 2) : any_even_board(4);
    const Position start = any_position(board);
    const std::optional<Tour> tour = zigzag_tour(board);
    const auto variable = static_cast<Variable>(any_int(0, 3) > 0 ? any_int(8, 9) : any_int(0, 10));
    const auto value_under = [&](const Rules& rules) {
      return reference::Facts{board, rules, &*tour, start}(variable);
    };
    const Rules shown = any_rules();
    const bool any = any_bool();
    const bool differs = value_under({Tail::open}) != value_under({Tail::solid});
    const Claim claim = Claim::invariant(
        fmt::format("{} == {}", kVariableNames[static_cast<int>(variable)], value_under(shown)));
    const Proof proof = smt::induction({{Identity::Kind::player, "zigzag"},
                                        claim,
                                        shown,
                                        any,
                                        false,
                                        Arena{board, shown, start},
                                        tour,
                                        true},
                                       watchdog);
    const auto at_start = std::ranges::find(proof.obligations, "holds at the start", &Obligation::name);
    RC_ASSERT((at_start->verdict == Verdict::proved) == !(any && differs));
    tail_matters += any && differs ? 1 : 0;
  }));
  EXPECT_GT(tail_matters, 3);
}

TEST(Engines, BoundedSearchFindsExactlyTheShortGames) {
  const Watchdog watchdog({});
  int found = 0;
  EXPECT_TRUE(rc::check([&] {
    const Question question = any_provable_question();
    const auto depth = static_cast<std::size_t>(any_int(0, 5));
    RC_LOG() << show(question);
    const Truths truths = brute_force(question);
    const Proof proof = prove_bounded(question, static_cast<int>(depth), watchdog);
    RC_ASSERT(proof.verdict != Verdict::proved);
    if (truths.shortest_breach.value_or(SIZE_MAX) <= depth) {
      ++found;
      RC_ASSERT(proof.counterexample && proof.counterexample->moves.size() == *truths.shortest_breach);
    } else {
      RC_ASSERT(!proof.counterexample ||
                (truths.has_loop && proof.counterexample->outcome == Outcome::circling));
    }
  }));
  EXPECT_GT(found, 25);
}

TEST(Engines, NoPlayerBeatsTheSolver) {
  const Watchdog watchdog({});
  int winners = 0;
  int hopeless = 0;
  EXPECT_TRUE(rc::check([&] {
    Question question = any_bool() ? any_tour_question(10) : any_free_question(9);
    question.claim = {};
    RC_LOG() << show(question);
    const Truths truths = brute_force(question);
    const auto least = solve::solve(solve::Puzzle::of(question.arena), watchdog, 1).least;
    hopeless += least ? 0 : 1;
    if (!truths.holds) return;
    ++winners;
    RC_ASSERT(least && least->expected <= truths.expected_moves + 1e-9 &&
              least->worst_case <= *truths.longest_win);
  }));
  EXPECT_GT(winners, 25);
  EXPECT_GT(hopeless, 10);
}

TEST(Engines, TheHuntRefutesOnlyWhatIsFalseAndNearlyAllOfIt) {
  int falsehoods = 0;
  int caught = 0;
  EXPECT_TRUE(rc::check([&] {
    const Question question = any_bool() ? any_tour_question(10) : any_free_question(9);
    RC_LOG() << show(question);
    const Truths truths = brute_force(question);
    const HuntResult result = hunt(question, {.limits = {.threads = 1}, .most_moves = 5000});
    falsehoods += truths.holds ? 0 : 1;
    if (!result.counterexample) return;
    ++caught;
    RC_ASSERT(!truths.holds && !objection(question, *result.counterexample));
  }));
  EXPECT_GT(falsehoods, 50);
  EXPECT_GT(caught, falsehoods * 9 / 10);
}

}  // namespace ouro::test
