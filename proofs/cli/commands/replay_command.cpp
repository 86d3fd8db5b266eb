#include <fmt/format.h>

#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/options/tour_choice.hpp"
#include "ouro/cli/reports/outputs.hpp"
#include "ouro/cli/terminal/game_view.hpp"
#include "ouro/common/rewind.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/formats/trace_file.hpp"
#include "ouro/spec/reference.hpp"

namespace ouro::cli {
namespace {

constexpr std::size_t kMaxRecordBytes = 128 * kMiB;

class ReplayCommand {
 public:
  void declare(CLI::App& app) {
    app.add_option("file", path_, "A trace or a twanvl/snake log (- for standard input)")
        ->required()
        ->type_name("FILE");
    subject_.add_to(app);
    app.get_option("--bot")->description(
        "Confirm the moves with this program. A command in the file is never run");
    claim_.add_to(app);
    limits_.add_to(app);
    outputs_.add_to(app);
    outputs_.add_watch_to(app);
  }

  int run() {
    outputs_.open();
    Record record = parse_file(path_, kMaxRecordBytes, read_record);
    Trace& game = record.trace;
    const Limits limits = limits_.limits();
    const Watchdog watchdog(limits);
    const bool asked = subject_.is_given();
    if (asked) game.player = subject_.identity();
    // Nothing is proved here, and only so does the driver offer every outcome of the dice.
    subject_.stateless = !subject_.nodes.empty();
    const bool on_tour = (game.claim && game.claim->needs_tour()) || claim_.claim().needs_tour();
    if (!subject_.tour.empty() || (!game.tour && on_tour))
      game.tour = choose_tour(subject_.tour, game.board, subject_.seed, limits);

    const std::unique_ptr<Strategy> player =
        asked || (game.player && !game.player->is_bot()) ? recorded_player(game, watchdog) : nullptr;
    const Spectator poll = [&](const auto& /*position*/, std::size_t /*moves*/) { watchdog.poll(); };
    Replay replayed = replay(game, player.get(), poll);
    if (record.flaw) replayed.flaw = record.flaw;
    if (!replayed.flaw && game.claim && !replayed.breach) {
      replayed.flaw =
          fmt::format("the record is given as a counterexample, but {} holds throughout", game.claim->name());
    }
    Json json{{"legal", !replayed.flaw}, {"outcome", name(replayed.outcome)}, {"moves", replayed.moves}};
    if (!replayed.flaw && claim_.given()) {
      game.claim = claim_.claim();
      replayed = replay(game, nullptr, poll);
    }
    if (!replayed.flaw) return outputs_.deliver(describe_game(game, replayed, player != nullptr, json));
    json["reason"] = *replayed.flaw;
    return outputs_.deliver(Report::headed(Verdict::refuted, "illegal", *replayed.flaw, "", json));
  }

 private:
  std::unique_ptr<Strategy> recorded_player(const Trace& game, const Watchdog& watchdog) const {
    Arena arena{game.board, game.rules};
    Position start = game.start;
    if (!game.fruit.empty()) start.fruit = game.fruit.front();
    if (reference::flaw(game.board, game.rules, start)) return nullptr;  // the replay will say so
    if (start.body.size() > 1 || start.meals > 0) arena.from = start;
    return subject_.pose(arena, *game.player, {}, watchdog.limits(), game.tour).subject.start(&watchdog);
  }

  Report describe_game(const Trace& game, const Replay& replayed, bool confirmed, const Json& json) const {
    const std::string scope =
        describe(game.board) + ", " + describe_moves(game.rules) + ", from the recorded start";
    Report report = Report::headed(
        Verdict::proved, "legal",
        fmt::format("{} after {}", name(replayed.outcome), counted(replayed.moves, "move")), scope, json);
    report.json["scope"] = scope;
    report.add_line("ending", explain_ending(game, replayed));
    report.json["player_confirmed"] = confirmed;
    if (confirmed) {
      report.add_line("player", "each move is one that " + describe(*game.player) + " makes");
    } else if (game.player) {
      report.add_line("player", fmt::format("not confirmed; give the command with --{} to run it",
                                            name(game.player->kind)));
    }
    report.show_replayed(game, replayed);
    if (!outputs_.wants_json() && !outputs_.watches()) {
      report.text += '\n' + draw_game(replayed.breach ? first_moves(game, replayed.breach->moves) : game);
    }
    return report;
  }

  std::string path_;
  SubjectOptions subject_;
  ClaimOptions claim_;
  LimitOptions limits_;
  Outputs outputs_;
};

}  // namespace

void add_replay_command(CLI::App& app, int& exit_code) {
  add_command<ReplayCommand>(app, exit_code, "replay", "Is this recorded game legal, and how does it end?",
                             R"(  ouro replay game.json --watch
  ouro replay twanvl-log.json --claim tail-reachable
)");
}

}  // namespace ouro::cli
