// --allow, --obeys and --boards, as a script sees them.
#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {
namespace {

using testing::HasSubstr;

constexpr const char* kOneWayStreets =
    " --allow 'dx == (y % 2 == 0 ? 1 : -1) || dy == (x % 2 == 0 ? -1 : 1)' --claim never-dies";
constexpr const char* kEvenSides = " --boards 'width % 2 == 0 && height % 2 == 0'";

}  // namespace

TEST(MoveRules, TheTailRuleReachesThePositionsOfCautious) {
  const Shell shell;
  const std::string check = "ouro check --json --board 4x3 --claim never-dies ";
  const Json rule = shell.run(check + "--allow 'next(tail_reachable)' --certify").json();
  EXPECT_EQ(rule["verdict"], "proved");
  EXPECT_EQ(rule["states"], shell.run(check + "--player cautious").json()["states"]);
}

TEST(MoveRules, APlayerWithNoMoveLoses) {
  const Shell shell;
  const std::string subject = " --board 4x4 --allow 'length < 3 && next(tail_reachable)' --claim never-dies";
  for (const char* command : {"check", "hunt", "prove", "prove --depth 3"}) {
    EXPECT_EQ(shell.run(std::string("ouro ") + command + subject + " --trace game.json").exit_code, 1)
        << command;
    const Json replayed = shell.run("ouro replay game.json --json").json();
    EXPECT_EQ(replayed["legal"], true) << command;
    EXPECT_EQ(replayed["outcome"], "resigned") << command;
  }
}

TEST(MoveRules, PlayTakesARuleOnATour) {
  EXPECT_THAT(
      Shell()
          .run("ouro play --board 8x8 --games 20 --allow 'jump == 1 || jump <= min(to_fruit, to_tail)'")
          .out,
      HasSubstr("won every game"));
}

TEST(MoveRules, ObeysNamesTheMoveAndTheClause) {
  const Shell shell;
  const std::string check = "ouro check --player whole-gap --board 4x4 --obeys ";
  EXPECT_EQ(shell.run(check + "'jump == 1 || jump < to_tail' --certify").exit_code, 0);
  const Json broken = shell.run(check + "'jump > 0 && jump < 3' --json --trace game.json").json();
  EXPECT_EQ(broken["failed_clause"], "jump < 3");
  EXPECT_EQ(broken["obeys"], "jump > 0 && jump < 3");
  EXPECT_THAT(shell.run("ouro replay game.json").out, HasSubstr("jump < 3"));
  // A fatal move is not legal, but to starve is no move's fault.
  EXPECT_EQ(shell.run(check + "true --tail solid").exit_code, 1);
  EXPECT_EQ(shell.run(check + "true --hunger 3").exit_code, 0);
}

TEST(MoveRules, AClaimAboutOneCornerIsNotFoldedByMirrors) {
  for (const char* claim :
       {"--invariant 'length < 3 || x < 3 || y < 2'", "--obeys 'length < 3 || x < 3 || y < 2'"})
    EXPECT_EQ(Shell().run(std::string("ouro check --player cautious --board 4x3 ") + claim).exit_code, 1)
        << claim;
}

TEST(MoveRules, SafeObeysTheTailRuleOnWhichItsProofRests) {
  const Shell shell;
  const std::string check = "ouro check --board 4x4 --obeys 'next(tail_reachable)' --player ";
  for (const char* player : {"safe", "safe/no-spin", "safe/steer"})
    EXPECT_EQ(shell.run(check + player).exit_code, 0) << player;
  EXPECT_THAT(shell.run("ouro prove --player safe --claim never-dies --json").json()["rests_on"].dump(),
              HasSubstr("Z3 does not read"));
}

TEST(MoveRules, BoardsNarrowAProof) {
  const Shell shell;
  const std::string prove = std::string("ouro prove") + kOneWayStreets;
  EXPECT_EQ(shell.run(prove).exit_code, 1);
  EXPECT_EQ(shell.run(prove + kEvenSides).exit_code, 0);
  EXPECT_EQ(shell.run(prove + kEvenSides + " --tail solid").exit_code, 1);
  const Json odd = shell.run(prove + " --boards 'width == 7 && height > 4' --json").json();
  EXPECT_EQ(odd["counterexample"]["board"]["width"], 7);
  // Boards that were asked for are never left out.
  EXPECT_THAT(shell.run("ouro prove --player zigzag --tail solid").out, HasSubstr("left out"));
  EXPECT_EQ(shell.run("ouro prove --player zigzag --tail solid --boards 'width > 2'").exit_code, 1);
}

TEST(MoveRules, Cvc5ConfirmsTheirProofs) {
  for (const std::string& subject : std::vector<std::string>{
           " --allow 'jump == 1 || jump <= min(to_fruit, to_tail)'",
           " --allow 'next(tail_reachable)' --claim never-dies", " --budget 'to_fruit - length' --tail solid",
           " --player whole-gap --hunger '2 * cells'"}) {
    const Shell shell;
    EXPECT_EQ(shell.run("ouro prove --smtlib out" + subject).exit_code, 0) << subject;
    const std::string ask = "; do grep -v :status $f | cvc5 --lang smt2; done | uniq";
    EXPECT_EQ(shell.run("for f in out/*.smt2" + ask).out, "unsat\n") << subject;
    EXPECT_EQ(shell.run("for f in out/satisfiable/*.smt2" + ask).out, "sat\n") << subject;
  }
}

TEST(MoveRules, AnInvariantThatWasFoundCanBePastedBack) {
  const Shell shell;
  const std::string prove = "ouro prove --json --budget 'to_fruit - length' --tail solid";
  const std::string found = shell.run(prove).json()["inductive_invariant"];
  EXPECT_EQ(shell.run(prove + " --alone --invariant '" + found + "'").exit_code, 0);
}

TEST(MoveRules, MistakesAreNamed) {
  for (const auto& [arguments, complaint] : std::vector<std::pair<std::string, std::string>>{
           {"prove --player zigzag --invariant '1 <= length <= 3'", "cannot be chained"},
           {"check --board 4x4 --allow 'next(to_fruit) > 0'", "--allow: column 6"},
           {"check --board 4x4 --allow 'jump <= K'", "only `ouro prove`"},
           {"check --board 4x4 --player zigzag --obeys 'next(dx)'", "--obeys: column 6"},
           {"check --board 4x4 --player zigzag --invariant eats", "only a move rule"},
           {"prove --player zigzag --boards 'length > 2'", "--boards: column 1"},
           {"prove --player zigzag --boards 'width < 2'", "no board"},
           {"prove --player zigzag --boards true --board 4x4", "excludes"}}) {
    const Ran ran = Shell().run("ouro " + arguments);
    EXPECT_EQ(ran.exit_code, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr(complaint)) << arguments;
  }
}

TEST(MoveRules, AnOldTraceWithAChainedComparisonStillOpens) {
  const Shell shell;
  shell.write("game.json",
              R"({"format": "ouro-trace/1", "board": {"width": 2, "height": 2}, "snake": [[0, 0]],
    "rules": {"tail": "open", "growth": 1}, "fruit": [[1, 0]], "moves": "R", "outcome": "unfinished",
    "claim": "invariant", "invariant": "1 < length < 1"})");
  EXPECT_THAT(shell.run("ouro replay game.json").out, HasSubstr("(1 < length) < 1"));
}

}  // namespace ouro::test
