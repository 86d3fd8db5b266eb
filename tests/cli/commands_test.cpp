// play, replay, prove and hunt, as a script sees them.
#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {
using testing::HasSubstr;

TEST(Command, LeadsWithExamplesAndNamesZ3) {
  for (const std::string words : {"", "--help", "check --help", "prove -h", "hunt -h", "play -h", "replay -h",
                                  "solve -h", "tour -h", "tour build -h"}) {
    EXPECT_THAT(Shell().run("ouro " + words).out, testing::StartsWith("Examples:\n  ")) << words;
  }
  EXPECT_THAT(Shell().run("ouro --version").out, HasSubstr("Z3 4."));
  EXPECT_THAT(Shell().run("ouro chek --board 4x4").err, HasSubstr("did you mean 'check'"));
  EXPECT_THAT(Shell().run("ouro check --bord 4x4").err, HasSubstr("did you mean '--board'"));
}

TEST(PlayCommand, GivesATableForSeveralPlayers) {
  const Shell shell;
  const std::string command = "ouro play --player zigzag,astar --budget 'min(0, 1)' --board 6x6 --games 50";
  const Json results = shell.run(command + " --json --csv table.csv").json()["results"];
  ASSERT_EQ(results.size(), 3U);
  EXPECT_EQ(results[0]["wins"], 50);
  EXPECT_EQ(results[1]["deaths"], 50);
  EXPECT_EQ(results[2]["mean_moves"], results[0]["mean_moves"]);
  EXPECT_THAT(shell.read("table.csv"), HasSubstr("\n\"budget `min(0, 1)`\",50,50,0,0,35.0,"));
  EXPECT_THAT(shell.run(command + " --csv").out, testing::StartsWith("player,games,wins,"));
  EXPECT_THAT(shell.run(command).out, testing::AllOf(HasSubstr("fewer than 5.8%"),
                                                     HasSubstr("ouro check --player zigzag --board 6x6")));
}

TEST(PlayCommand, SavesAndShowsOneGame) {
  const Shell shell;
  const Json played =
      shell.run("ouro play --player safe --board 4x4 --game 17 --max-moves 30 --trace game.json --json")
          .json();
  EXPECT_EQ(played["results"][0]["stalls"], 1);
  const Json replayed = shell.run("ouro replay game.json --json").json();
  EXPECT_EQ(replayed["moves"], 30);
  EXPECT_EQ(replayed["player_confirmed"], true);
  EXPECT_THAT(
      shell.run("script -qec 'ouro play --player zigzag --board 2x2 --watch --speed 1000' /dev/null").out,
      HasSubstr("\x1b[3A"));
  EXPECT_EQ(shell.run("ouro play --player safe --games 100000000 --time-limit 0.1").exit_code, 3);
}

TEST(PlayCommand, NamesItsRulesFromADrawnPositionToo) {
  const Ran ran =
      Shell().run("printf '> @\n. .' | ouro play --player zigzag --from - --tail solid --growth 2");
  EXPECT_THAT(ran.out,
              testing::ContainsRegex("^2x2, solid tail, growth 2, .*wins, from the drawn position;"));
}

TEST(ReplayCommand, TakesTheReportOfAnUnwinnableBoard) {
  EXPECT_EQ(Shell().run("ouro solve --board 3x3 --tail solid --json | ouro replay -").exit_code, 0);
}

TEST(ReplayCommand, TellsIllegalFromUnreadable) {
  const Shell shell;
  shell.run("ouro check --player shortcut --board 6x6 --tail solid --trace game.json");
  EXPECT_EQ(shell.run("ouro replay game.json").exit_code, 0);
  for (const char* edit : {"s/died/won/", "s/solid/open/", "s/shortcut/zigzag/",
                           "s/cannot-lose/never-skips-fruit/", R"(s/\[\[3,1/[[9,9/)"}) {
    EXPECT_EQ(shell.run(std::string("sed '") + edit + "' game.json | ouro replay -").exit_code, 1) << edit;
  }
  EXPECT_EQ(shell.run("ouro replay game.json --budget 0").exit_code, 1);
  EXPECT_EQ(shell.run("ouro replay game.json --tour random").exit_code, 1);
  EXPECT_EQ(shell.run("head -c 50 game.json | ouro replay -").exit_code, 2);
  EXPECT_EQ(shell.run("ouro replay absent.json").exit_code, 2);
  EXPECT_EQ(shell.run("ouro replay game.json --invariant 'to_tail != 1' --json").json()["claim_fails_at"], 7);
}

TEST(ProveCommand, Cvc5ConfirmsTheAllSizesProofs) {
  for (const std::string subject : {"zigzag", "shortcut", "whole-gap", "sturdy", "sturdy --any-rules",
                                    "cautious --claim never-dies", "streets"}) {
    const Shell shell;
    const Json json = shell.run("ouro prove --json --smtlib out --player " + subject).json();
    EXPECT_EQ(json["verdict"], "proved");
    EXPECT_GE(json["obligations"].size(), 4U);
    // With the expected status removed, so that the answer is cvc5's own.
    const std::string ask = "; do grep -v :status $f | cvc5 --lang smt2; done | uniq";
    EXPECT_EQ(shell.run("for f in out/*.smt2" + ask).out, "unsat\n") << subject;
    EXPECT_EQ(shell.run("for f in out/satisfiable/*.smt2" + ask).out, "sat\n") << subject;
  }
}

