// No file and no verdict is lost, whatever the outputs are pointed at.
#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Outputs, NeverGoOverAnInput) {
  const Shell shell;
  shell.run(
      "printf '. . .\\n> @ .\\n' >b.txt; ln -s b.txt soft; ln b.txt hard; mkdir d; echo 'print(1)' >'my "
      "bot.py'\n"
      "ouro tour build --board 4x4 --out tour.txt; ouro check --player greedy --board 3x3 --trace game.json");
  const std::string checksums = "cksum b.txt hard tour.txt game.json 'my bot.py'";
  const std::string before = shell.run(checksums).out;
  for (const char* arguments : {
           "check --player greedy --board b.txt --trace b.txt",
           "check --player greedy --from b.txt --html ./d/../b.txt",
           "hunt --player greedy --board soft --svg $PWD/b.txt",
           "check --player greedy --board b.txt --trace soft",
           "check --player greedy --board b.txt --trace hard",
           "check --player greedy --board - --trace b.txt <b.txt",
           "check --player greedy --board b.txt --trace /dev/stdout >>b.txt",
           "check --player shortcut --board 4x4 --tour tour.txt --html tour.txt",
           R"(check --bot "python3 'my bot.py'" --board 4x4 --html 'my bot.py')",
           "play --player greedy --board b.txt --csv b.txt",
           "solve --board b.txt --html b.txt",
           "replay game.json --html game.json",
           "tour verify tour.txt --html tour.txt",
           "tour build --board b.txt --out b.txt",
       }) {
    const Ran ran = shell.run(std::string("ouro ") + arguments);
    EXPECT_EQ(ran.exit_code, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr("it is also an input")) << arguments;
    EXPECT_EQ(shell.run(checksums).out, before) << arguments;
  }
}

TEST(Outputs, NeverGoOverEachOther) {
  const Shell shell;
  shell.run("mkdir d; ln -s d e; ln -s y dangling");
  for (const char* arguments : {
           "play --player zigzag --board 2x2 --csv y --html y",
           "play --player zigzag --board 2x2 --csv --html -",
           "tour build --board 4x4 --out y --html y",
           "tour build --board 4x4 --out /dev/stdout --json",
           "check --player greedy --board 3x3 --trace y --svg $PWD/y",
           "check --player greedy --board 3x3 --trace d/y --html e/y",
           "check --player greedy --board 3x3 --trace dangling --html y",
           "check --player greedy --board 3x3 --trace /dev/stdout --json",
           "prove --player zigzag --smtlib y/ --html y",
       }) {
    const Ran ran = shell.run(std::string("ouro ") + arguments);
    EXPECT_EQ(ran.exit_code, 2) << arguments;
    EXPECT_THAT(ran.err, testing::AnyOf(HasSubstr("another output"), HasSubstr("both go"))) << arguments;
    EXPECT_FALSE(shell.exists("y") || shell.exists("d/y")) << arguments;
  }
  EXPECT_EQ(
      shell.run("ouro check --player greedy --board 3x3 --json --trace /dev/null --svg /dev/null >/dev/null")
          .exit_code,
      1);
}

TEST(Outputs, AppendToAFileThatTheShellOpened) {
  for (const char* redirection :
       {"/dev/stdout >>log", "log >>log", "/dev/stderr 2>>log", "/dev/fd/7 7>>log", "- >>log"}) {
    const Shell shell;
    shell.write("log", "old\n");
    const Ran ran = shell.run(std::string("ouro check --player greedy --board 3x3 --trace ") + redirection);
    const std::string log = shell.read("log");
    ASSERT_THAT(log, StartsWith("old\n")) << redirection;
    EXPECT_EQ(Json::parse(log.substr(4))["outcome"], "died");
    EXPECT_THAT(ran.out + ran.err, StartsWith("refuted"));
  }
}

TEST(Outputs, AFailedWriteLosesNeitherTheVerdictNorTheOtherFiles) {
  const Shell shell;
  const Ran page =
      shell.run("ouro check --player greedy --board 3x3 --json --html /dev/full --svg strip.svg");
  EXPECT_EQ(page.exit_code, 2);
  EXPECT_EQ(page.json()["verdict"], "refuted");
  EXPECT_THAT(page.err, HasSubstr("cannot write /dev/full"));
  EXPECT_TRUE(shell.exists("strip.svg"));
  EXPECT_EQ(shell.run("(ulimit -f 0; ouro prove --player zigzag --json --smtlib d 2>/dev/null) | cat")
                .json()["verdict"],
            "proved");
  EXPECT_EQ(shell.run("ouro tour build --board 4x4 --json --out /dev/full").json()["verdict"], "proved");
  EXPECT_EQ(
      shell.run("ouro play --player zigzag --board 2x2 --json --csv /dev/full").json()["results"].size(), 1U);
  EXPECT_THAT(shell.run("ouro check --player zigzag --board 4x4 >/dev/full").err, StartsWith("proved"));
}

TEST(Play, SaysOnItsPageThatItWasStopped) {
  const Shell shell;
  EXPECT_EQ(
      shell.run("ouro play --player safe,zigzag --games 100000000 --time-limit 0.2 --html p.html").exit_code,
      3);
  EXPECT_THAT(
      shell.read("p.html"),
      testing::AllOf(HasSubstr("stopped short of 100,000,000 games"),
                     HasSubstr(R"(["zigzag","stopped after 0 of 100,000,000 games: the time limit)")));
}

TEST(Play, SuggestsCommandsOfTheSameScope) {
  const Shell shell;
  shell.write("start.txt", "> @ . .\n. . . .\n");
  const auto suggested = [&](const std::string& arguments) {
    return shell.run("ouro play --games 20 " + arguments + " | grep '^  ouro'").out;
  };
  EXPECT_THAT(suggested("--player zigzag --from start.txt --wrap --tail solid"),
              testing::AllOf(HasSubstr("check"), HasSubstr("--from start.txt"), HasSubstr("--wrap"),
                             HasSubstr("--tail solid")));
  EXPECT_THAT(suggested("--bot 'python3 docs/bots/shortcut.py' --board 8x6 --wrap"),
              testing::AllOf(HasSubstr("--board 8x6 --wrap"), testing::Not(HasSubstr("6x6"))));
  const std::string arguments = "--player greedy --board 5x5 --growth 2 --seed 9";
  std::string again = suggested("--player zigzag " + arguments + " | grep -A1 'greedy first died'");
  again.resize(again.find(" --watch"));
  EXPECT_EQ(shell.run(again + " --trace -").out, shell.run("ouro play " + arguments + " --trace -").out);
}

}  // namespace ouro::test
