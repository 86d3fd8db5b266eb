#include <fmt/format.h>

#include <regex>

#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/reports/outputs.hpp"
#include "ouro/cli/terminal/game_view.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/explain/ending.hpp"
#include "ouro/explain/feeding.hpp"
#include "ouro/formats/trace_file.hpp"

namespace ouro::cli {
namespace {

std::vector<Point> read_fruit(const std::string& text) {
  static const std::regex cell(R"(\(?(\d{1,7}),(\d{1,7})\)?)");
  std::vector<Point> cells;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    std::smatch parts;
    if (word.size() > 20 || !std::regex_match(word, parts, cell))
      throw InputError(fmt::format("--fruit takes cells such as '1,0 2,3', and '{}' is none", word));
    cells.push_back({std::stoi(parts[1]), std::stoi(parts[2])});
  }
  return cells;
}

class FeedCommand {
 public:
  void declare(CLI::App& app) {
    app.add_option("--fruit", fruit_, "Where each fruit falls, in order, such as '1,0 2,3'")
        ->type_name("CELLS");
    app.add_flag("--hint", hint_, "Say whether more fruit can still kill the snake, and in how few moves");
    subject_.add_to(app);
    game_.add_to(app);
    claim_.add_to(app);
    limits_.add_to(app);
    outputs_.add_to(app);
  }

  int run() {
    const Identity identity = subject_.identity();
    const std::vector<Point> fruit = read_fruit(fruit_);
    outputs_.open();
    const Watchdog watchdog(limits_.limits());
    const Question question = subject_.pose(game_.arena(), identity, claim_.claim(), watchdog.remaining());
    if (hint_ && question.subject.remote)
      throw InputError("--hint is not for a bot; use `ouro check` or `ouro hunt`");
    const Feeding feeding = feed(question, fruit, subject_.seed, watchdog);
    Report report = report_on(question, feeding);
    if (hint_ && feeding.waiting)
      add_hint(question.arena.board, find_kill(question, feeding, watchdog), report);
    report.text += '\n' + draw_game(feeding.game);
    return outputs_.deliver(report);
  }

 private:
  Report report_on(const Question& question, const Feeding& feeding) const {
    Trace game = feeding.game;
    if (claim_.given()) game.claim = question.claim;
    const Replay replayed = replay(game);
    require(!replayed.flaw, "a fed game is legal");
    const std::string scope =
        fmt::format("{}, {}{}; seed {}", describe(game.board), describe_rules(question.arena),
                    subject_.tour_scope(game.board, question.tour), subject_.seed);
    Report report = Report::headed(
        Verdict::proved, "fed",
        fmt::format("{}: {} after {}", describe(question.subject.identity),
                    feeding.waiting ? "waiting for a fruit" : name(game.outcome),
                    counted(replayed.moves, "move")),
        scope, {{"scope", scope}, {"outcome", name(game.outcome)}, {"waiting", feeding.waiting.has_value()}});
    report.add_line("ending", explain_ending(game, replayed));
    report.show_replayed(std::move(game), replayed);
    report.json["game"] = to_json(*report.game);
    return report;
  }

  static void add_hint(const Board& board, const Kill& kill, Report& report) {
    const bool possible = kill.verdict == Verdict::proved;
    std::string text = "no: wherever the fruit falls from now on, the snake does not die";
    if (kill.verdict == Verdict::unknown) text = "unknown: " + kill.reason;
    if (possible) {
      text = fmt::format("yes: it can be killed in {}, and no fewer{}", counted(kill.moves, "more move"),
                         kill.needs_luck ? ", if its own choices also go your way" : "");
    }
    report.json["hint"] = {{"kill", kill.verdict == Verdict::unknown ? Json() : Json(possible)},
                           {"moves", possible ? Json(kill.moves) : Json()},
                           {"fruit", possible ? to_json(board, kill.fruit) : Json()},
                           {"text", text}};
    report.add_line("kill", possible ? fmt::format("{}; the next fruit goes at {}", text,
                                                   to_string(board.point(kill.fruit)))
                                     : text);
  }

  SubjectOptions subject_;
  GameOptions game_;
  ClaimOptions claim_;
  LimitOptions limits_;
  Outputs outputs_;
  std::string fruit_;
  bool hint_ = false;
};

}  // namespace

void add_feed_command(CLI::App& app, int& exit_code) {
  add_command<FeedCommand>(app, exit_code, "feed", "What happens if I place the fruit myself?",
                           R"(  ouro feed --player whole-gap --board 4x4 --tail solid --hint
  ouro feed --player astar --board 4x4 --fruit '0,0 3,3 0,3'
)");
}

}  // namespace ouro::cli
