#include <fmt/format.h>

#include <algorithm>

#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/reports/outputs.hpp"
#include "ouro/cli/reports/play_table.hpp"
#include "ouro/cli/terminal/terminal.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/pages/page.hpp"
#include "ouro/solve/optimal_player.hpp"

namespace ouro::cli {
namespace {

class PlayCommand {
 public:
  void declare(CLI::App& app) {
    constexpr Integer kMost = 1'000'000'000'000;
    CLI::Option* games = add_whole_number(app, "--games", games_, 1, kMost, "How many (default 2000)");
    CLI::Option* first = add_whole_number(app, "--first-game", first_game_, 0, kMost,
                                          "Begin at this game of the seed (default 0)");
    add_whole_number(app, "--game", only_game_, 0, kMost, "Play this game of the seed alone")
        ->excludes(games)
        ->excludes(first);
    add_whole_number(app, "--max-moves", max_moves_, 1, kMost,
                     "Call it a stall then (default: cells squared, at least 10000)");
    subject_.add_to(app);
    game_.add_to(app);
    limits_.add_to(app);
    outputs_.add_to(app);
    outputs_.add_watch_to(app);
    csv_option_ =
        app.add_option("--csv", csv_path_, "The table as CSV, in this file or in place of the report");
    csv_option_->expected(0, 1)->type_name("[FILE]")->group("Output");
  }

  int run() {
    const std::vector<Identity> identities = subject_.identities();
    if (!game_.has_board()) game_.board = "10x10";
    const Arena arena = game_.arena();
    outputs_.open();
    std::optional<OutputFile> csv;
    if (*csv_option_) {
      if (csv_path_.empty()) csv_path_ = "-";
      outputs_.reserve("--csv", csv_path_);
      csv.emplace(csv_path_);
    }

    const Watchdog watchdog(limits_.limits());
    std::vector<Question> questions;
    questions.reserve(identities.size());
    for (const Identity& identity : identities)
      questions.push_back(subject_.pose(arena, identity, {}, watchdog.limits()));
    const Campaign campaign = plan(arena.board);
    return outputs_.deliver_unless_the_bot_fails([&] {
      std::vector<PlayRow> rows;
      rows.reserve(questions.size());
      for (const Question& question : questions)
        rows.push_back({question.subject.identity, play(question, campaign, watchdog)});

      Report report = summarise(arena, campaign, rows);
      if (outputs_.wants_game()) show_game(questions, campaign, rows, watchdog, report);
      if (csv) outputs_.attempt(csv_path_, [&] { csv->write(as_csv(rows)); });
      return report;
    });
  }

