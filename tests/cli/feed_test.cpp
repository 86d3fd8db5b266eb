#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {
using testing::HasSubstr;

TEST(Feed, FollowingTheHintsKillsInTheMovesPromised) {
  const Shell shell;
  const std::string command =
      "ouro feed --player astar --board 4x4 --snake 0,0 --hint --json --trace game.json";
  Json report = shell.run(command).json();
  const Json promised = report["hint"]["moves"];
  for (std::string fruit; report["waiting"] == true;) {
    fruit += report["hint"]["fruit"][0].dump() + ',' + report["hint"]["fruit"][1].dump() + ' ';
    report = shell.run(std::string(command).append(" --fruit '").append(fruit).append("'")).json();
  }
  const Json replayed = shell.run("ouro replay game.json --json").json();
  EXPECT_EQ(replayed["outcome"], "died");
  EXPECT_EQ(replayed["moves"], promised);
  EXPECT_EQ(replayed["way_out"], report["way_out"]);
  EXPECT_EQ(replayed["way_out"]["left_open"], 0);
}

TEST(Feed, SaysWhichFruitCannotFall) {
  for (const auto& [fruit, cause] : {std::pair("1,0 1,0", "fruit 2, at (1,0), is not on a free cell"),
                                     {"7,7", "fruit 1, at (7,7), is not on a free cell"},
                                     {"1,0 1,1 0,1 0,0", "fruit 4, at (0,0), comes after the end"},
                                     {"1;0", "'1;0' is none"}}) {
    const Ran ran =
        Shell().run(std::string("ouro feed --player greedy --board 2x2 --snake 0,0 --fruit '") + fruit + "'");
    EXPECT_EQ(ran.exit_code, 2);
    EXPECT_THAT(ran.err, HasSubstr(cause));
  }
}

TEST(Feed, AHintThatALimitLeavesOpenIsUnknown) {
  const Json hint = Shell().run("ouro feed --player zigzag --board 1000x1000 --hint --json").json()["hint"];
  EXPECT_EQ(hint["kill"], Json());
  EXPECT_THAT(hint["text"].dump(), HasSubstr("unknown: there are too many positions"));
}

}  // namespace ouro::test
