#include "ouro/cli/reports/rule_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ouro/common/wording.hpp"
#include "ouro/formats/rules_json.hpp"

namespace ouro::cli {
namespace {

struct Row {
  Rules rules;
  std::optional<Report> report;
  std::string finding;

  Verdict verdict() const { return report ? report->verdict : Verdict::unknown; }
  // Least for the worst: a breach, the shorter the worse; a loop; no verdict; a proof.
  std::pair<int, std::size_t> rank() const {
    if (verdict() == Verdict::proved) return {4, 0};
    if (verdict() == Verdict::unknown) return {report ? 2 : 3, 0};
    return {report->game->outcome == Outcome::circling ? 1 : 0, report->game->moves.size()};
  }
};

// The options in which the rule sets differ.
std::string label(const Rules& rules, const std::vector<Rules>& all) {
  std::vector<std::string> options;
  for (const RuleField& field : rule_fields()) {
    const auto differs = [&](const Rules& other) { return field.get(other) != field.get(rules); };
    if (!field.is_default(rules) && std::ranges::any_of(all, differs))
      options.push_back(field.as_option(rules));
  }
  return options.empty() ? "none of these" : fmt::format("{}", fmt::join(options, " "));
}

// The phrases of one rule set's scope that are true of all.
std::string shared_scope(const std::vector<Rules>& all, const std::string& one_scope) {
  std::string scope;
  for (const RuleField& field : rule_fields()) {
    const std::string phrase = field.phrase(all.front());
    if (!phrase.empty() && one_scope.find(phrase) != std::string::npos &&
        std::ranges::all_of(all, [&](const Rules& rules) { return field.phrase(rules) == phrase; }))
      scope += ", " + phrase;
  }
  return scope;
}

void add_table(const std::vector<Row>& rows, const std::vector<Rules>& all, Report& report) {
  std::vector<std::string> labels;
  labels.reserve(rows.size());
  for (const Row& row : rows) labels.push_back(label(row.rules, all));
  const std::size_t width = std::ranges::max(labels, {}, &std::string::size).size();
  report.text += fmt::format("\n  {:<{}}  verdict\n", "rules", width);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Row& row = rows[i];
    const std::string result = fmt::format("{}: {}", name(row.verdict()), row.finding);
    report.text += fmt::format("  {:<{}}  {}\n", labels[i], width, result);
    report.page["lines"].push_back(Json::array({labels[i], result}));
    Json json{{"rules", to_json(row.rules)}, {"verdict", name(row.verdict())}, {"summary", row.finding}};
    for (const char* key : {"states", "reason"}) {
      if (row.report && row.report->json.contains(key)) json[key] = row.report->json[key];
    }
    if (row.verdict() == Verdict::refuted) json["moves"] = row.report->game->moves.size();
    report.json["rule_sets"].push_back(std::move(json));
  }
}

}  // namespace

Report judge_each(const std::vector<Rules>& rule_sets, const std::string& boards, const Watchdog& watchdog,
                  const std::function<Report(const Rules&, const Limits&)>& judge) {
  std::vector<Row> rows;
  for (const Rules& rules : rule_sets) {
    Limits share = watchdog.remaining();
    if (share.seconds) *share.seconds /= static_cast<double>(rule_sets.size() - rows.size());
    watchdog.report(fmt::format("rule set {} of {}", rows.size() + 1, rule_sets.size()));
    Row& row = rows.emplace_back(Row{rules, std::nullopt, ""});
    try {
      row.report = judge(rules, share);
      row.finding = row.report->finding;
    } catch (const UnplayableBoard& refusal) {
      row.finding = refusal.what();
    } catch (const Stopped& stop) {
      row.finding = stop.what();
    }
  }
  const Row& worst = *std::ranges::min_element(rows, {}, &Row::rank);
  if (std::ranges::none_of(rows, [](const Row& row) { return row.report.has_value(); })) {
    watchdog.poll();
    throw InputError(worst.finding);
  }
  Report report = worst.verdict() == Verdict::refuted ? *worst.report : Report{};
  if (worst.verdict() != Verdict::refuted) {
    const Report& sample =
        *std::ranges::find_if(rows, [](const Row& row) { return row.report.has_value(); })->report;
    const auto open = std::ranges::count(rows, Verdict::unknown, &Row::verdict);
    const std::string sets = counted(rows.size(), "rule set");
    report = Report::of_verdict(
        worst.verdict(), sample.subject, sample.claim,
        fmt::format("{}{}, each of the {} below{}", boards, shared_scope(rule_sets, sample.json["scope"]),
                    sets, sample.scope_ending),
        open == 0 ? fmt::format("{} under all {}", describe_success(sample.claim), sets)
                  : fmt::format("is not settled under {} of {}", open, sets));
    if (open > 0) report.add_reason(worst.report ? worst.report->json.value("reason", "") : worst.finding);
  }
  add_table(rows, rule_sets, report);
  return report;
}

}  // namespace ouro::cli
