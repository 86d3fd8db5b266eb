#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {
using testing::HasSubstr;
using testing::StartsWith;

TEST(SolveCommand, GivesBothFiguresAndCheckConfirmsThem) {
  const Shell shell;
  const Ran ran = shell.run("ouro solve --board 4x3 --tail solid --growth 2 --json");
  EXPECT_EQ(ran.exit_code, 0);
  EXPECT_EQ(ran.json()["winnable"], true);
  const Json odds =
      shell.run("ouro check --player optimal --board 4x3 --tail solid --growth 2 --odds --json").json();
  EXPECT_NEAR(odds["expected_moves"], ran.json()["least_expected_moves"], 1e-9);
  EXPECT_THAT(
      shell.run("ouro solve --board 4x4").out,
      StartsWith(
          "winnable: the best play takes 41.5673737 moves on average, or 72 at worst [4x4, open tail"));
}

TEST(SolveCommand, ShowsHowTheFruitWinsAsAGameThatReplays) {
  const Shell shell;
  const Ran ran = shell.run("ouro solve --board 3x3 --tail solid --trace lost.json");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out, HasSubstr("sure of 7 meals"));
  EXPECT_EQ(shell.run("ouro replay lost.json").exit_code, 0);
  shell.write("last.txt", ran.out.substr(ran.out.find("The last position")));
  const Json last = shell.run("ouro solve --from last.txt --tail solid --json").json();
  EXPECT_EQ(last["sure_meals"], 0);
  EXPECT_EQ(last["least_expected_moves"], nullptr);
  EXPECT_THAT(shell.run("ouro play --player optimal --board 3x3 --tail solid").err,
              HasSubstr("no player is sure to win"));
}

TEST(SolveCommand, SaysWhichMovesStillWin) {
  const Shell shell;
  // Eating now leaves the head in the corner, walled in by the body.
  shell.write("here.txt", "* @ < <\n> > > ^\n^ . . .\n. . . .\n");
  const Json moves = shell.run("ouro solve --from here.txt --json").json()["moves"];
  ASSERT_EQ(moves.size(), 1);
  EXPECT_EQ(moves[0]["winnable"], false);
  EXPECT_EQ(shell.run("ouro solve --from here.txt").exit_code, 1);
  shell.write("here.txt", "* @ < .\n. > ^ .\n. . . .\n. . . .\n");
  const Json json = shell.run("ouro solve --from here.txt --json").json();
  EXPECT_EQ(json["winnable"], true);
  EXPECT_EQ(json["best_line"], "L");
  EXPECT_EQ(json["moves"].size(), 2);
}

TEST(SolveCommand, AnswersAPipeOfGraphsALineEach) {
  const Shell shell;
  const Ran ran = shell.run("printf 'BW\\nBw\\n' | ouro solve");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_EQ(ran.out, "BW unwinnable\nBw winnable 2 2\n");
  EXPECT_EQ(shell.run("nauty-geng -q -c 6 | ouro solve --threads 3").out,
            shell.run("nauty-geng -q -c 6 | ouro solve --graph - --threads 1").out);
  const Json json = shell.run("nauty-geng -q -c 5 | ouro solve --json").json();
  EXPECT_EQ(json["graphs"].size(), 21);
  EXPECT_EQ(json["winnable"], false);
}

TEST(SolveCommand, UsesAnEdgeListsOwnNames) {
  const Ran ran = Shell().run(R"(printf 'hub a\nhub b\nhub c\n' | ouro solve)");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out,
              HasSubstr("start on hub:\n  fruit on a: the head goes a\n  fruit on b: no moves reach it"));
}

TEST(SolveCommand, ALimitIsUnknownAndBadInputIsNamed) {
  const Shell shell;
  const Ran ran = shell.run("ouro solve --board 12x12 --json");
  EXPECT_EQ(ran.exit_code, 3);
  EXPECT_EQ(ran.json()["winnable"], nullptr);
  EXPECT_THAT(
      shell.run("ouro solve --board 4x4 --time-limit 0").out,
      testing::AllOf(StartsWith("unknown: the solver was stopped"), HasSubstr("the time limit was reached")));
  EXPECT_EQ(shell.run("echo Bw | ouro solve --time-limit 0").exit_code, 3);
  EXPECT_THAT(shell.run("ouro solve").err, HasSubstr("give a board"));
  EXPECT_THAT(shell.run("ouro solve --board 40x40").err, HasSubstr("at most 1000 open cells"));
  const Ran broken = shell.run("printf 'Bw\\nB\\n' | ouro solve");
  EXPECT_EQ(broken.exit_code, 2);
  EXPECT_EQ(broken.out, "");
}

}  // namespace ouro::test
