#include "ouro/cli/reports/rules_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ouro/cli/reports/report.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/formats/text.hpp"
#include "ouro/infer/starts.hpp"

namespace ouro::cli {
namespace {

using infer::Finding;
using Values = std::vector<std::string>;

Values values_of(const RuleField& field, const std::vector<Rules>& rule_sets) {
  Values values;
  for (const Rules& rules : rule_sets) {
    if (std::ranges::count(values, field.get(rules)) == 0) values.push_back(field.get(rules));
  }
  return values;
}

std::string what_settles_reversing(const Finding& found) {
  const auto some = [&](const auto& holds) { return std::ranges::any_of(found.rule_sets, holds); };
  const bool ignored = some([](const Rules& rules) { return rules.reverse == Reverse::ignored; });
  const std::size_t length = std::max<std::size_t>(found.rule_sets.front().snake.cells.size(), 1);
  if (length > 2 && !ignored) return "";
  if (length > 2) return "a `move` back into the neck";
  const bool swaps = some([](const Rules& rules) { return rules.reverse == Reverse::swaps; }) &&
                     some([](const Rules& rules) { return rules.tail == Tail::open; });
  const bool bars = some([](const Rules& rules) { return rules.bars_reversing(); });
  const bool at_one = length == 1 && bars;
  if (!at_one && !ignored && !swaps) return "";
  return at_one ? "a `move` straight back at length 1, and one at length 2"
                : "a `move` straight back at length 2";
}

// What to log. Empty if nothing could tell the values apart, since they give the same games.
std::string what_settles(Rule rule, const Finding& found, const LogSummary& log) {
  switch (rule) {
    case Rule::tail: return "a `move` into the cell that the tail is about to leave, at length 4 or more";
    case Rule::growth: return "a meal, and the moves until the snake stops growing";
    case Rule::growth_rise: return "a game with two meals, and the moves until the snake stops growing";
    case Rule::late_growth:
      return "a meal that is eaten while the snake is not growing, and the line after it";
    case Rule::reverse: return what_settles_reversing(found);
    case Rule::hunger:
    case Rule::move_limit:
    case Rule::win_meals:
      return log.has_one_size
                 ? "more games that end this way, at other lengths and on a board of another size"
                 : "more games that end this way, at other lengths";
    case Rule::start_length: return "a game in which the snake stops growing before its first meal";
    case Rule::snake:
      if (found.taken_as_fixed.contains(Rule::snake)) return "a game on a board whose centre is elsewhere";
      return log.has_one_size ? "more games, one of them on a board of another size" : "more games";
    case Rule::heading:
      if (std::ranges::none_of(found.rule_sets, [&](const Rules& rules) {
            return rules.bars_reversing() && rules.heading != Heading::none;
          }))
        return "";
      return std::ranges::count(found.rule_sets, Heading::none, &Rules::heading) > 0
                 ? "a `move` straight back at length 1"
                 : "more games, with each direction as the first `move`";
  }
  return "";
}

void add_settled_rules(Report& report, const Finding& found) {
  Values settled;
  for (const RuleField& field : rule_fields()) {
    const Values values = values_of(field, found.rule_sets);
    const bool shown = field.rule <= Rule::reverse || values.front() != field.examples.front();
    if (values.size() == 1 && shown) settled.push_back(fmt::format("{} {}", field.key, values.front()));
  }
  if (!settled.empty()) report.add_line("settled", fmt::format("{}", fmt::join(settled, "; ")));
  if (found.taken_as_fixed.contains(Rule::snake))
    report.add_line("start", "every game began alike, so a random start is left out");
  if (found.taken_as_fixed.contains(Rule::heading) &&
      std::ranges::count(found.rule_sets, Heading::any, &Rules::heading) == 0)
    report.add_line(
        "heading",
        "the first moves would hardly have gone as they did with a random heading, so it is left out");
}

void add_open_rule(Report& report, const RuleField& field, const Values& values, const Finding& found,
                   const LogSummary& log) {
  const std::string advice = what_settles(field.rule, found, log);
  const std::string choice = fmt::format("{} {}{}", field.key, fmt::join(values, " | "),
                                         found.unbounded.contains(field.rule) ? " | or more" : "");
  if (advice.empty()) return report.add_line("alike", choice + ": these give the same games here");
  report.add_line("open", choice);
  report.add_line("", "to settle it, log " + advice);
}

void add_unlikely_values(Report& report, const Finding& found) {
  Values unlikely;
  for (const Rule rule : {Rule::tail, Rule::reverse, Rule::heading}) {
    const Values listed = values_of(field_of(rule), found.rule_sets);
    for (const std::string& value : values_of(field_of(rule), found.passed_over)) {
      if (std::ranges::count(listed, value) == 0)
        unlikely.push_back(fmt::format("{} {}", field_of(rule).key, value));
    }
  }
  if (unlikely.empty()) return;
  report.add_line("unlikely", fmt::format("{}: left out, but would fit if a limit had ended a game",
                                          fmt::join(unlikely, ", ")));
  report.add_line("", "to settle it, log more games, with `move` and `died`");
}

void add_unseen_limits(Report& report, const Finding& found, const LogSummary& log) {
  const auto none = [&](Rule rule) {
    return std::ranges::all_of(found.rule_sets,
                               [&](const Rules& rules) { return field_of(rule).is_default(rules); });
  };
  Values unseen;
  if (none(Rule::hunger)) unseen.push_back(fmt::format("hunger above {}", log.longest_fast));
  if (none(Rule::move_limit)) unseen.push_back(fmt::format("move_limit above {}", log.longest_game));
  if (none(Rule::win_meals)) unseen.push_back(fmt::format("win_meals above {}", log.most_meals));
  if (unseen.empty()) return;
  report.add_line("unseen", fmt::format("{} would fit too", fmt::join(unseen, ", ")));
  report.add_line(
      "", "if your game has such a limit, add it, or log a game that it ends, with `move` and `died`");
}

}  // namespace

LogSummary::LogSummary(const EngineLog& log) : unit(log.is_twanvl ? "turn" : "line") {
  std::size_t moves = 0;
  std::set<std::string> boards;
  for (const LoggedGame& game : log.games) {
    moves += game.turns.size();
    boards.insert(describe(game.board));
    Integer survived = 0;
    Integer fast = 0;
    Integer meals = 0;
    for (const Turn& turn : game.turns) {
      if (!turn.result || turn.ending >= Ending::over) break;
      fast = turn.result->ate ? 0 : fast + 1;
      meals += turn.result->ate ? 1 : 0;
      longest_game = std::max(longest_game, ++survived);
      longest_fast = std::max(longest_fast, fast);
      most_meals = std::max(most_meals, meals);
    }
  }
  has_one_size = boards.size() == 1;
  scope = fmt::format(
      "{} and {} on {}", counted(log.games.size(), "game"), counted(moves, "move"),
      boards.size() > 3 ? counted(boards.size(), "board") : fmt::format("{}", fmt::join(boards, ", ")));
  if (infer::has_a_fixed_first_fruit(log.games))
    notes.emplace_back(
        "fruit", "the first is always in one place, which no rule can state; draw the start for --from");
  if (log.is_twanvl)
    notes.emplace_back("engine",
                       "twanvl/snake is known to play by --tail solid --move-limit 'cells * cells'");
  if (!log.skipped_lines.empty()) {
    notes.emplace_back("skipped",
                       fmt::format("{} without a whole JSON object; the first is line {}",
                                   counted(log.skipped_lines.size(), "line"), log.skipped_lines.front()));
  }
  Values keys;
  for (const std::string& key : log.ignored_keys) keys.push_back(excerpt(key));
  if (!keys.empty())
    notes.emplace_back("ignored", fmt::format("keys that ouro does not know: {}", fmt::join(keys, ", ")));
}

std::string describe_finding(const Finding& found, const LogSummary& log) {
  Report report;
  if (found.misfit) {
    report.text = fmt::format("unexplained: {} {}: {}\n", log.unit, found.misfit->line, found.misfit->why);
  } else {
    report =
        found.is_complete()
            ? Report::headed(Verdict::proved, "explained",
                             "by " + counted(found.rule_sets.size(), "rule set"), log.scope, Json::object())
            : Report::headed(Verdict::unknown, "unknown",
                             "the log does not show how much the snake grows, so no file is written",
                             log.scope, Json::object());
    add_settled_rules(report, found);
    for (const RuleField& field : rule_fields()) {
      if (const Values values = values_of(field, found.rule_sets); values.size() > 1)
        add_open_rule(report, field, values, found, log);
    }
    add_unlikely_values(report, found);
    add_unseen_limits(report, found, log);
  }
  for (const auto& [label, note] : log.notes) report.add_line(label, note);
  return report.text;
}

}  // namespace ouro::cli