TEST(ProveCommand, ReportsGapsAndMargins) {
  const Shell shell;
  const Ran gap = shell.run("ouro prove --player zigzag --invariant can_move --alone --json");
  EXPECT_EQ(gap.exit_code, 3);
  EXPECT_EQ(gap.json()["induction_gap"]["before"]["pending"], 0);
  const std::string margin = "ouro prove --json --budget 'min(to_fruit, to_tail - K)'";
  const Json found = shell.run(margin).json()["margin"];
  EXPECT_EQ(found["values"]["K"], 0);
  EXPECT_EQ(found["kind"], "least safe");
  EXPECT_EQ(found["below"]["counterexample"]["outcome"], "died");
  const Ran none = shell.run(margin + " --tail solid --range 0..6");
  EXPECT_EQ(none.exit_code, 1);
  EXPECT_EQ(none.json()["margin"]["kind"], "none found");
  // No board that is tried is large enough to refute K = 0.
  EXPECT_EQ(shell.run("ouro prove --json --range 0..1 --budget 'K == 0 && cells == 5000 ? to_fruit : 0'")
                .json()["margin"]["kind"],
            "least proved");
}

TEST(ProveCommand, AnyRulesJudgesADrawnStartUnderBothTails) {
  const Shell shell;
  shell.write("start.txt", "v @ * .\n> ^ . .\n. . . .\n. . . .");
  const std::string command =
      "ouro prove --player zigzag --from start.txt --invariant 'length > 4 || length == 4 && to_fruit == 1 "
      "&& tail_reachable'";
  EXPECT_EQ(shell.run(command).exit_code, 0);
  EXPECT_EQ(shell.run(command + " --any-rules").exit_code, 1);
}

TEST(ProveCommand, AnExportReplacesTheLastAndKeepsOtherFiles) {
  const Shell shell;
  shell.run("mkdir out; echo '; mine' >out/mine.smt2; ouro prove --player sturdy --smtlib out/");
  ASSERT_TRUE(shell.exists("out/kept-by-every-move-with-two-odd-sides.smt2"));
  shell.run("ouro prove --player cautious --claim never-dies --smtlib out");
  EXPECT_FALSE(shell.exists("out/kept-by-every-move-with-two-odd-sides.smt2"));
  EXPECT_TRUE(shell.exists("out/kept-by-every-move.smt2"));
  EXPECT_TRUE(shell.exists("out/mine.smt2"));
}

TEST(ProveCommand, LooksBeyondTheZigZagAndSaysWhereItHasNot) {
  const Shell shell;
  const std::string budget = " --budget 'cells == 16 ? min(to_fruit, 3) : 0'";
  EXPECT_EQ(shell.run("ouro check --board 4x4" + budget).exit_code, 0);
  EXPECT_EQ(shell.run("ouro prove" + budget).exit_code, 1);
  EXPECT_THAT(shell.run("ouro prove --player zigzag --invariant can_move --alone").out,
              HasSubstr("by exhaustive search on the zig-zag tour"));
}

TEST(ReplayCommand, JudgesALastPositionThatHasNoFruitYet) {
  const Shell shell;
  shell.write("game.json",
              R"({"format": "ouro-trace/1", "board": {"width": 2, "height": 2}, "snake": [[0, 0]],
    "rules": {"tail": "open", "growth": 1}, "fruit": [[1, 0]], "moves": "R", "outcome": "unfinished"})");
  const std::string command = "ouro replay game.json --json --invariant ";
  EXPECT_EQ(shell.run(command + "'length < 2'").json()["claim_fails_at"], 1);
  EXPECT_EQ(shell.run(command + "'to_fruit > 0'").json()["claim_fails_at"], Json());
}

TEST(ProveCommand, RefusesWhatItCannotSee) {
  for (const char* arguments :
       {"--bot cat", "--player safe --board 4x4 --depth 3", "--player zigzag --depth 3",
        "--player zigzag --alone", "--budget K --range 3..1", "--player zigzag --smtlib /dev/null/x"}) {
    EXPECT_EQ(Shell().run(std::string("ouro prove ") + arguments).exit_code, 2) << arguments;
  }
}

TEST(HuntCommand, FindingNothingIsUnknown) {
  const Ran ran = Shell().run("ouro hunt --player sturdy --board 12x12 --time-limit 0.2 --json");
  EXPECT_EQ(ran.exit_code, 3);
  EXPECT_EQ(ran.json()["verdict"], "unknown");
}

TEST(HuntCommand, FindsTheSmallestBoardAmongThoseWithATour) {
  const Json json =
      Shell().run("ouro hunt --player whole-gap --tail solid --sizes 2x2..4x4 --walls 2 --json").json();
  EXPECT_EQ(json["verdict"], "refuted");
  EXPECT_EQ(json["smallest"], true);
  EXPECT_THAT(json["scope"].get<std::string>(), HasSubstr("on the default tour"));
  EXPECT_GT(json["boards"]["skipped"], 0);
}

TEST(HuntCommand, SkipsBoardsOnWhichThereIsNoOptimalPlayer) {
  const Json json = Shell().run("ouro hunt --player optimal --tail solid --sizes 3x2..3x3 --json").json();
  EXPECT_EQ(json["boards"], (Json{{"proved", 1}, {"unknown", 0}, {"skipped", 1}}));
}

}  // namespace ouro::test
