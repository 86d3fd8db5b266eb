#include <fmt/format.h>

#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/options/tour_choice.hpp"
#include "ouro/cli/reports/outputs.hpp"
#include "ouro/common/catalogue.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/explore/check_each.hpp"
#include "ouro/formats/tour_file.hpp"
#include "ouro/solve/optimal_player.hpp"

namespace ouro::cli {
namespace {

class CheckCommand {
 public:
  void declare(CLI::App& app) {
    app.add_flag("--odds", options_.odds, "Explore everything, and add the exact chances");
    app.add_flag("--certify", options_.certify, "Recheck a proof with the reference rules alone (slow)");
    subject_.add_to(app);
    subject_.add_stateless_to(app);
    game_.add_to(app);
    claim_.add_to(app);
    limits_.add_to(app);
    outputs_.add_to(app);
    app.get_option("--tour")->description("zigzag (default), random, search, all, or a file");
  }

  int run() {
    const Identity identity = subject_.identity();
    options_.limits = limits_.limits();
    outputs_.open();
    const Watchdog clock(options_.limits);
    if (subject_.tour == kEveryTour) return outputs_.deliver(check_every_tour(identity, clock));
    const Question question = subject_.pose(game_.arena(), identity, claim_.claim(), options_.limits);
    options_.limits.seconds = clock.remaining().seconds;  // finding a tour takes time too
    return outputs_.deliver_unless_the_bot_fails([&] {
      const CheckResult result = check(question, options_);
      return report_on(question, result, subject_.scope(question));  // the check may change what is assumed
    });
  }

 private:
  Report check_every_tour(const Identity& identity, const Watchdog& clock) {
    require_well_written(identity, false);
    if (identity.text == solve::kOptimalPlayer || !reads_tour(identity))
      throw InputError("--tour all is for a tour player, a --budget, or an --allow that reads the tour");
    const Arena arena = game_.arena();
    const Claim claim = claim_.claim();
    const std::vector<std::vector<Cell>> cycles = every_tour(arena.board, clock);
    const auto pose = [&](std::size_t i) {
      return subject_.pose(arena, identity, claim, options_.limits, Tour(arena.board, cycles[i]));
    };
    options_.limits.seconds = clock.remaining().seconds;
    const Question first = pose(0);
    const auto [whole, proved, refuted] = check_each(cycles.size(), pose, options_);
    Report report = report_on(first, whole, describe(arena) + ", on every tour");
    report.json["tours"] = {{"all", cycles.size()}, {"proved", proved}, {"refuted", refuted}};
    report.add_line("tours", fmt::format("{}, counting both directions: {} proved and {} refuted",
                                         grouped(cycles.size()), grouped(proved), grouped(refuted)));
    if (whole.counterexample) {
      report.text += "\nThe tour of this game, as --tour reads it:\n";
      write_tour_file(record_of(arena.board, *whole.counterexample->tour), TourFormat::numbers,
                      [&](std::string_view text) { report.text += text; });
    }
    return report;
  }

  Report report_on(const Question& question, const CheckResult& result, const std::string& scope) const {
    Report report =
        result.counterexample ? refutation(result, scope) : other_verdict(question, result, scope);
    report.json["states"] = or_null(result.states);
    report.json["explored"] = result.explored;
    if (options_.odds) add_odds(result, report);
    return report;
  }

  static Report refutation(const CheckResult& result, const std::string& scope) {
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

  static Report other_verdict(const Question& question, const CheckResult& result, const std::string& scope) {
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

  static void add_odds(const CheckResult& result, Report& report) {
    const Odds odds = result.odds.value_or(Odds{});
    report.json["loss_chance"] = result.odds ? Json(odds.loss_chance) : Json();
    report.json["expected_moves"] = or_null(odds.expected_moves);
    report.json["longest_win"] = or_null(odds.longest_win);
    if (!result.odds && result.states)
      report.add_line("odds", "none: the bot's choices came without a `chance`");
    if (!result.odds) return;
    report.add_line(
        "odds", fmt::format("loss chance {:.9g}; {}; {}", odds.loss_chance,
                            odds.expected_moves ? fmt::format("{:.9g} moves expected", *odds.expected_moves)
                                                : "a game may never end",
                            odds.longest_win ? "the longest win takes " + counted(*odds.longest_win, "move")
                                             : "no longest win"));
  }

  SubjectOptions subject_;
  GameOptions game_;
  ClaimOptions claim_;
  LimitOptions limits_;
  Outputs outputs_;
  CheckOptions options_;
};

}  // namespace

void add_check_command(CLI::App& app, int& exit_code) {
  add_command<CheckCommand>(app, exit_code, "check", "Does the claim hold in every game on this board?",
                            R"(  ouro check --player shortcut --board 6x6
  ouro check --player shortcut --board 6x6 --tail solid --odds
  ouro check --budget 'min(to_fruit, to_tail - 1)' --board 6x6 --invariant ordered
  ouro check --bot 'python3 mine.py' --stateless --board 4x4
)");
}

}  // namespace ouro::cli
