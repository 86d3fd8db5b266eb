// --rules, --any-rules, and the short look at other rules.
#include <gmock/gmock.h>

#include "ouro/support/shell.hpp"

namespace ouro::test {
using testing::HasSubstr;
using testing::Not;

TEST(RuleSets, AnyRulesGivesATableAndTheWorstVerdict) {
  const Ran ran = Shell().run("ouro check --player shortcut --board 6x6 --any-rules --json");
  EXPECT_EQ(ran.exit_code, 1);
  const Json rows = ran.json()["rule_sets"];
  ASSERT_EQ(rows.size(), 24);
  EXPECT_EQ(rows[0]["states"], 267489);
  EXPECT_EQ(std::pair(rows[1]["rules"]["tail"], rows[1]["moves"]), std::pair(Json("solid"), Json(8)));
  EXPECT_EQ(std::pair(rows[2]["rules"]["late_growth"], rows[2]["moves"]), std::pair(Json(true), Json(9)));
  const std::size_t shown = ran.json()["counterexample"]["moves"].get<std::string>().size();
  for (const Json& row : rows) EXPECT_GE(row.value("moves", shown), shown);
}

TEST(RuleSets, AProofOfAllNamesWhatTheyShare) {
  const Json json =
      Shell().run("ouro check --player sturdy --board 4x3 --any-rules --tail solid --json").json();
  EXPECT_EQ(json["verdict"], "proved");
  EXPECT_EQ(json["rule_sets"].size(), 12);
  EXPECT_THAT(json["scope"].get<std::string>(),
              testing::AllOf(HasSubstr("solid tail"), Not(HasSubstr("starts as"))));
}

TEST(RuleSets, TheHuntSharesItsTimeAndProvesNothing) {
  const Shell shell;
  const Ran safe = shell.run("ouro hunt --player zigzag --board 6x6 --any-rules --time-limit 0.5 --json");
  EXPECT_EQ(safe.exit_code, 3);
  EXPECT_EQ(safe.json()["rule_sets"].size(), 24);
  EXPECT_EQ(shell.run("ouro hunt --player shortcut --board 8x8 --any-rules --tail solid --time-limit 600")
                .exit_code,
            1);
}

TEST(RuleSets, AFileListsValuesAndOptionsNarrowIt) {
  const Shell shell;
  shell.write("rules.json", R"({"tail": ["open", "solid"], "snake": "3,0 2,0 1,0"})");
  const std::string game = " --player shortcut --board 6x6 --rules rules.json --json";
  EXPECT_EQ(shell.run("ouro check" + game).json()["rule_sets"].size(), 2);
  EXPECT_EQ(shell.run("ouro check --tail open" + game).json()["states"], 247110);
  const Ran refused = shell.run("ouro play" + game);
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, HasSubstr("--tail solid"));
  EXPECT_EQ(shell.run("ouro play --games 1 --tail open" + game).exit_code, 0);
  shell.write("rules.json", R"({"tial": "solid"})");
  EXPECT_THAT(shell.run("ouro check" + game).err, HasSubstr("tail"));
}

TEST(RuleSets, ABotProvedUnderDefaultsIsTriedUnderOthers) {
  const Shell shell;
  const std::string check =
      "ouro check --bot 'python3 docs/bots/no_margin.py' --stateless --board 4x4 --json";
  const Ran ran = shell.run(check);
  EXPECT_EQ(ran.exit_code, 0);
  EXPECT_THAT(dump(ran.json()["other_rules"]),
              testing::AllOf(HasSubstr("--tail solid"), HasSubstr("--late-growth")));
  EXPECT_THAT(dump(shell.run(check + " --tail open").json()["other_rules"]), Not(HasSubstr("--tail")));
}

TEST(RuleSets, ATraceUsesTheOldestFormatThatHoldsIt) {
  const Shell shell;
  for (const auto& [rules, format] :
       {std::pair("--tail solid", "ouro-trace/1"), std::pair("--late-growth", "ouro-trace/2"),
        std::pair("--hunger 'cells - length' --reverse ignored", "ouro-trace/2")}) {
    shell.run(std::string("ouro check --player shortcut --board 6x6 --trace game.json ") + rules);
    EXPECT_EQ(Json::parse(shell.read("game.json"))["format"], format);
    EXPECT_EQ(shell.run("ouro replay game.json --json").json()["player_confirmed"], true);
  }
  const Ran misspelt = shell.run("sed s/hunger/hungry/ game.json | ouro replay -");
  EXPECT_EQ(misspelt.exit_code, 2);
  EXPECT_THAT(misspelt.err, HasSubstr("hungry"));
}

}  // namespace ouro::test
