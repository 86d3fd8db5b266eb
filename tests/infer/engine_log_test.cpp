#include <fmt/format.h>
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>

#include "ouro/core/contract.hpp"
#include "ouro/formats/rules_file.hpp"
#include "ouro/infer/infer.hpp"

namespace ouro::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// A line on 4x4.
std::string at(std::string_view snake, std::string_view fruit, std::string_view more = "") {
  return fmt::format(R"({{"width":4,"height":4,"snake":[{}],"fruit":{}{}{}}})", snake, fruit,
                     more.empty() ? "" : ",", more) +
         '\n';
}

std::string answer_to(const std::string& log) try {
  const infer::Finding found = infer::find_rules(read_engine_log(log), Watchdog({}));
  return found.misfit ? fmt::format("{}: {}", found.misfit->line, found.misfit->why)
                      : write_rules_file({found.rule_sets});
} catch (const InputError& error) {
  return std::string("error: ") + error.what();
}

std::string late_meal() {
  return at("[0,0]", "[1,0]", R"("move":"right")") + at("[1,0]", "[3,3]") + at("[2,0],[1,0]", "[3,3]") +
         at("[3,0],[2,0]", "[3,3]");
}

}  // namespace

TEST(EngineLog, ReadsLogsAsProgramsPrintThem) {
  using boost::replace_all_copy;
  const std::string log = late_meal();
  const std::string expected = answer_to(log);
  ASSERT_THAT(expected, HasSubstr(R"("growth": 1, "growth_rise": [0,1,2], "late_growth": true)"));
  for (const std::string& variant :
       {"\xEF\xBB\xBF" + replace_all_copy(log, "\n", "\r\n\r\n"), "pygame 2.6\n" + log + "Game over\n",
        replace_all_copy(log, "{", "INFO {"), '[' + replace_all_copy(log, "}\n{", "},{") + ']',
        replace_all_copy(log, ",", ",\n  "), replace_all_copy(log, "\"right\"", "\"R\""),
        replace_all_copy(log, "[3,3]", R"({"x":3,"y":3.0})"),
        replace_all_copy(log, "}", R"(,"note":"}\"{"})"), replace_all_copy(log, "[[1,0]]", "[[1,0],[1,0]]"),
        replace_all_copy(log, "snake", "Snake"), replace_all_copy(log, "[3,3]", R"({"X":3,"Y":3})"),
        log + R"({"width":4,"hei)"}) {
    EXPECT_EQ(answer_to(variant), expected) << variant;
  }
}

TEST(EngineLog, ReadsKeysAsOtherLanguagesSpellThem) {
  const EngineLog log = read_engine_log(
      at("[0,0]", "[3,3]") +
      at("[1,0]", "[3,3]", R"("newGame":true,"Move":"down","DIED":true,"Walls":[{"x":1,"y":1}])"));
  ASSERT_EQ(log.games.size(), 2U);
  EXPECT_EQ(log.games[1].board.cells(), 15);
  EXPECT_EQ(log.games[1].turns[0].asked, Direction::down);
  EXPECT_EQ(log.games[1].turns[0].ending, Ending::over);
  EXPECT_THAT(answer_to(at("[0,0]", "[3,3]", R"("died":true,"Died":false)")), HasSubstr("twice"));
}

TEST(EngineLog, SeesThatTheBoardWraps) {
  const EngineLog log = read_engine_log(at("[3,0]", "[1,1]") + at("[0,0]", "[1,1]"));
  EXPECT_TRUE(log.wraps() && !log.misfit);
  EXPECT_THAT(answer_to(at("[3,0]", "[1,1]", R"("wrap":false)") + at("[0,0]", "[1,1]", R"("wrap":false)")),
              StartsWith("2: the head jumps"));
}

TEST(EngineLog, NamesTheFirstLineThatNoRulesExplain) {
  const std::string start = at("[1,0],[0,0]", "[3,3]");
  const std::string grown = at("[2,0],[1,0],[0,0]", "[3,3]");
  for (const auto& [log, expected] : std::vector<std::pair<std::string, std::string>>{
           {start + start, "2: the snake has not moved"},
           {start + at("[3,0],[2,0]", "[3,3]"), "2: the head jumps from (1,0) to (3,0)"},
           {at("[0,0],[1,0],[2,0]", "[3,3]") + at("[1,0],[2,0],[3,0]", "[3,3]"),
            "2: the snake moves tail first"},
           {start + at("[2,0],[1,0]", "[2,2]"), "2: the fruit at (3,3) has gone"},
           {at("[1,0],[0,0]", "[0,0]"), "1: the fruit is not on a free cell"},
           {at("[40,20]", "[0,0]"), "1: the snake is off the board"},
           {start + grown, "2: the snake has grown"},
           {std::string(start).append(grown).append(start), "2: the snake has grown"},
           {late_meal() + at("[0,0]", "[1,0]", R"("new_game":true)") + at("[1,0],[0,0]", "[3,3]"),
            "6: the snake has grown"},
           {at("[1,1],[0,1]", "[3,3]", R"("move":"up")") + at("[1,2],[1,1]", "[3,3]"),
            "2: the head has not gone where"},
           {at("[0,0],[1,0]", "[3,3]", R"("move":"up","died":false)"), "1: the snake survives"},
           {start + at("[0,0]", "[3,3]", R"("new_game":true)"), "2: this snake starts with another length"},
           {at("[0,0]", "[3,3]", R"("died":true)") + at("[1,0]", "[3,3]", R"("new_game":false)"),
            "2: the game goes on"}}) {
    EXPECT_THAT(answer_to(log), StartsWith(expected)) << log;
  }
}

TEST(EngineLog, RefusesWhatIsNoLog) {
  for (const auto& [log, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "no game here"},
           {"{'width': 4}", "line 1: not JSON"},
           {late_meal() + R"({"width":4,"height":4,"snake":[[0,0]],"food":[1,1]})",
            "line 5: the document has no `fruit`"},
           {at("[0,0]", "[1,1]", R"("move":"north")"), "`move` must be one of"},
           {"{\n" + late_meal(), "line 1: "}}) {
    EXPECT_THAT(answer_to(log), testing::AllOf(StartsWith("error: "), HasSubstr(cause))) << log;
  }
}

TEST(EngineLog, ALineAfterTheWinIsNoMove) {
  const std::string log = R"({"width":3,"height":1,"snake":[[1,0],[0,0]],"fruit":[2,0]}
                             {"width":3,"height":1,"snake":[[2,0],[1,0],[0,0]],"fruit":null})";
  EXPECT_THAT(answer_to(log), HasSubstr(R"("late_growth": false)"));
}

}  // namespace ouro::test
