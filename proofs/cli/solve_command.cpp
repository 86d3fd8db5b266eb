#include <fmt/format.h>
#include <unistd.h>

#include "ouro/cli/commands.hpp"
#include "ouro/cli/solve_report.hpp"
#include "ouro/cli/terminal.hpp"
#include "ouro/common/parallel.hpp"
#include "ouro/common/wording.hpp"

namespace ouro::cli {
namespace {

constexpr std::size_t kMaxGraphBytes = 128 * kMiB;

// Solves many graphs, one to a thread, and keeps their order.
class GraphCensus {
 public:
  GraphCensus(const Rules& rules, bool wants_json) : rules_(rules), wants_json_(wants_json) {}

  Report run(std::span<const std::string_view> lines, const Watchdog& watchdog) {
    const int threads = watchdog.limits().thread_count();
    for (std::size_t done = 0; done < lines.size() && !stopped_all(watchdog);) {
      const auto batch = lines.subspan(done, std::min(lines.size() - done, std::size_t{64} * threads));
      std::vector<Answer> answers(batch.size());
      for_each_index(threads, batch.size(), [&](int /*worker*/, std::size_t i) {
        answers[i] = answer(batch[i], watchdog, lines.size() == 1 ? threads : 1);
      });
      record(batch, answers);
      done += batch.size();
    }
    return summary(lines.size(), watchdog);
  }

 private:
  struct Answer {
    std::optional<solve::LeastMoves> least;
    std::string limit;  // that was reached, if any
  };

  static bool stopped_all(const Watchdog& watchdog) { return watchdog.reason() != nullptr; }

  Answer answer(std::string_view line, const Watchdog& watchdog, int threads) const {
    const NamedGraph graph = read_graph6(line);
    try {
      return {solve::solve({solve::Graph(static_cast<int>(graph.names.size()), graph.edges), rules_},
                           watchdog, threads)
                  .least,
              {}};
    } catch (const Stopped& stop) {
      return {{}, stop.what()};
    }
  }

  void record(std::span<const std::string_view> lines, std::span<const Answer> answers) {
    std::string text;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const auto& [least, limit] = answers[i];
      if (limit.empty()) ++(least ? winnable_ : unwinnable_);
      if (!limit.empty()) limit_ = limit;
      if (wants_json_) {
        Json& json = graphs_.emplace_back(Json{{"graph6", lines[i]}});
        json.update(as_json(least));
        if (!limit.empty()) json["winnable"] = nullptr;
      } else if (least) {
        text += fmt::format("{} winnable {:.9g} {}\n", lines[i], least->expected, least->worst_case);
      } else {
        text += fmt::format("{} {}\n", lines[i], limit.empty() ? "unwinnable" : "unknown");
      }
    }
    clear_progress();
    OutputFile("-").write(text);
  }

  Report summary(std::size_t count, const Watchdog& watchdog) {
    const std::size_t unknown = count - winnable_ - unwinnable_;
    Verdict verdict = unwinnable_ == 0 ? Verdict::proved : Verdict::refuted;
    if (unknown > 0) verdict = Verdict::unknown;
    if (stopped_all(watchdog)) limit_ = watchdog.reason();
    const std::string scope = fmt::format("{}, {}, every start", counted(count, "graph"), describe(rules_));
    Report report{exit_code(verdict),
                  {{"verdict", name(verdict)},
                   {"scope", scope},
                   {"winnable", unknown > 0 ? Json() : Json(unwinnable_ == 0)}}};
    if (unknown > 0) report.json["reason"] = limit_;
    if (count == 1 && !graphs_.empty()) report.json.update(graphs_.front());
    report.json["graphs"] = std::move(graphs_);
    // Standard output holds one verdict a line, and nothing else.
    fmt::print(stderr, "{} winnable, {} unwinnable{} [{}]\n", grouped(winnable_), grouped(unwinnable_),
               unknown > 0 ? fmt::format(", {} unknown: {}", grouped(unknown), limit_) : "", scope);
    return report;
  }

  Rules rules_;
  bool wants_json_;
  Json graphs_ = Json::array();
  std::size_t winnable_ = 0;
  std::size_t unwinnable_ = 0;
  std::string limit_;
};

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
    outputs_.add_to(app);
    outputs_.add_watch_to(app);
  }

  int run() {
    const Limits limits = limits_.limits();
    outputs_.open();
    if (game_.has_board()) return outputs_.deliver(solve_board(game_.arena(), Watchdog(limits)));
    return outputs_.deliver(solve_graphs(limits));
  }

 private:
  Report solve_graphs(const Limits& limits) const {
    constexpr const char* kNothing =
        "give a board, such as --board 4x4, or graphs with --graph or on standard input";
    if (game_.wrap || (graph_path_.empty() && isatty(STDIN_FILENO) != 0)) throw InputError(kNothing);
    return parse_file(graph_path_.empty() ? "-" : graph_path_, kMaxGraphBytes, [&](std::string_view text) {
      if (text.empty() && graph_path_.empty()) throw InputError(std::string("it is empty; ") + kNothing);
      if (outputs_.wants_game()) throw InputError("--trace and --watch show games on boards, not on graphs");
      const std::vector<std::string_view> lines = graph6_lines(text, solve::kMaxVertices);
      const Watchdog watchdog(limits);
      if (!lines.empty()) return GraphCensus(game_.rules, outputs_.wants_json()).run(lines, watchdog);
      return solve_graph(read_edge_list(text, solve::kMaxVertices), game_.rules, watchdog);
    });
  }

  GameOptions game_;
  std::string graph_path_;
  LimitOptions limits_;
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
