#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(CheckCommand, ProvesWithItsScope) {
  const Ran ran = Shell().run("ouro check --player shortcut --board 6x6");
  EXPECT_EQ(ran.exit_code, 0);
  EXPECT_THAT(ran.out,
              StartsWith("proved: shortcut cannot lose in all 267,489 positions [6x6, open tail, growth 1"));
}

TEST(CheckCommand, DrawsTheDeathAndItsReplayCommandWorks) {
  const Shell shell;
  const Ran ran = shell.run("ouro check --player shortcut --board 6x6 --tail solid");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out, StartsWith("refuted: shortcut dies in 8 moves"));
  EXPECT_THAT(ran.out, HasSubstr("^[<]@ <"));
  EXPECT_THAT(ran.out, Not(HasSubstr("\x1b")));
  const Ran replayed = shell.run(ran.out.substr(ran.out.find("Replay it: ") + 11));
  EXPECT_EQ(replayed.exit_code, 0);
  EXPECT_THAT(replayed.out, HasSubstr("legal: died after 8 moves"));
}

TEST(CheckCommand, WhatItPrintsCanBePastedBack) {
  const Shell shell;
  const std::string out = shell.run("ouro check --player shortcut --board 6x6 --growth 2").out;
  shell.write("last.txt", out.substr(out.find("The last position")));
  const Ran ran = shell.run("ouro check --player shortcut --from - --growth 2 --json <last.txt");
  EXPECT_EQ(ran.json()["counterexample"]["moves"], "L");
}

TEST(CheckCommand, ARisingGrowthIsNamedAndSavedFromAnyStart) {
  const Shell shell;
  shell.write("start.txt", "> @ . .\n. . . .\n. . . .\n. . . .\npending 1");
  for (const std::string start : {"--board 4x4", "--from start.txt"}) {
    const Ran ran = shell.run("ouro check --player whole-gap --growth-rise 1 --trace game.json " + start);
    EXPECT_EQ(ran.exit_code, 1);
    EXPECT_THAT(ran.out, HasSubstr("growth 1 rising by 1"));
    EXPECT_EQ(shell.run("ouro replay game.json").exit_code, 0);
    EXPECT_EQ(Json::parse(shell.read("game.json"))["rules"]["growth_rise"], 1);
  }
}

TEST(CheckCommand, AGameFromStandardInputTravelsInItsReplayCommand) {
  const Shell shell;
  const std::string out = shell.run("echo '. > @ *' | ouro check --player greedy --from -").out;
  EXPECT_EQ(shell.run(out.substr(out.find("Replay it: echo") + 11)).exit_code, 0);
}

TEST(CheckCommand, OutlivesAHangUpUnderNohup) {
  const Ran ran = Shell().run(
      "nohup ouro check --board 4x4 --threads 1 --bot 'kill -HUP $PPID; sleep 0.1; exec python3 "
      "docs/bots/wrap.py' --stateless");
  EXPECT_EQ(ran.exit_code, 0) << ran.out;
}

TEST(CheckCommand, CoversEveryTour) {
  const Shell shell;
  const std::string command = "ouro check --player shortcut --tour all --json --board ";
  EXPECT_EQ(shell.run(command + "4x4").json()["tours"], (Json{{"all", 12}, {"proved", 12}, {"refuted", 0}}));
  EXPECT_EQ(shell.run(command + "6x4 --tail solid | ouro replay -").exit_code, 0);
  EXPECT_EQ(shell.run(command + "6x6 --time-limit 0.05").exit_code, 3);
  for (const char* board : {"3x3", "8x8", "10x10"})
    EXPECT_EQ(shell.run(command + board).exit_code, 2) << board;
}

TEST(CheckCommand, JsonHasTheOddsAndNothingElse) {
  const Json json = Shell().run("ouro check --player shortcut --board 6x6 --tail solid --odds --json").json();
  EXPECT_EQ(json["verdict"], "refuted");
  EXPECT_EQ(json["claim"], "cannot-lose");
  EXPECT_EQ(json["states"], 267489);
  EXPECT_EQ(json["longest_win"], 514);
  EXPECT_NEAR(json["loss_chance"], 1.67246764e-9, 1e-17);
  EXPECT_EQ(json["counterexample"]["format"], "ouro-trace/1");
}