 private:
  Campaign plan(const Board& board) const {
    const Integer cells = board.cells();
    const Integer usual_games = outputs_.watches() ? 1 : 2000;
    Campaign campaign{subject_.seed};
    campaign.first_game = only_game_ >= 0 ? only_game_ : first_game_;
    campaign.games = games_ > 0 ? games_ : usual_games;
    if (only_game_ >= 0) campaign.games = 1;
    campaign.max_moves = max_moves_ > 0 ? max_moves_ : std::max<Integer>(cells * cells, 10'000);
    return campaign;
  }

  Report summarise(const Arena& arena, const Campaign& campaign, const std::vector<PlayRow>& rows) const {
    const auto stopped =
        std::ranges::find_if(rows, [](const PlayRow& row) { return !row.result.stopped.empty(); });
    const std::string scope = fmt::format(
        "{}, {}; {}{} from game {} of seed {}, at most {} each", describe(arena.board), describe_rules(arena),
        stopped == rows.end() ? "" : "stopped short of ", counted(campaign.games, "game"),
        campaign.first_game, campaign.seed, counted(campaign.max_moves, "move"));
    Report report{0,
                  {{"scope", scope},
                   {"seed", campaign.seed},
                   {"first_game", campaign.first_game},
                   {"results", as_json(rows)}}};
    report.text = fmt::format("{}\n\n{}", scope, as_table(rows));
    report.page.update({{"summary", "Random games"}, {"scope", scope}});
    if (stopped != rows.end()) {
      report.exit_code = exit_code(Verdict::unknown);
      report.json["reason"] = stopped->result.stopped;
      report.page.update({{"verdict", "unknown"}, {"summary", "Random games, stopped early"}});
    }
    std::vector<pages::PlayerResult> players;
    for (const PlayRow& row : rows) {
      players.push_back({describe(row.identity), row.result});
      add_remark(arena, campaign, row, report);
    }
    report.page["play"] = pages::play_section(players, campaign);
    report.page["play"]["table"] = as_cells(rows);
    return report;
  }

  void add_remark(const Arena& arena, const Campaign& campaign, const PlayRow& row, Report& report) const {
    const auto& [identity, result] = row;
    const auto say = [&](const std::string& remark, const std::string& command) {
      report.text += fmt::format("\n{} {}\n{}", describe(identity), remark,
                                 command.empty() ? "" : "  " + command + '\n');
      report.page["lines"].push_back(
          Json::array({describe(identity), remark + (command.empty() ? "" : ' ' + command)}));
    };
    if (!result.stopped.empty()) {
      say(fmt::format("stopped after {} of {}: {}.", grouped(result.games), counted(campaign.games, "game"),
                      result.stopped),
          "");
    } else if (result.wins == result.games) {
      const std::string_view next = settling_command(arena, identity);
      say(fmt::format("won every game. With 95% confidence it loses fewer than {:.2g}% of random games,\n"
                      "which does not show that it cannot lose. To {}:",
                      100 * loss_rate_bound(result.games), next == "hunt" ? "look harder" : "settle that"),
          suggest(next, identity));
    }
    if (const auto lost = result.first_death ? result.first_death : result.first_stall) {
      say(fmt::format("first {} in game {}. To see it:", result.first_death ? "died" : "stalled", *lost),
          suggest("play", identity) + fmt::format("{} --game {} --watch", campaign_flags(), *lost));
    }
  }

  static std::string_view settling_command(const Arena& arena, const Identity& identity) {
    if (arena.board.cells() <= 36) return "check";
    const bool has_theorem =
        identity.kind == Identity::Kind::budget || identity.kind == Identity::Kind::allow ||
        (identity.kind == Identity::Kind::player && identity.text != solve::kOptimalPlayer);
    return has_theorem ? "prove" : "hunt";
  }

  // About the same subject, rules, board and start.
  std::string suggest(std::string_view command, const Identity& identity) const {
    return fmt::format("{} {}{}{}{}", program(), command, subject_.flags(identity), game_.rule_flags(),
                       game_.board_flags());
  }

  std::string campaign_flags() const {
    const bool seed_is_said = subject_.seed == 1 || subject_.tour == "random";
    return (seed_is_said ? "" : fmt::format(" --seed {}", subject_.seed)) +
           (max_moves_ > 0 ? fmt::format(" --max-moves {}", max_moves_) : "");
  }

  // The first death, or else the first stall, or else the first game, of the first player that lost one.
  static void show_game(const std::vector<Question>& questions, const Campaign& campaign,
                        const std::vector<PlayRow>& rows, const Watchdog& watchdog, Report& report) {
    const auto loser =
        std::ranges::find_if(rows, [](const PlayRow& row) { return row.result.wins < row.result.games; });
    const std::size_t shown = loser == rows.end() ? 0 : loser - rows.begin();
    const PlayResult& result = rows[shown].result;
    if (result.games == 0) return;
    const std::uint64_t number =
        result.first_death.value_or(result.first_stall.value_or(campaign.first_game));
    const std::string which = fmt::format("game {} of {}", number, describe(rows[shown].identity));
    report.text += '\n';
    // A loss already seen is shown even past the time limit, since it is known to end.
    Limits limits = watchdog.remaining();
    if (loser != rows.end()) limits.seconds.reset();
    const std::optional<std::string> stopped = why_stopped([&] {
      report.game = result.kept.contains(number)
                        ? result.kept.at(number)
                        : record_game(questions[shown], campaign, number, Watchdog(limits));
    });
    if (stopped) return report.add_line("not shown", fmt::format("{}: {}", which, *stopped));
    report.json["game_shown"] = number;
    report.add_line("shown", which);
    const bool stalled = report.game->outcome == Outcome::unfinished;
    report.page["game_title"] =
        "Random " + which +
        (stalled ? ", which stalled at the limit of " + counted(campaign.max_moves, "move") : "");
  }

  SubjectOptions subject_;
  GameOptions game_;
  LimitOptions limits_;
  Outputs outputs_;
  Integer games_ = 0, first_game_ = 0, only_game_ = -1, max_moves_ = 0;
  std::string csv_path_;
  CLI::Option* csv_option_ = nullptr;
};

}  // namespace

void add_play_command(CLI::App& app, int& exit_code) {
  add_command<PlayCommand>(app, exit_code, "play", "How does it do with random fruit?",
                           R"(  ouro play --player zigzag,shortcut,astar,safe --board 10x10
  ouro play --player safe --board 10x10 --game 7 --watch
  ouro play --bot 'node mine.js' --board 10x10 --games 100 --csv
)");
}

}  // namespace ouro::cli
