#include "ouro/common/catalogue.hpp"
#include "ouro/smt/induction.hpp"
#include "ouro/smt/margin.hpp"
#include "ouro/smt/obligation.hpp"
#include "ouro/smt/theorems.hpp"
#include "ouro/spec/rule_values.hpp"
#include "ouro/support/generators.hpp"

namespace ouro::test {
namespace {

Identity player(const char* name) { return {Identity::Kind::player, name}; }
Identity budget(const char* text) { return {Identity::Kind::budget, text}; }
Proof attempt(const Conjecture& conjecture) { return prove(conjecture, Watchdog({})); }

Conjecture on_board(const Question& question) {
  return {question.subject.identity,
          question.claim,
          question.arena.rules,
          false,
          false,
          question.arena,
          question.tour};
}

}  // namespace

TEST(Prove, TheTheoremsHoldOnEveryBoard) {
  for (const Conjecture& theorem :
       std::vector<Conjecture>{{player("zigzag"), {}, {}, true},
                               {player("shortcut")},
                               {player("whole-gap")},
                               {player("sturdy"), {}, {}, true},
                               {player("sturdy"), {}, {Tail::solid, 4}},
                               {player("shortcut"), Claim::Kind::tail_reachable},
                               {player("shortcut"), Claim::Kind::never_overtakes_tail, {}, true},
                               {player("shortcut"), Claim::Kind::never_skips_fruit, {}, true},
                               {budget("min(to_fruit, to_tail)")},
                               {player("cautious"), Claim::Kind::never_dies},
                               {player("cautious"), Claim::Kind::tail_reachable},
                               {player("sturdy"), {}, {.late_growth = true}},
                               {player("safe"), Claim::Kind::never_dies},
                               {budget("to_fruit - length"), {}, {Tail::solid}},
                               {player("streets")}}) {
    const Proof proof = attempt(theorem);
    EXPECT_EQ(proof.verdict, Verdict::proved) << theorem.subject.identity.text << ' ' << theorem.claim.name();
    EXPECT_THAT(proof.obligations, testing::Contains(testing::Field(&Obligation::satisfiable, true)));
  }
}

TEST(Prove, PlantedBugsAndOtherRulesAreRefuted) {
  for (const Conjecture& falsehood : std::vector<Conjecture>{
           {player("shortcut"), {}, {Tail::solid}},
           {player("shortcut"), {}, {Tail::open, 2}},
           {player("whole-gap"), {}, {}, true},
           {budget("min(to_fruit, to_tail + 1)")},
           {budget("min(to_fruit + 1, to_tail - 1)")},
           {budget("pending > 0 ? 0 : min(to_tail - 2, to_fruit - length + 1)"), {}, {Tail::solid}},
           {budget("min(to_tail - 2, to_fruit - length)"), {}, {Tail::solid, 4}},
           {budget("cells < 500 ? 0 : to_fruit")},
           {player("cautious")},
           {player("cautious"), Claim::Kind::never_dies, {Tail::solid}},
           {player("cautious"), Claim::Kind::never_dies, {Tail::open, 2}},
           {player("cautious"), Claim::Kind::never_dies, {Tail::open, 1, 2}},
           {player("shortcut"), {}, {.late_growth = true}},
           {player("zigzag"), {}, {.reverse = Reverse::ignored}},
           {player("zigzag"), {}, {.hunger = 100}},
           {player("zigzag"), {}, {.move_limit = 1000}},
           {player("safe/no-first-step"), Claim::obeys("next(tail_reachable)")},
           {Identity{Identity::Kind::allow, "next(tail_reachable) || length == 1"}, Claim::Kind::never_dies},
           {player("astar")}}) {
    EXPECT_EQ(attempt(falsehood).verdict, Verdict::refuted) << falsehood.subject.identity.text;
  }
}

TEST(Prove, WhatAProofDoesNotCoverIsNeverProved) {
  EXPECT_EQ(attempt(on_board(make_question({Board(5, 5), {Tail::solid}}, player("zigzag")))).verdict,
            Verdict::refuted);
  EXPECT_THAT(
      prove_bounded(make_question({Board(4, 4), {.hunger = 3}}, player("zigzag")), 5, Watchdog({})).reason,
      testing::HasSubstr("--hunger 3"));
  EXPECT_EQ(
      attempt(on_board(make_question({Board(4, 1)}, player("cautious"), Claim::Kind::never_dies))).verdict,
      Verdict::refuted);
  EXPECT_EQ(prove({player("zigzag")}, Watchdog({.seconds = 0})).verdict, Verdict::unknown);
}

TEST(Prove, TheTourPlayersAreProvedWithTwoOddSides) {
  for (const char* name : {"zigzag", "shortcut", "whole-gap", "sturdy"}) {
    const Proof proof = attempt(
        {.subject = player(name), .boards = Expression::parse("cells % 2 == 1", Expression::Role::boards)});
    EXPECT_EQ(proof.verdict, Verdict::proved) << name;
  }
}

TEST(Prove, AFactThatWasHeldBackRefinesAFalseModel) {
  const smt::Session session;
  const Watchdog watchdog({});
  smt::Solver solver(smt::Solver::Theory::linear, watchdog);
  const smt::Number x = smt::Number::fresh("x");
  solver.hold_back(x > 5);
  EXPECT_EQ(solver.check(x < 3), z3::unsat);
}

TEST(Prove, ALimitOnWorkGivesUnknownWithTheReasonOfZ3) {
  const smt::Session session;
  const Watchdog watchdog({});
  smt::Solver solver(smt::Solver::Theory::integers, watchdog, 1000);
  const smt::Number x = smt::Number::fresh("x");
  const smt::Number y = smt::Number::fresh("y");
  const smt::Number z = smt::Number::fresh("z");
  EXPECT_EQ(solver.check(x > 0 && y > 0 && x * x * x + y * y * y == z * z * z), z3::unknown);
  EXPECT_THAT(solver.why_unknown(), testing::ContainsRegex("it says: [a-z(]"));
}

TEST(Prove, AssumptionsThatCannotBeMetProveNothing) {
  const smt::Session session;
  const smt::Statement vacuous = [](smt::Solver& solver) {
    solver.assume(smt::Number(1) < 0);
    return smt::Truth(true);
  };
  EXPECT_EQ(smt::exhibit("", vacuous, Watchdog({})).verdict, Verdict::unknown);
}

TEST(Prove, AScopeWithNoGameIsBadInput) {
  const auto about = [](const char* snake, const char* boards, bool wrap = false) {
    return Conjecture{.subject = Identity{Identity::Kind::allow, "true"},
                      .claim = Claim::invariant("pending == 0"),
                      .rules = {.snake = read_layout(snake)},
                      .wrap = wrap,
                      .boards = Expression::parse(boards, Expression::Role::boards)};
  };
  for (const Conjecture& empty :
       {about("9,0 8,0", "width < 5"), about("centre 3", "width == 3"),
        about("anywhere 4", "width + height < 6"), about("0,0 0,0", "true"), about("0,0 5,5", "true"),
        about("-1,0", "true"), about("0,0 0,0", "true", true), about("none", "cells == 1009"),
        about("none", "width < 2", true)}) {
    EXPECT_THROW(attempt(empty), InputError) << write_layout(empty.rules.snake) << "; " << empty.boards->text;
  }
  // No small board is in these.
  for (const Conjecture& large :
       {about("200,0 199,0", "true"), about("0,0 200,0", "true", true),
        about("centre 3", "width > 200", true), about("none", "cells == 1009 * 1013")})
    EXPECT_EQ(attempt(large).verdict, Verdict::proved) << large.boards->text;
}

TEST(Prove, AnInvariantThatLeavesOutTheClaimIsRefused) {
  const smt::Session session;
  const Conjecture conjecture{player("zigzag"), Claim::invariant("ordered && length < 9")};
  const smt::Induction induction(conjecture, {smt::Family::Tours::whole});
  EXPECT_THROW(induction.obligations(Expression::parse("ordered", Expression::Role::invariant), Watchdog({})),
               std::logic_error);
}

TEST(Prove, WithNoBoardToSampleTheInvariantTriedStillHoldsAtTheStart) {
  const smt::Session session;
  const Proof proof = smt::induction({.subject = player("shortcut"),
                                      .rules = {Tail::solid},
                                      .boards = Expression::parse("width > 200", Expression::Role::boards)},
                                     Watchdog({}));
  EXPECT_EQ(proof.verdict, Verdict::unknown);
  const auto at_start = std::ranges::find(proof.obligations, smt::kHoldsAtTheStart, &Obligation::name);
  EXPECT_EQ(at_start->verdict, Verdict::proved) << proof.invariant;
}

TEST(Prove, TellsTrueButNotInductiveFromFalse) {
  Conjecture conjecture{player("zigzag"), Claim::invariant("can_move")};
  EXPECT_EQ(attempt(conjecture).verdict, Verdict::proved);
  conjecture.alone = true;
  const Proof proof = attempt(conjecture);
  EXPECT_EQ(proof.verdict, Verdict::unknown);
  EXPECT_FALSE(proof.exhausted.empty());
  ASSERT_TRUE(proof.gap);
  EXPECT_EQ(proof.gap->problem, "makes `can_move` false");
  conjecture.claim = Claim::invariant("can_move && contiguous");
  EXPECT_EQ(attempt(conjecture).verdict, Verdict::proved);
  conjecture.claim = Claim::invariant("length < 9");
  EXPECT_EQ(attempt(conjecture).verdict, Verdict::refuted);
}

TEST(Prove, FindsTheLeastMargin) {
  Conjecture conjecture = on_board(make_question({Board(4, 4)}, player("zigzag")));
  conjecture.subject = budget("min(to_fruit, to_tail - K)");
  const Margin margin = find_margin(conjecture, -2, 5, Watchdog({}));
  ASSERT_EQ(margin.trials.size(), 3U);
  EXPECT_EQ(margin.trials[2].proof.verdict, Verdict::proved);
  EXPECT_EQ(margin.trials[1].proof.counterexample->moves.size(), 10U);
  // Safe at 3 alone.
  conjecture.subject = budget("K == 3 ? 0 : to_fruit");
  EXPECT_EQ(find_margin(conjecture, 0, 9, Watchdog({})).trials.back().values.at("K"), 3);
}

TEST(Prove, BoundedSearchFindsTheDeathAtItsDepth) {
  const Question question = make_question({Board(10, 10), {Tail::solid}}, player("shortcut"));
  EXPECT_EQ(prove_bounded(question, 7, Watchdog({})).verdict, Verdict::unknown);
  EXPECT_EQ(prove_bounded(question, 8, Watchdog({})).counterexample->moves.size(), 8U);
  const Question wide = make_question({Board(4, 4), {Tail::open, 100'000}},
                                      budget("pending > 9 ? 0 : -pending * pending * pending * pending"));
  EXPECT_EQ(prove_bounded(wide, 4, Watchdog({})).verdict, Verdict::unknown);
  const Proof loop = prove_bounded(make_question({Board(2, 2)}, player("cautious")), 3, Watchdog({}));
  EXPECT_EQ(loop.counterexample->outcome, Outcome::circling);
}

}  // namespace ouro::test