TEST(CheckCommand, NamesTheFailedClause) {
  const Ran ran =
      Shell().run("ouro check --player shortcut --board 6x6 --invariant 'ordered && contiguous' --json");
  EXPECT_EQ(ran.json()["failed_clause"], "contiguous");
  EXPECT_THAT(
      Shell().run("ouro check --player zigzag --board 4x4 --growth 7 --invariant 'pending < length'").out,
      HasSubstr("length = 2, pending = 6"));
}

TEST(CheckCommand, LimitsGiveUnknown) {
  const std::string large = " ouro check --player cautious --claim never-dies --board 8x8 --json";
  for (const auto& [command, reason] :
       {std::pair{large + " --time-limit 0.1", "time limit"},
        {large + " --memory-limit 40M", "memory limit"},
        {"timeout --preserve-status --foreground -s INT 1" + large, "interrupted"}}) {
    const Ran ran = Shell().run(command);
    EXPECT_EQ(ran.exit_code, 3) << command;
    EXPECT_EQ(ran.json()["verdict"], "unknown");
    EXPECT_TRUE(ran.json()["states"].is_null());
    EXPECT_THAT(ran.json()["reason"].get<std::string>(), HasSubstr(reason));
  }
}

TEST(CheckCommand, ALimitBeforeTheSearchIsUnknownToo) {
  const Ran ran = Shell().run("ouro check --player optimal --board 5x5 --time-limit 0 --json");
  EXPECT_EQ(ran.exit_code, 3);
  EXPECT_EQ(ran.json()["verdict"], "unknown");
}

TEST(CheckCommand, ColoursOnATerminalUnlessRefused) {
  const std::string command = "script -qec 'ouro check --player zigzag --board 4x4' /dev/null";
  EXPECT_THAT(Shell().run("NO_COLOR= " + command).out, HasSubstr("\x1b[32mproved"));
  EXPECT_THAT(Shell().run("NO_COLOR=1 " + command).out, StartsWith("proved"));
}

TEST(CheckCommand, BadInputNamesItsCause) {
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--board 6x6", "--player"},
           {"--player zigzag", "--board"},
           {"--player shortct --board 6x6", "did you mean 'shortcut'"},
           {"--player optimul --board 6x6", "did you mean 'optimal'"},
           {"--player zigzag --board 4x4 --from ''", "--from was given an empty value"},
           {"--player cautious --board 20x20 --trace " + std::string(300, 'a'), "too long"},
           {"--player zigzag --budget 0 --board 6x6", "takes one"},
           {"--player zigzag --board 6by6", "neither"},
           {"--player zigzag --board 0x6", "at least 1"},
           {"--player zigzag --board 99999999999999x99999", "at most"},
           {"--player zigzag --board 4x4 --growth 0", "--growth"},
           {"--player zigzag --board 4x4 --tail soft", "--tail"},
           {"--player zigzag --board 4x4 --claim never-die", "did you mean 'never-dies'"},
           {"--player zigzag --board 4x4 --time-limit nan", "--time-limit"},
           {"--player zigzag --board 4x4 --memory-limit lots", "--memory-limit"},
           {"--player zigzag --board /dev/zero", "over the limit"},
           {"--budget 'to_tial - 1' --board 4x4", "column 1: unknown name 'to_tial'; did you mean 'to_tail'"},
           {"--budget '9223372036854775807 + length' --board 4x4", "overflows"},
           {"--player cautious --board 20x20 --trace missing/game.json", "cannot write"},
           {"--player zigzag --board 4x4 >/dev/full", "No space left"}}) {
    const Ran ran = Shell().run("ouro check " + arguments);
    EXPECT_EQ(ran.exit_code, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr(cause)) << arguments;
    EXPECT_EQ(ran.out, "");
  }
}

TEST(CheckCommand, AFailedWriteKeepsTheOldFile) {
  const Shell shell;
  shell.write("game.json", "old");
  const Ran ran =
      shell.run("(ulimit -f 0; ouro check --player greedy --board 3x3 --trace game.json) 2>&1 | cat");
  EXPECT_THAT(ran.out, testing::AllOf(StartsWith("refuted"), HasSubstr("cannot write game.json")));
  EXPECT_EQ(shell.read("game.json"), "old");
  EXPECT_THAT(shell.run("ls -A").out, Not(HasSubstr(".ouro-")));
}

}  // namespace ouro::test
