#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {
namespace {

using testing::HasSubstr;

// It circles in a corner of 4x4 until its 257th move loses.
std::string twanvl_log_lost_by_the_limit() {
  const Json corner{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  Json heads = Json::array();
  for (int turn = 0; turn <= 256; ++turn) heads.push_back(corner[turn % 4]);
  heads.push_back(corner[0]);
  return dump({{"size", {4, 4}}, {"snake_pos", heads}, {"apple_pos", {{1, 0}, {3, 3}}}, {"eat_turns", {1}}});
}

}  // namespace

TEST(RulesCommand, FindsTheRulesOfTheToyEngine) {
  const Ran ran = Shell().run("python3 docs/bots/toy_engine.py 2000 | ouro rules -");
  ASSERT_EQ(ran.exit_code, 0) << ran.err;
  EXPECT_EQ(ran.json(), Json::parse(R"({"tail": "solid", "growth": 1, "growth_rise": 0, "late_growth": true,
                                        "reverse": "ignored", "snake": "centre 3"})"));
  EXPECT_THAT(ran.err, testing::Not(HasSubstr("  open")));
}

TEST(RulesCommand, SaysWhatIsOpenAndWhatItPassedOver) {
  const Shell shell;
  shell.write("log",
              "hello\n"
              R"({"width":4,"height":4,"snake":[[3,0]],"fruit":[1,1],"dead":false}
                                  {"width":4,"height":4,"snake":[[0,0]],"fruit":[1,1]})");
  const Ran ran = shell.run("ouro rules log");
  for (const char* said : {"tail open | solid", "the tail is about to leave", "growth 1 | 2 | 3 | or more",
                           "wrap", "hunger above 1", "the first is line 1", "\"dead\""}) {
    EXPECT_THAT(ran.err, HasSubstr(said));
  }
}

TEST(RulesCommand, TakesADeathOnTheTailForASolidTailAndSaysSo) {
  const Shell shell;
  shell.write(
      "log",
      R"({"width":4,"height":4,"snake":[[0,0],[1,0],[1,1],[0,1]],"fruit":[3,3],"move":"down","died":true})");
  const Ran ran = shell.run("ouro rules log");
  EXPECT_THAT(ran.err, HasSubstr("settled   tail solid"));
  EXPECT_THAT(ran.err, HasSubstr("unlikely  tail open"));
}

TEST(RulesCommand, NoticesAFixedFirstFruit) {
  const Shell shell;
  shell.write("game", R"({"width":4,"height":4,"snake":[[0,0]],"fruit":[3,3],"new_game":true})");
  EXPECT_THAT(shell.run("cat game game game game game | ouro rules -").err, HasSubstr("--from"));
  EXPECT_THAT(shell.run("cat game game | ouro rules -").err, testing::Not(HasSubstr("--from")));
}

TEST(RulesCommand, WritesNoFileUnlessTheLogIsExplained) {
  const Shell shell;
  const Ran unexplained = shell.run("python3 docs/bots/toy_engine.py 4 | sed 2d | ouro rules -");
  EXPECT_EQ(unexplained.exit_code, 1);
  EXPECT_THAT(unexplained.err, testing::StartsWith("unexplained: line 2: "));
  const Ran no_log = shell.run("echo hello | ouro rules -");
  EXPECT_EQ(no_log.exit_code, 2);
  const Ran too_large = shell.run("truncate -s 65M log && ouro rules log");
  EXPECT_EQ(too_large.exit_code, 2);
  // No game has two meals, so the second may be worth any amount.
  const Ran too_little = shell.run("python3 docs/bots/toy_engine.py 4 | ouro rules -");
  EXPECT_EQ(too_little.exit_code, 3);
  EXPECT_EQ(too_little.out + unexplained.out + no_log.out + too_large.out, "");
}

TEST(RulesCommand, HandsOnThatTheEdgesJoin) {
  const Shell shell;
  shell.write("log", R"({"width":4,"height":4,"snake":[[2,0]],"fruit":[0,0]}
                        {"width":4,"height":4,"snake":[[3,0]],"fruit":[0,0]}
                        {"width":4,"height":4,"snake":[[0,0],[3,0]],"fruit":[0,2]}
                        {"width":4,"height":4,"snake":[[0,1],[0,0]],"fruit":[0,2]}
                        {"width":4,"height":4,"snake":[[0,2],[0,1],[0,0]],"fruit":[3,3]}
                        {"width":4,"height":4,"snake":[[0,3],[0,2],[0,1]],"fruit":[3,3]})");
  ASSERT_EQ(shell.run("ouro rules log > rules.json").exit_code, 0);
  const Ran ran = shell.run("ouro check --rules rules.json --board 2x2 --player zigzag --json");
  EXPECT_THAT(ran.json().value("scope", ""), testing::StartsWith("2x2 with wrap"));
}

TEST(TwanvlLog, ALossByItsLimitIsStarvation) {
  const Shell shell;
  shell.write("log", twanvl_log_lost_by_the_limit());
  const Json replayed = shell.run("ouro replay log --json").json();
  EXPECT_EQ(replayed["legal"], true);
  EXPECT_EQ(replayed["outcome"], "starved");
  EXPECT_EQ(replayed["moves"], 256);
  const Ran ran = shell.run("cat log log | ouro rules -");
  EXPECT_THAT(ran.err, HasSubstr("| cells * cells"));
  EXPECT_THAT(ran.err, HasSubstr("2 games and 512 moves"));
}

}  // namespace ouro::test
