#include <fmt/format.h>
#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {
using testing::HasSubstr;
using testing::StartsWith;

TEST(TourCommand, ShowsTheZigzag) {
  const Ran ran = Shell().run("ouro tour build --board 4x4");
  EXPECT_EQ(ran.exit_code, 0);
  EXPECT_THAT(ran.out, StartsWith("proved: built and checked a closed tour of all 16 cells [snake, 4x4]"));
  EXPECT_THAT(ran.out, HasSubstr("15  0  1  2\n14  5  4  3\n13  6  7  8\n12 11 10  9\n"));
}

TEST(TourCommand, VerifiesWhatEveryMethodWrites) {
  const Shell shell;
  for (const std::string method : {"blocks", "parberry", "coin", "warnsdorff --tiles search"}) {
    for (const std::string out : {"t.txt", "t.csv", "t.json", "t --format digits"}) {
      const Ran built = shell.run(
          fmt::format("ouro tour build --piece knight --board 24x24 --method {} --out {}", method, out));
      EXPECT_EQ(built.exit_code, 0) << built.err;
      const Json verified = shell.run("ouro tour verify --json " + out.substr(0, out.find(' '))).json();
      EXPECT_EQ(verified["verdict"], "proved");
      EXPECT_EQ(verified["scope"], "knight, 24x24");
    }
  }
  EXPECT_EQ(shell.run("ouro tour verify t.json --json").json()["tiles-compose"], "proved");
  EXPECT_EQ(shell.run("ouro tour verify t.txt --piece snake").exit_code, 1);
  EXPECT_EQ(shell.run("ouro tour verify t.txt --board 8x8 --json").json()["reason"],
            "the board should be 8x8");
  EXPECT_EQ(shell.run("ouro tour build --board 5x5 --wrap --out - | ouro tour verify -").exit_code, 0);
  EXPECT_EQ(shell.run("ouro tour build --board 8x8 --json | ouro tour verify -").exit_code, 0);
}

TEST(TourCommand, DrawsWellFormedSvg) {
  const Ran ran = Shell().run(
      "ouro tour build --piece knight --board 16x16 --method coin --out t.svg >&2 && python3 -c \""
      "import xml.etree.ElementTree as tree; print([p.get('d').count('l') for p in "
      "tree.parse('t.svg').getroot() if p.get('d')])\"");
  EXPECT_EQ(ran.out, "[256, 1, 1, 1, 1]\n");
}

TEST(TourCommand, TheSeedFixesTheTour) {
  const Shell shell;
  for (const std::string options : {"--method random", "--piece knight", "--piece knight --method coin"}) {
    const std::string command = "ouro tour build --board 16x16 --out - " + options + " --seed ";
    EXPECT_EQ(shell.run(command + "5").out, shell.run(command + "5").out);
    EXPECT_NE(shell.run(command + "5").out, shell.run(command + "6").out);
  }
}

TEST(TourCommand, SaysWhyThereIsNoTourAndWritesNothing) {
  const Shell shell;
  const Ran knight = shell.run("ouro tour build --piece knight --board 4x100 --out t.txt --json");
  EXPECT_EQ(knight.exit_code, 1);
  EXPECT_EQ(knight.json()["reason"], "Schwenk's theorem: the shorter side is 1, 2 or 4");
  EXPECT_FALSE(shell.exists("t.txt"));
  const Ran odd = shell.run("ouro tour build --board 5x5");
  EXPECT_EQ(odd.exit_code, 1);
  EXPECT_THAT(odd.out, testing::AllOf(HasSubstr("colour count"), HasSubstr("--twin")));
  shell.write("board.txt", "..#...\n......\n.#.#..\n......\n..#...\n");
  EXPECT_THAT(shell.run("ouro tour build --board board.txt").out, HasSubstr("complete search"));
  const Ran check = shell.run("ouro check --player zigzag --board board.txt");
  EXPECT_EQ(check.exit_code, 2);
  EXPECT_THAT(check.err, HasSubstr("no tour to follow: complete search"));
}

TEST(TourCommand, ReportsEffortPerTile) {
  const Json json =
      Shell().run("ouro tour build --piece knight --board 24x24 --method coin --population 4 --json").json();
  EXPECT_EQ(json["attempts"]["per_tile"].size(), 9);
  for (int i = 0; i < 9; ++i)
    EXPECT_EQ(json["generations"]["per_tile"][i], (json["attempts"]["per_tile"][i].get<int>() + 3) / 4);
}

