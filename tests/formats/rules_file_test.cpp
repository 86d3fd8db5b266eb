#include "ouro/formats/rules_file.hpp"

#include <set>

#include "ouro/core/contract.hpp"
#include "ouro/spec/rule_fields.hpp"
#include "ouro/support/generators.hpp"

namespace ouro::test {
namespace {

std::vector<std::string> options_in(std::string_view file) {
  std::vector<std::string> options;
  for (const Rules& rules : read_rules_file(file).sets) options.push_back(as_options(rules));
  return options;
}

}  // namespace

TEST(RulesFile, AListMeansEachValue) {
  using testing::ElementsAre;
  EXPECT_THAT(options_in("{}"), ElementsAre(""));
  EXPECT_THAT(options_in(R"({"tail": ["open", "solid"], "growth": [1, 2.0, 2]})"),
              ElementsAre("", " --growth 2", " --tail solid", " --tail solid --growth 2"));
  EXPECT_THAT(options_in(R"([{"Late-Growth": true}, {"hunger": [null, "cells"]}])"),
              ElementsAre(" --late-growth", "", " --hunger cells"));
  EXPECT_THAT(options_in(R"({"snake": [[1, 0], [0, 0]]})"), ElementsAre(" --snake '1,0 0,0'"));
  EXPECT_THAT(options_in(R"({"snake": [[[1, 0], [0, 0]], "centre 3"]})"),
              ElementsAre(" --snake '1,0 0,0'", " --snake 'centre 3'"));
}

TEST(RulesFile, IsReadAsPeopleTypeIt) {
  for (const char* file :
       {R"({"lateGrowth": true})", R"({"Late growth": "True"})",
        "// mine\n{\"late_growth\": true /* seen */}", "\xEF\xBB\xBF{\r\n\r\n\"LATE_GROWTH\": true}\r\n"}) {
    EXPECT_THAT(options_in(file), testing::ElementsAre(" --late-growth")) << file;
  }
}

TEST(RulesFile, KeepsWhetherTheEdgesJoin) {
  EXPECT_FALSE(read_rules_file(R"({"wrap": false})").wrap);
  EXPECT_TRUE(read_rules_file(write_rules_file(read_rules_file(R"({"Wrap": true, "growth": [1, 2]})"))).wrap);
}

TEST(RulesFile, NamesWhatIsWrong) {
  const std::vector<int> many(400, 1);
  for (const auto& [file, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"({"grwoth": 2})", "growth"},
           {R"({"tail": []})", "empty list"},
           {"[]", "empty list"},
           {"[3]", "must be an object"},
           {R"({"growth": 0})", "`growth`"},
           {R"({"growth": [[2]]})", "`growth[0]`"},
           {R"({"tail": "open", "Tail": "solid"})", "twice"},
           {R"({"tail": "open", "tail": "solid"})", "twice"},
           {dump({{"growth", many}, {"win_meals", many}}), "at most 100000"},
           {dump({{"snake", "anywhere 1024"}, {"growth", many}, {"win_meals", many}}), "cells in all"},
           {R"([{"wrap": true}, {}])", "same `wrap`"},
           {R"({"wrap": [true, false]})", "true or false"},
           {std::string("\xFF\xFE{\0}\0", 6), "UTF-16"},
           {"tail: solid", "not JSON"}}) {
    EXPECT_THAT([&] { read_rules_file(file); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)))
        << file;
  }
}

TEST(RulesFile, WritesEveryCombinationAsOneObject) {
  const std::string file =
      R"({"tail": ["open","solid"], "growth": [1,2], "growth_rise": 0, "late_growth": true, "reverse": "collides"})"
      "\n";
  EXPECT_EQ(write_rules_file(read_rules_file(file)), file);
}

RC_GTEST_PROP(RulesFile, StandsForExactlyTheRuleSetsWritten, ()) {
  std::vector<Rules> sets;
  std::multiset<std::string> written;
  for (int i = any_int(1, 20); i > 0; --i) {
    Rules rules = sets.empty() ? any_real_rules() : sets[any_int(0, static_cast<int>(sets.size()) - 1)];
    rule_fields()[any_int(0, static_cast<int>(Rule::win_meals))].copy(rules, any_real_rules());
    if (written.contains(as_options(rules))) continue;
    written.insert(as_options(rules));
    sets.push_back(rules);
  }
  const std::vector<std::string> read = options_in(write_rules_file({sets}));
  RC_ASSERT(std::multiset(read.begin(), read.end()) == written);
}

}  // namespace ouro::test
