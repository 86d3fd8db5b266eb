#include <fmt/format.h>

#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/reports/outputs.hpp"
#include "ouro/cli/reports/rule_table.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/explore/board_search.hpp"

namespace ouro::cli {
namespace {

class HuntCommand {
 public:
  void declare(CLI::App& app) {
    CLI::Option* sizes =
        app.add_option("--sizes", sizes_, "Find the smallest board that fails, such as 2x2..8x8");
    sizes->type_name("WxH..WxH");
    add_whole_number(app, "--walls", walls_, 0, 100, "With --sizes: try up to this many walls")->needs(sizes);
    subject_.add_to(app);
    subject_.add_stateless_to(app);
    game_.add_to(app);
    game_.add_any_rules_to(app);
    claim_.add_to(app);
    limits_.add_to(app);
    outputs_.add_to(app);
    sizes->excludes("--board")->excludes("--from");
    app.get_option("--time-limit")->description("Give up after this long (default 30; with --sizes, none)");
  }

  int run() {
    if (!limits_.seconds && sizes_.empty()) limits_.seconds = 30;
    const Identity identity = subject_.identity();
    outputs_.open();
    const Watchdog watchdog(limits_.limits());
    return outputs_.deliver_unless_the_bot_fails([&] {
      return sizes_.empty() ? hunt_given_board(identity, watchdog) : hunt_range(identity, watchdog);
    });
  }

 private:
  Report hunt_given_board(const Identity& identity, const Watchdog& watchdog) const {
    const Arena arena = game_.arena();
    const std::optional<Tour> tour =
        subject_.tour_for(arena.board, identity, claim_.claim(), watchdog.limits());
    const auto judge = [&](const Rules& rules, const Limits& limits) {
      return hunt_one_board(subject_.pose(under_rules(arena, rules), identity, claim_.claim(), limits, tour),
                            limits);
    };
    if (!game_.has_rule_table()) return judge(game_.rules, watchdog.limits());
    return judge_each(game_.rule_sets(arena.board, tour), describe(arena.board), watchdog, judge);
  }

  Report hunt_range(const Identity& identity, const Watchdog& watchdog) const {
    const auto judge = [&](const Rules& rules, const Limits& limits) {
      return hunt_for_a_board(identity, rules, limits);
    };
    if (!game_.has_rule_table()) return judge(game_.rules, watchdog.limits());
    return judge_each(game_.rule_sets({}), describe_range(), watchdog, judge);
  }

  Report hunt_one_board(const Question& question, const Limits& limits) const {
    const Identity& identity = question.subject.identity;
    const HuntResult result = hunt(question, {subject_.seed, limits});
    const std::string scope = subject_.scope(question);
    Report report = result.counterexample ? Report::of_counterexample(*result.counterexample, scope)
                                          : Report::of_verdict(Verdict::unknown, identity, question.claim,
                                                               scope, what_was_seen(result));
    report.scope_ending = subject_.scope_ending(question);
    report.json["games"] = result.games;
    report.json["moves"] = result.moves;
    report.json["finished"] = result.finished;
    report.json["longest_snake"] = result.longest_snake;
    report.json["seed"] = subject_.seed;
    if (result.counterexample) {
      report.json["repeatable"] = result.repeatable;
      report.add_line("game", "shrunk and replayed by the reference rules; there may be a shorter one");
      if (!result.repeatable)
        report.add_line("bot", "it played this game once, and was not seen to play it again");
    } else {
      report.add_line("reached", fmt::format("{} begun and {} finished; the longest snake had {} of {} cells",
                                             counted(result.games, "game"), grouped(result.finished),
                                             result.longest_snake, question.arena.board.cells()));
      report.add_reason(result.reason + (result.saw_repeat ? ". The bot came back to a position, but " +
                                                                 why_no_proof(question.subject)
                                                           : ""));
      if (result.unconfirmed) report.add_unconfirmed(*result.unconfirmed);
    }
    return report;
  }

  static std::string what_was_seen(const HuntResult& result) {
    if (result.unconfirmed) return "failed once, and no fresh process did so again";
    return fmt::format("was not caught in {} of hostile play{}, which proves nothing",
                       counted(result.moves, "move"), result.finished == 0 ? " and finished no game" : "");
  }

  BoardRange range() const {
    const std::size_t dots = sizes_.find("..");
    const std::optional<Point> least = read_size(sizes_.substr(0, dots));
    const std::optional<Point> most = dots == std::string::npos ? least : read_size(sizes_.substr(dots + 2));
    if (!least || !most || least->x < 1 || least->y < 1 || least->x > most->x || least->y > most->y) {
      throw InputError(fmt::format("--sizes takes a rising range such as 2x2..8x8, not '{}'", sizes_));
    }
    const Board largest(most->x, most->y);  // refuses a size past the limit
    return {*least, {largest.width(), largest.height()}, static_cast<int>(walls_), game_.wrap};
  }

  std::string describe_range() const {
    return fmt::format("boards {} with up to {}{}", sizes_, counted(walls_, "wall"),
                       game_.wrap ? " and wrap" : "");
  }

  Report hunt_for_a_board(const Identity& identity, const Rules& rules, const Limits& limits) const {
    const Claim claim = claim_.claim();
    const Watchdog watchdog(limits);
    bool on_tour = false;
    Subject last;
    const BoardSearch search = search_boards(
        range(),
        [&](const Board& board) {
          Question question = subject_.pose({board, rules}, identity, claim, watchdog.remaining());
          last = question.subject;
          on_tour = question.tour.has_value();
          return question;
        },
        {.seed = subject_.seed}, watchdog);

    const std::string ending = (on_tour ? subject_.chosen_tour_scope() : "") + describe_assumption(last);
    const std::string scope = describe_range() + ", " + describe(rules) + ending;
    const bool all_settled = search.unknown == 0 && !search.sampled && search.reason.empty();
    const std::string tally =
        fmt::format("{} proved, {} hunted in vain, {} skipped (in pieces, or not for this player){}",
                    grouped(search.proved), grouped(search.unknown), grouped(search.skipped),
                    search.sampled ? "; layouts of walls were sampled" : "");
    const std::optional<Trace>& game = search.found.counterexample;
    Report report = game ? Report::of_counterexample(*game, scope)
                         : Report::of_verdict(Verdict::unknown, identity, claim, scope,
                                              "failed on no board that was tried");
    report.scope_ending = ending;
    if (game) {
      report.json["smallest"] = all_settled;
      report.add_line("board", describe(game->board) +
                                   (all_settled ? ", the smallest that fails" : ", the smallest found"));
    }
    report.add_line(game ? "before it" : "boards", tally);
    report.json["boards"] = {
        {"proved", search.proved}, {"unknown", search.unknown}, {"skipped", search.skipped}};
    if (!game) report.add_reason(search.reason.empty() ? "the range is finished" : search.reason);
    return report;
  }

  SubjectOptions subject_;
  GameOptions game_;
  ClaimOptions claim_;
  LimitOptions limits_;
  Outputs outputs_;
  std::string sizes_;
  Integer walls_ = 0;
};

}  // namespace

void add_hunt_command(CLI::App& app, int& exit_code) {
  add_command<HuntCommand>(app, exit_code, "hunt",
                           "Can hostile fruit break it on a board too large to exhaust?",
                           R"(  ouro hunt --player shortcut --board 30x30 --tail solid
  ouro hunt --bot 'python3 mine.py' --board 20x20 --time-limit 120
  ouro hunt --player cautious --claim never-dies --sizes 2x2..5x5 --walls 2
)");
}

}  // namespace ouro::cli