TEST(TourCommand, Counts) {
  const Shell shell;
  EXPECT_EQ(shell.run("ouro tour count --board 8x8 --json").json()["tours"], "4638576");
  EXPECT_EQ(shell.run("ouro tour count --piece knight --board 5x6 --json").json()["tours"], "8");
  EXPECT_EQ(shell.run("ouro tour count --board 99x99 --json").json()["tours"], "0");
}

TEST(TourCommand, ALimitGivesUnknown) {
  const Shell shell;
  for (const std::string command :
       {"count --piece knight --board 8x8 --time-limit 0.05",
        "count --piece knight --board 8x8 --memory-limit 60M",
        "build --piece knight --board 8000x8000 --method coin --time-limit 0.05 --out t.txt",
        "build --piece knight --board 30000x30000 --memory-limit 100M"}) {
    const Ran ran = shell.run("ouro tour " + command + " --json");
    EXPECT_EQ(ran.exit_code, 3) << command;
    EXPECT_EQ(ran.json()["verdict"], "unknown");
  }
  EXPECT_FALSE(shell.exists("t.txt"));
}

TEST(TourCommand, NamesTheCauseOfBadUsage) {
  const Shell shell;
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "tour build, tour verify or tour count"},
           {"build", "give a board"},
           {"build --board 8x8 --method coin", "needs --piece knight"},
           {"build --board 8x8 --piece knight --method warnsdorf", "warnsdorff"},
           {"build --board 10x10 --piece knight --method coin", "multiples of 8"},
           {"build --board 8x8 --piece knight --learning-rate 0", "needs --method coin"},
           {"build --board 8x8 --piece knight --method coin --learning-rate nan", "from 0 to 1"},
           {"build --board 8x8 --format digits", "knight's moves"},
           {"build --board 8x8 --out missing/t.txt", "cannot write"},
           {"build --board 99999x99999 --piece knight", "at most"},
           {"build --board 9000x9000 --piece knight --out t.svg", "--format digits"},
           {"count --board 40x40", "too wide"},
           {"verify missing.txt", "cannot read"}}) {
    const Ran ran = shell.run("ouro tour " + arguments);
    EXPECT_EQ(ran.exit_code, 2) << arguments;
    EXPECT_THAT(ran.err, HasSubstr(cause));
  }
}

TEST(TourOption, FeedsATourPlayer) {
  const Shell shell;
  shell.write("walls.txt", "....\n.##.\n....\n....\n....\n");
  const auto scope = [&](const std::string& options) {
    const Ran ran = shell.run("ouro check --player shortcut --json " + options);
    return ran.exit_code == 0 ? ran.json()["scope"].get<std::string>() : ran.err;
  };
  EXPECT_THAT(scope("--board walls.txt"), HasSubstr("on the searched tour"));
  EXPECT_THAT(scope("--board walls.txt --tour random"), HasSubstr("on the random tour"));
  EXPECT_THAT(scope("--board 5x5 --tour random --seed 3"), HasSubstr("on the random tour of seed 3"));
  EXPECT_THAT(scope("--board 3x3 --wrap"), HasSubstr("on the searched tour"));
  shell.run(
      "ouro tour build --board 5x5 --twin --method random --out twin.csv; ouro tour build --board walls.txt "
      "--out walled.json");
  EXPECT_THAT(scope("--board 5x5 --tour twin.csv"), HasSubstr("on the tour in twin.csv"));
  EXPECT_THAT(scope("--board walls.txt --tour walled.json"), HasSubstr("on the tour in walled.json"));
  EXPECT_THAT(scope("--board 4x4 --tour twin.csv"), HasSubstr("of a 5x5 board, not 4x4"));
  EXPECT_THAT(scope("--board 4x5 --tour walled.json"), HasSubstr("misses (1,1)"));
  EXPECT_THAT(scope("--board walls.txt --tour zigzag"), HasSubstr("no zig-zag tour"));
  EXPECT_THAT(scope("--board 4x4 --tour rnadom"), HasSubstr("random"));
  EXPECT_EQ(
      shell.run("ouro play --player sturdy --board walls.txt --games 20 --json").json()["results"][0]["wins"],
      20);
  EXPECT_EQ(
      shell.run("ouro hunt --player whole-gap --tail solid --board 6x6 --tour random --json | ouro replay -")
          .exit_code,
      0);
}

TEST(TourCommand, ReadsANestedListOnOneLine) {
  EXPECT_EQ(Shell().run("echo '[[5, 0, 1], [4, 3, 2]]' | ouro tour verify -").exit_code, 0);
}

}  // namespace ouro::test
