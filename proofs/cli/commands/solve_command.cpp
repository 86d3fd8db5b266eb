#include <unistd.h>

#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/commands/graph_census.hpp"
#include "ouro/cli/options/checkpoint_option.hpp"
#include "ouro/cli/reports/outputs.hpp"
#include "ouro/cli/reports/solve_report.hpp"

namespace ouro::cli {
namespace {

constexpr std::size_t kMaxGraphBytes = 128 * kMiB;

class SolveCommand {
 public:
  void declare(CLI::App& app) {
    game_.add_to(app);
    app.add_option("--graph", graph_path_,
                   "An edge list, or lines of graph6 (- for standard input, the default)")
        ->type_name("FILE")
        ->excludes("--board", "--from", "--wrap")
        ->group("Game");
    limits_.add_to(app);
    checkpoint_.add_to(app)->excludes("--graph");
    outputs_.add_to(app);
    outputs_.add_watch_to(app);
  }

  int run() {
    const Limits limits = limits_.limits();
    outputs_.open();
    if (!game_.has_board() && checkpoint_.is_given()) throw InputError("--checkpoint needs a board");
    if (!game_.has_board()) return outputs_.deliver(solve_graphs(limits));
    const Arena arena = game_.arena();
    Report report =
        solve_board(arena, checkpoint_.open(question_text("solve", arena, {arena.rules})), Watchdog(limits));
    checkpoint_.close(report);
    return outputs_.deliver(report);
  }

 private:
  Report solve_graphs(const Limits& limits) const {
    constexpr const char* kNothing =
        "give a board, such as --board 4x4, or graphs with --graph or on standard input";
    if (game_.wrap || (graph_path_.empty() && isatty(STDIN_FILENO) != 0)) throw InputError(kNothing);
    return parse_file(graph_path_.empty() ? "-" : graph_path_, kMaxGraphBytes, [&](std::string_view text) {
      if (text.empty() && graph_path_.empty()) throw InputError(std::string("it is empty; ") + kNothing);
      if (outputs_.wants_game())
        throw InputError("--trace, --html, --svg and --watch show games on boards, not on graphs");
      const std::vector<std::string_view> lines = graph6_lines(text, solve::kMaxVertices);
      const Watchdog watchdog(limits);
      if (!lines.empty()) return solve_each_graph(lines, game_.rules, outputs_.wants_json(), watchdog);
      return solve_graph(read_edge_list(text, solve::kMaxVertices), game_.rules, watchdog);
    });
  }

  GameOptions game_;
  std::string graph_path_;
  LimitOptions limits_;
  CheckpointOption checkpoint_;
  Outputs outputs_;
};

}  // namespace

void add_solve_command(CLI::App& app, int& exit_code) {
  add_command<SolveCommand>(app, exit_code, "solve", "Can this board be won at all, and in how few moves?",
                            R"(  ouro solve --board 5x5
  ouro solve --board 3x3 --tail solid
  ouro solve --from position.txt
  nauty-geng -c 6 | ouro solve
)");
}

}  // namespace ouro::cli
