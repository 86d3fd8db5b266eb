#include "ouro/spec/rule_fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ouro/core/contract.hpp"
#include "ouro/spec/rule_values.hpp"

namespace ouro {
namespace {

using Kind = RuleField::Kind;
using Phrase = std::string (*)(const Rules&);

constexpr std::array<std::string_view, 2> kFlagNames{"false", "true"};
constexpr std::array<std::string_view, 4> kReverseNames{"collides", "ignored", "fatal", "swaps"};
constexpr std::array<std::string_view, 7> kHeadingNames{"up", "down", "left", "right", "any", "none", "free"};

template <auto Member>
void copy_member(Rules& to, const Rules& from) {
  to.*Member = from.*Member;
}

// Each of these completes a field with the three ways to handle its value.
template <auto Member, const auto& Names>
RuleField named(RuleField field, Phrase phrase) {
  field.get = [](const Rules& rules) { return std::string(Names[static_cast<std::size_t>(rules.*Member)]); };
  field.set = [](Rules& rules, std::string_view text) {
    rules.*Member = static_cast<std::remove_reference_t<decltype(rules.*Member)>>(read_name(text, Names));
  };
  field.copy = copy_member<Member>;
  field.phrase = phrase;
  return field;
}

template <auto Member, Integer Least>
RuleField numbered(RuleField field, Phrase phrase) {
  field.get = [](const Rules& rules) { return std::to_string(rules.*Member); };
  field.set = [](Rules& rules, std::string_view text) {
    rules.*Member = read_number(text, Least, kMaxGrowth);
  };
  field.copy = copy_member<Member>;
  field.phrase = phrase;
  return field;
}

template <auto Member, auto Read, auto Write>
RuleField written(RuleField field, Phrase phrase) {
  field.get = [](const Rules& rules) { return Write(rules.*Member); };
  field.set = [](Rules& rules, std::string_view text) { rules.*Member = Read(text); };
  field.copy = copy_member<Member>;
  field.phrase = phrase;
  return field;
}

std::string growth_phrase(const Rules& rules) {
  return fmt::format("growth {}{}", rules.growth,
                     rules.growth_rise > 0 ? fmt::format(" rising by {}", rules.growth_rise) : "");
}

std::string start_phrase(const Rules& rules) {
  const std::string where = rules.snake.cells.empty() ? "as one cell anywhere" : describe_layout(rules.snake);
  return "starts " + where +
         (rules.start_length == 1 ? "" : fmt::format(" and grows to {} as it moves", rules.start_length));
}

std::string heading_phrase(const Rules& rules) {
  if (!rules.has_headings() || rules.snake.cells.size() > 1) return "";
  if (rules.heading == Heading::none) return "one cell has no heading";
  if (rules.heading == Heading::free) return "no heading until the first move";
  return rules.heading == Heading::any ? "any first heading"
                                       : "first heading " + field_of(Rule::heading).get(rules);
}

std::string nothing_more(const Rules& /*rules*/) { return ""; }

std::vector<RuleField> make_table() {
  return {named<&Rules::tail, kTailNames>(
              {Rule::tail,
               "tail",
               Kind::name,
               "open|solid",
               "open (default): the head may follow the tail closely; solid: that kills",
               {"open", "solid"},
               1},
              [](const Rules& rules) { return fmt::format("{} tail", name(rules.tail)); }),
          numbered<&Rules::growth, 1>({Rule::growth,
                                       "growth",
                                       Kind::number,
                                       "N",
                                       "Cells gained for each fruit (default 1)",
                                       {"1", "2", "3"},
                                       1},
                                      growth_phrase),
          numbered<&Rules::growth_rise, 0>({Rule::growth_rise,
                                            "growth_rise",
                                            Kind::number,
                                            "N",
                                            "Each fruit is worth this much more than the last (default 0)",
                                            {"0", "1", "2"},
                                            1},
                                           nothing_more),
          named<&Rules::late_growth, kFlagNames>({Rule::late_growth,
                                                  "late_growth",
                                                  Kind::flag,
                                                  "",
                                                  "Growth begins on the move after the meal",
                                                  {"false", "true"},
                                                  2},
                                                 [](const Rules& rules) {
                                                   return std::string(rules.late_growth ? "late growth"
                                                                                        : "grows as it eats");
                                                 }),
          named<&Rules::reverse, kReverseNames>(
              {Rule::reverse,
               "reverse",
               Kind::name,
               "NAME",
               "Turning back: collides (default), ignored, fatal or swaps",
               {"collides", "ignored", "fatal", "swaps"},
               2},
              [](const Rules& rules) { return "reversing " + field_of(Rule::reverse).get(rules); }),
          written<&Rules::hunger, read_move_limit, write_move_limit>(
              {Rule::hunger,
               "hunger",
               Kind::expression,
               "EXPR",
               "This many moves in a row without a meal lose; may use cells and length",
               {"none", "3", "6", "cells", "cells - length", "2 * length + 2"},
               2},
              [](const Rules& rules) {
                return rules.hunger ? fmt::format("hunger limit {}", rules.hunger.text()) : "no hunger";
              }),
          written<&Rules::move_limit, read_move_limit, write_move_limit>(
              {Rule::move_limit,
               "move_limit",
               Kind::expression,
               "EXPR",
               "This many moves in all lose, unless the last wins; may use cells and length",
               {"none", "4", "11", "3 * cells", "cells * cells", "5 * length"},
               2},
              [](const Rules& rules) {
                return rules.move_limit ? fmt::format("move limit {}", rules.move_limit.text())
                                        : "no move limit";
              }),
          numbered<&Rules::win_meals, 0>(
              {Rule::win_meals,
               "win_meals",
               Kind::number,
               "N",
               "This many meals win, as a full board does",
               {"0", "1", "3", "5"},
               2},
              [](const Rules& rules) {
                return rules.win_meals > 0 ? fmt::format("meal {} or a full board wins", rules.win_meals)
                                           : "a full board wins";
              }),
          numbered<&Rules::start_length, 1>(
              {Rule::start_length,
               "start_length",
               Kind::number,
               "N",
               "Start as one cell that grows to this length as it moves (default 1)",
               {"1", "2", "3", "4"},
               1},
              start_phrase),
          written<&Rules::snake, read_layout, write_layout>(
              {Rule::snake,
               "snake",
               Kind::layout,
               "BODY",
               "Start laid out, head first: '3,0 2,0 1,0', 'centre 3', 'centre 3 up' or 'anywhere 3'",
               {"none", "1,0 0,0", "2,0 1,0 0,0", "centre 1", "centre 2", "anywhere 2", "anywhere 3"},
               2},
              nothing_more),
          named<&Rules::heading, kHeadingNames>(
              {Rule::heading,
               "heading",
               Kind::name,
               "NAME",
               "Of a snake of one cell at the start: up, down, left, right, any (default), free or none",
               {"any", "none", "free", "up", "down", "left", "right"},
               2},
              heading_phrase)};
}

}  // namespace

std::string RuleField::option() const {
  std::string word = fmt::format("--{}", key);
  std::ranges::replace(word, '_', '-');
  return word;
}

std::string RuleField::as_option(const Rules& rules) const {
  if (kind == Kind::flag) return option();
  // No value holds a quote.
  const std::string value = get(rules);
  const bool plain = std::ranges::all_of(value, [](unsigned char c) { return std::isalnum(c) != 0; });
  return fmt::format("{0} {1}{2}{1}", option(), plain ? "" : "'", value);
}

std::span<const RuleField> rule_fields() {
  static const std::vector<RuleField> table = make_table();
  return table;
}

std::string as_options(const Rules& rules) {
  std::string text;
  for (const RuleField& field : rule_fields()) {
    if (!field.is_default(rules)) text += ' ' + field.as_option(rules);
  }
  return text;
}

std::optional<std::string> uncovered(const Rules& rules, std::initializer_list<Rule> covered) {
  Rules rest = rules;
  for (const Rule rule : covered) field_of(rule).copy(rest, Rules{});
  for (const RuleField& field : rule_fields()) {
    if (!field.is_default(rest)) return field.as_option(rest);
  }
  require(rest == Rules{}, "every rule is in the table");
  return std::nullopt;
}

void require_consistent(const Rules& rules) {
  if (rules.snake.cells.size() > 1 && rules.start_length > 1)
    throw InputError("--snake lays out the whole body, so it cannot go with --start-length");
}

}  // namespace ouro
