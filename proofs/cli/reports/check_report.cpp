#include "ouro/cli/reports/check_report.hpp"

#include <fmt/format.h>

#include "ouro/cli/terminal/game_view.hpp"
#include "ouro/common/rule_sets.hpp"
#include "ouro/common/wording.hpp"

namespace ouro::cli {
namespace {

Report refutation(const CheckResult& result, const std::string& scope) {
  Report report = Report::of_counterexample(*result.counterexample, scope);
  if (result.counterexample->outcome == Outcome::circling) {
    report.json["luck_can_leave"] = result.luck_can_leave;
    report.add_line("loop", result.luck_can_leave
                                ? "luck can leave it: another of the player's choices leads out"
                                : "nothing can leave it: every choice stays inside");
  } else {
    report.json["shortest"] = result.shortest;
    report.add_line("game", result.shortest
                                ? std::string(is_death(result.counterexample->outcome) ? "a shortest death"
                                                                                       : "a shortest one") +
                                      ", replayed by the reference rules"
                                : "replayed by the reference rules; there may be a shorter one");
  }
  if (result.states) report.add_line("searched", "all " + counted(*result.states, "position"));
  return report;
}

Report other_verdict(const Question& question, const CheckResult& result, const std::string& scope) {
  const bool proved = result.verdict == Verdict::proved;
  const std::string finding = proved ? fmt::format("{} in all {}", describe_success(question.claim),
                                                   counted(*result.states, "position"))
                                     : "was followed through " + counted(result.explored, "position") +
                                           (result.unconfirmed ? "" : " with no failure");
  Report report =
      Report::of_verdict(result.verdict, question.subject.identity, question.claim, scope, finding);
  if (proved) report.json["certified"] = result.certified;
  if (result.certified) report.add_line("certified", "rechecked by the reference rules");
  if (proved && question.subject.remote) {
    report.add_line("tested", "whole games, a short hunt and fresh processes all agreed with the search");
  }
  if (!proved) report.add_reason(result.reason);
  if (result.unconfirmed) report.add_unconfirmed(*result.unconfirmed);
  return report;
}

void add_odds(const CheckResult& result, Report& report) {
  const Odds odds = result.odds.value_or(Odds{});
  report.json["loss_chance"] = result.odds ? Json(odds.loss_chance) : Json();
  report.json["expected_moves"] = or_null(odds.expected_moves);
  report.json["longest_win"] = or_null(odds.longest_win);
  if (!result.odds && result.states)
    report.add_line("odds", "none: the bot's choices came without a `chance`");
  if (!result.odds) return;
  report.add_line("odds",
                  fmt::format("loss chance {:.9g}; {}; {}", odds.loss_chance,
                              odds.expected_moves ? fmt::format("{:.9g} moves expected", *odds.expected_moves)
                                                  : "a game may never end",
                              odds.longest_win ? "the longest win takes " + counted(*odds.longest_win, "move")
                                               : "no longest win"));
}

}  // namespace

Report check_report(const Question& question, const CheckResult& result, const std::string& scope,
                    bool with_odds) {
  Report report = result.counterexample ? refutation(result, scope) : other_verdict(question, result, scope);
  report.json["states"] = or_null(result.states);
  report.json["explored"] = result.explored;
  if (with_odds) add_odds(result, report);
  return report;
}

void add_sharing(const Sharing& sharing, Report& report) {
  const double balance =
      sharing.slowest_seconds > 0 ? sharing.busy_seconds / sharing.slowest_seconds / sharing.crew.size() : 1;
  report.json["ranks"] = {{"count", sharing.crew.size()},
                          {"bytes_to_each", sharing.bytes_sent},
                          {"bytes_back", sharing.bytes_received},
                          {"balance", balance}};
  report.add_line("ranks", fmt::format("{}, busy for {:.0f}% of the search; {} sent to each, and {} back",
                                       sharing.crew.size(), 100 * balance,
                                       counted(sharing.bytes_sent, "byte"), grouped(sharing.bytes_received)));
}

void add_other_rules(const Rules& base, const std::vector<Weakness>& found, Report& report) {
  report.json["other_rules"] = Json::array();
  for (const auto& [rules, game, broke_down] : found) {
    const std::string options = fmt::format("{}", fmt::join(differences(base, rules), " "));
    const std::string failure = broke_down ? "breaks down after " + counted(game.moves.size(), "move")
                                           : describe_failure(game, replay(game));
    report.add_line("but", "with " + options, " it " + failure);
    report.json["other_rules"].push_back(
        {{"options", options}, {"summary", failure}, {"moves", game.moves.size()}});
  }
  report.add_line("rules",
                  std::string(found.empty() ? "a short look at other common rules found no failure; " : "") +
                      "`ouro rules` tells which are your game's, and --any-rules checks all the common ones");
}

}  // namespace ouro::cli
