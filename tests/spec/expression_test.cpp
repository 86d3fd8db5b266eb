#include <fmt/format.h>
#include <gmock/gmock.h>

#include "ouro/spec/expression/evaluate.hpp"

namespace ouro::test {
namespace {

Integer value(const std::string& text) {
  return as_budget(Expression::parse(text, Expression::Role::budget))({36, 4, 0, 20, 7});
}

std::string complaint(const std::string& text) {
  try {
    value(text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "none";
}

}  // namespace

TEST(Expression, HasThePrecedenceOfC) {
  for (const auto& [text, expected] :
       std::vector<std::pair<std::string, Integer>>{{"1 + 2 * 3", 7},
                                                    {"10 - 3 - 2", 5},
                                                    {"24 / 4 / 2", 3},
                                                    {"-2 * -3", 6},
                                                    {"!0 + 1", 2},
                                                    {"(1 < 2) == 1", 1},
                                                    {"1 || 0 && 0", 1},
                                                    {"5 && 7", 1},
                                                    {"0 ? 1 : 0 ? 2 : 3", 3},
                                                    {"1 ? 0 ? 4 : 5 : 6", 5},
                                                    {"3 >= 3", 1},
                                                    {"3 > 3", 0},
                                                    {"3 <= 2", 0},
                                                    {"3 != 2", 1},
                                                    {"min(5, 2, 9) + max (1, 3)", 5},
                                                    {"010", 10},
                                                    {" empty\n+ to_tail\t- to_fruit ", 44},
                                                    {"true + false", 1}}) {
    EXPECT_EQ(value(text), expected) << text;
  }
}

TEST(Expression, DividesAsTheRulesSay) {
  for (const auto& [text, expected] :
       std::vector<std::pair<std::string, Integer>>{{"-1 / 5", 0},
                                                    {"-7 / 2", -3},
                                                    {"7 / -2", -3},
                                                    {"-1 % 5", -1},
                                                    {"7 % -2", 1},
                                                    {"7 / 0", 0},
                                                    {"7 % 0", 0},
                                                    {"(-9223372036854775807 - 1) % -1", 0}}) {
    EXPECT_EQ(value(text), expected) << text;
  }
}

TEST(Expression, OverflowIsAnErrorOnlyWhereItIsEvaluated) {
  for (const char* text : {"9223372036854775807 + 1", "-9223372036854775807 - 2", "4294967296 * 4294967296",
                           "(-9223372036854775807 - 1) / -1", "-(-9223372036854775807 - 1)"}) {
    EXPECT_THAT(complaint(text), testing::HasSubstr("overflows")) << text;
  }
  EXPECT_EQ(value("1 ? 2 : 9223372036854775807 + 1"), 2);
  EXPECT_EQ(value("0 && 9223372036854775807 + 1"), 0);
}

TEST(Expression, ErrorsPointAtTheColumn) {
  EXPECT_EQ(complaint("1 + lenght"),
            "column 5: unknown name 'lenght'; did you mean 'length'?\n  1 + lenght\n      ^");
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "column 1: expected a number"},
           {"(1", "column 3: expected ')'"},
           {"min(1)", "column 6: expected ','"},
           {"1 ? 2", "expected ':'"},
           {"length = 3", "to compare, write =="},
           {"1 = 3", "column 3: expected an operator"},
           {"a = 1; a = 2; a", "column 8: 'a' already has a meaning"},
           {"a = a; 1", "unknown name 'a'"},
           {"gap = 1; gpa + gaps", "column 10: unknown name 'gpa'"},
           {"a = 1", "expected ';'"},
           {"A = 1; A", "small letter"},
           {"_a = 1; _a", "small letter"},
           {"a = 1; b = 2; a", "column 8: 'b' is never used"},
           {"TO_TAIL", "'to_tail'"},
           {"ordered", "only an invariant"},
           {"to_tail - K", "only `ouro prove`"},
           {"99999999999999999999", "64 bits"},
           {std::string(5000, '('), "at most 2000"},
           {std::string(2000, '('), "expected a number"}}) {
    EXPECT_THAT(complaint(text), testing::HasSubstr(cause));
  }
}

TEST(Expression, NamesStandForWholeValues) {
  EXPECT_EQ(value("a = 1 + 2; b=a * a ; b - a == 6"), 1);
  EXPECT_EQ(value("huge = 9223372036854775807 + 1; length > 0 ? 3 : huge"), 3);
  const Expression budget = Expression::parse("margin = K; margin", Expression::Role::budget_with_unknowns);
  EXPECT_THAT(budget.unknowns(), testing::ElementsAre("K"));
  EXPECT_EQ(budget.bind({{"K", 2}}).text, "margin = 2; margin");
  // A name that was free before move rules may still be defined.
  EXPECT_EQ(value("x = 2; jump = x + 1; next = jump * x; next"), 6);
}

TEST(Expression, RefusesWhatPeopleAndCReadDifferently) {
  for (const char* text : {"1 <= length <= 3", "length == cells == 4", "1 < 2 == 1", "0 == length > 2"})
    EXPECT_THAT(complaint(text), testing::HasSubstr("cannot be chained")) << text;
  EXPECT_THAT(complaint("length == 1 || 2"), testing::HasSubstr("is not compared"));
  EXPECT_THAT(complaint("!length == 2"), testing::HasSubstr("'!' applies before"));
  EXPECT_EQ(value("short = length < 5; short == 1"), 1);
  EXPECT_EQ(Expression::with_brackets("3 > 2 > 1 > 0", Expression::Role::budget), "((3 > 2) > 1) > 0");
}

TEST(Expression, NamesCannotMakeItHuge) {
  std::string text = "a0 = length;";
  for (int i = 0; i < 60; ++i) text += fmt::format("a{0} = a{1} + a{1};", i + 1, i);
  EXPECT_THAT(complaint(text + "a60"), testing::HasSubstr("limit of 5000 parts"));
}

TEST(Expression, BindsUnknownsAndSplitsClauses) {
  const Expression budget = Expression::parse("to_tail-K*K2 - K", Expression::Role::budget_with_unknowns);
  EXPECT_THAT(budget.unknowns(), testing::ElementsAre("K", "K2"));
  EXPECT_EQ(budget.bind({{"K", -1}, {"K2", 5}}).text, "to_tail-(-1)*5 - (-1)");
  std::vector<std::string> clauses;
  for (const Expression& clause :
       Expression::parse("ordered && (1 || 2) * 3 > 0 && can_move", Expression::Role::invariant).clauses()) {
    clauses.push_back(clause.text);
  }
  EXPECT_THAT(clauses, testing::ElementsAre("ordered", "(1 || 2) * 3 > 0", "can_move"));
}

}  // namespace ouro::test
