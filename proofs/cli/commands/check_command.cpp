#include <fmt/format.h>

#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/options/checkpoint_option.hpp"
#include "ouro/cli/options/tour_choice.hpp"
#include "ouro/cli/reports/check_report.hpp"
#include "ouro/cli/reports/outputs.hpp"
#include "ouro/cli/reports/rule_table.hpp"
#include "ouro/cli/terminal/mpirun.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/explore/check_each.hpp"
#include "ouro/formats/tour_file.hpp"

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
    game_.add_any_rules_to(app);
    claim_.add_to(app);
    limits_.add_to(app);
    checkpoint_.add_to(app);
    outputs_.add_to(app);
    app.get_option("--tour")->description("zigzag (default), random, search, all, or a file");
  }

  int run() {
    identity_ = subject_.identity();
    const Watchdog watchdog(limits_.limits());
    const Arena arena = game_.arena();
    const bool is_shared = is_one_of_several_ranks();
    if (subject_.tour != kEveryTour) {
      tour_ = subject_.tour_for(arena.board, identity_, claim_.claim(), watchdog.limits());
    } else if (is_shared || checkpoint_.is_given()) {
      throw InputError("--tour all cannot go with --checkpoint or mpirun");
    }
    rule_sets_ = game_.has_rule_table() ? game_.rule_sets(arena.board, tour_) : std::vector{arena.rules};
    const std::string question = is_shared || checkpoint_.is_given() ? whole_question(arena) : "";
    if (!is_shared) return lead(arena, question, watchdog);

    const std::unique_ptr<Crew> crew = join_crew();
    Sharing sharing{*crew, question};
    options_.sharing = &sharing;
    if (crew->rank() == 0) return lead(arena, question, watchdog);
    lend_a_hand(
        sharing, [&](const Rules& rules) { return pose(under_rules(arena, rules), watchdog.overtime()); },
        watchdog.limits());
    return 0;
  }

 private:
  std::string whole_question(const Arena& arena) const {
    return question_text(fmt::format("check {} {}", options_.odds, subject_.stateless), arena, rule_sets_) +
           question_text(identity_, claim_.claim(), tour_);
  }

  Question pose(const Arena& arena, const Limits& limits) const {
    return subject_.pose(arena, identity_, claim_.claim(), limits, tour_);
  }

  int lead(const Arena& arena, const std::string& question, const Watchdog& watchdog) {
    outputs_.open();
    options_.checkpoint = checkpoint_.open(question);
    return outputs_.deliver_unless_the_bot_fails([&] {
      const auto judge = [&](const Rules& rules, const Limits& limits) {
        return check_one(under_rules(arena, rules), limits);
      };
      Limits rest = watchdog.limits();
      rest.seconds = watchdog.remaining().seconds;
      Report report = game_.has_rule_table() ? judge_each(rule_sets_, describe(arena.board), watchdog, judge)
                                             : judge(arena.rules, rest);
      checkpoint_.close(report);
      if (options_.sharing != nullptr) add_sharing(*options_.sharing, report);
      return report;
    });
  }

  Report check_one(const Arena& arena, const Limits& limits) {
    const Watchdog watchdog(limits);
    options_.limits = limits;
    if (subject_.tour == kEveryTour) return check_every_tour(arena, watchdog);
    const Question question = pose(arena, limits);
    options_.limits.seconds = watchdog.remaining().seconds;  // posing `optimal` takes time too
    const CheckResult result = check(question, options_);
    if (result.verdict == Verdict::proved) options_.trial = BotTrial::quick;  // for any further rule sets

    // Only now, since a check learns what the bot discloses.
    Report report = check_report(question, result, subject_.scope(question), options_.odds);
    report.scope_ending = subject_.scope_ending(question);
    if (result.verdict == Verdict::proved && question.subject.remote && !game_.has_rule_table())
      look_further(question, watchdog, report);
    return report;
  }

  // A bot's author may not know that the game differs from the defaults.
  void look_further(const Question& proved, const Watchdog& watchdog, Report& report) const {
    const Arena& arena = proved.arena;
    const std::vector<Rules> others = game_.unstated_rule_sets(first_three_cells(arena.board, proved.tour));
    const auto under = [&](const Rules& rules) { return pose(under_rules(arena, rules), watchdog.limits()); };
    if (!others.empty())
      add_other_rules(arena.rules, look_at_other_rules(arena.rules, others, under, watchdog), report);
  }

  Report check_every_tour(const Arena& arena, const Watchdog& watchdog) {
    if (!plays_on_tour(identity_))
      throw InputError("--tour all is for a tour player, a --budget, or an --allow that reads the tour");
    const Claim claim = claim_.claim();
    const std::vector<std::vector<Cell>> cycles = every_tour(arena.board, watchdog);
    const auto on_tour = [&](std::size_t i) {
      return subject_.pose(arena, identity_, claim, options_.limits, Tour(arena.board, cycles[i]));
    };
    options_.limits.seconds = watchdog.remaining().seconds;
    const auto [whole, proved, refuted] = check_each(cycles.size(), on_tour, options_);
    const std::string ending = ", on every tour";
    Report report =
        check_report({arena, {identity_, {}}, claim}, whole, describe(arena) + ending, options_.odds);
    report.scope_ending = describe_start_and_fruit(arena) + ending;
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

  SubjectOptions subject_;
  GameOptions game_;
  ClaimOptions claim_;
  LimitOptions limits_;
  CheckpointOption checkpoint_;
  Outputs outputs_;
  CheckOptions options_;
  Identity identity_;
  std::vector<Rules> rule_sets_;
  std::optional<Tour> tour_;  // of all rule sets
};

}  // namespace

void add_check_command(CLI::App& app, int& exit_code) {
  add_command<CheckCommand>(app, exit_code, "check", "Does the claim hold in every game on this board?",
                            R"(  ouro check --player shortcut --board 6x6
  ouro check --player shortcut --board 6x6 --tail solid --odds
  ouro check --player shortcut --board 6x6 --any-rules
  ouro check --budget 'min(to_fruit, to_tail - 1)' --board 6x6 --invariant ordered
  ouro check --bot 'python3 mine.py' --stateless --board 4x4
)");
}

}  // namespace ouro::cli
