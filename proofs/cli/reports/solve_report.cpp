#include "ouro/cli/reports/solve_report.hpp"

#include <fmt/format.h>

#include "ouro/cli/terminal/game_view.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/formats/drawing.hpp"
#include "ouro/formats/text.hpp"
#include "ouro/formats/trace_file.hpp"

namespace ouro::cli {
namespace {

struct Solved {
  Report report;
  std::optional<solve::Solution> solution{};
  std::optional<solve::Defeat> defeat{};
};

std::string describe_least(const solve::LeastMoves& least) {
  return fmt::format("{:.9g} move{} on average, or {} at worst", least.expected,
                     least.expected == 1 ? "" : "s", grouped(least.worst_case));
}

Report headline(Verdict verdict, const Json& json, const std::string& finding, const std::string& scope) {
  constexpr std::array kWords{"winnable", "unwinnable", "unknown"};
  Report report = Report::headed(verdict, kWords[static_cast<int>(verdict)], finding, scope,
                                 {{"verdict", name(verdict)}, {"scope", scope}});
  report.json.update(json);
  return report;
}

Solved solve_and_report(const solve::Puzzle& puzzle, const std::string& scope, const Watchdog& watchdog) {
  const int threads = watchdog.limits().thread_count();
  Solved solved;
  Report& report = solved.report;
  std::optional<solve::Solution>& solution = solved.solution;
  std::optional<solve::Defeat>& defeat = solved.defeat;
  const std::optional<std::string> stop = why_stopped([&] {
    solution = solve::solve(puzzle, watchdog, threads);
    const auto& least = solution->least;
    report = least ? headline(Verdict::proved, as_json(least),
                              "the best play takes " + describe_least(*least), scope)
                   : headline(Verdict::refuted, as_json(least), "the fruit can beat every player", scope);
    report.json["snakes"] = solution->snakes;
    report.add_line("solved", counted(solution->snakes, "snake") +
                                  (puzzle.graph.symmetries().size() > 1 ? " up to symmetry" : ""));
    if (!least) defeat = solve::find_defeat(puzzle, watchdog, threads);
  });
  if (stop && solution) {
    report.add_line("fruit", "its strategy is not shown: " + *stop);
  } else if (stop) {
    report = headline(Verdict::unknown, as_json(std::nullopt),
                      "the solver was stopped before it had an answer", scope);
    report.json["winnable"] = nullptr;
    report.add_reason(*stop);
  }
  if (defeat) {
    report.json["sure_meals"] = defeat->meals();
    report.add_line("best",
                    fmt::format("a player can be sure of {}, and no more", counted(defeat->meals(), "meal")));
  }
  return solved;
}

void add_openings(const Arena& arena, const solve::Solution& solution, Report& report) {
  const Position& from = *arena.from;
  report.json["moves"] = Json::array();
  for (const auto& [cell, least] : solution.openings) {
    const char* const move = name(arena.board.direction(from.body.front(), cell));
    report.json["moves"].emplace_back(Json{{"move", move}}).update(as_json(least));
    report.add_line(move, least ? "wins in " + describe_least(*least) : "loses");
  }
  if (!solution.least) return;
  const std::string line = initials(solve::directions(arena.board, from.body.front(), solution.line));
  report.json["best_line"] = line;
  report.add_line("best line", line + " to the fruit");
}

// The board as each fruit falls, the last few of them.
void add_defeat(const Arena& arena, const solve::Defeat& defeat, Report& report) {
  constexpr std::size_t kMostRounds = 12;
  const Trace& game = report.game.emplace(solve::as_trace(arena, defeat));
  report.json["fruit_wins"] = to_json(game);
  report.page["game_title"] =
      fmt::format("How the fruit wins against the best defence: no moves reach its last cell, {}",
                  to_string(arena.board.point(defeat.last.fruit)));
  std::vector<pages::Panel> panels;
  std::size_t falls_at = 0;
  replay(game, nullptr, [&](const Position& position, std::size_t moves) {
    if (moves != falls_at) return;
    falls_at += defeat.rounds[panels.size()].cells.size();
    panels.push_back({fmt::format("fruit {}", panels.size() + 1), position});
  });
  if (panels.size() > kMostRounds) panels.erase(panels.begin(), panels.end() - kMostRounds);
  report.text += fmt::format(
      "\nHow the fruit wins against the best defence. No moves reach its last cell, {}.\n{}"
      "\nThe last position, as --from reads it:\n{}",
      to_string(arena.board.point(defeat.last.fruit)), draw_panels(arena.board, panels),
      write_drawing(arena.board, arena.rules, defeat.last));
}

void add_defeat(const NamedGraph& graph, const solve::Defeat& defeat, Report& report) {
  const auto named = [&](Cell vertex) { return graph.names[vertex.index]; };
  // A name is the user's text, and may hold control characters.
  const auto shown = [&](Cell vertex) {
    const std::string quoted = excerpt(named(vertex));
    return quoted == '"' + named(vertex) + '"' ? named(vertex) : quoted;
  };
  Json& json =
      report.json["fruit_wins"] = {{"start", named(defeat.start.body.front())}, {"rounds", Json::array()}};
  report.text += fmt::format("\nHow the fruit wins against the best defence, from a start on {}:\n",
                             shown(defeat.start.body.front()));
  for (const auto& [fruit, cells] : defeat.rounds) {
    Json& round = json["rounds"].emplace_back(Json{{"fruit", named(fruit)}, {"moves", Json::array()}});
    report.text +=
        fmt::format("  fruit on {}: {}", shown(fruit), cells.empty() ? "no moves reach it" : "the head goes");
    for (const Cell cell : cells) {
      round["moves"].push_back(named(cell));
      report.text += ' ' + shown(cell);
    }
    report.text += '\n';
  }
}

}  // namespace

Json as_json(const std::optional<solve::LeastMoves>& least) {
  return {{"winnable", least.has_value()},
          {"least_expected_moves", least ? Json(least->expected) : Json()},
          {"least_worst_case_moves", least ? Json(least->worst_case) : Json()}};
}

Report solve_board(const Arena& arena, Checkpoint* checkpoint, const Watchdog& watchdog) {
  solve::Puzzle puzzle = solve::Puzzle::of(arena);
  puzzle.checkpoint = checkpoint;
  Solved solved = solve_and_report(puzzle, describe(arena), watchdog);
  if (solved.solution && arena.from && arena.from->fruit != kNoCell)
    add_openings(arena, *solved.solution, solved.report);
  if (solved.defeat) add_defeat(arena, *solved.defeat, solved.report);
  return solved.report;
}

Report solve_graph(const NamedGraph& graph, const Rules& rules, const Watchdog& watchdog) {
  const solve::Puzzle puzzle{solve::Graph(static_cast<int>(graph.names.size()), graph.edges), rules};
  const std::string scope = fmt::format("a graph of {} vertices and {}, {}, every start", graph.names.size(),
                                        counted(puzzle.graph.edges(), "edge"), describe(rules));
  Solved solved = solve_and_report(puzzle, scope, watchdog);
  if (solved.defeat) add_defeat(graph, *solved.defeat, solved.report);
  return solved.report;
}

}  // namespace ouro::cli
