#include "ouro/cli/commands/graph_census.hpp"

#include <fmt/format.h>

#include "ouro/cli/reports/solve_report.hpp"
#include "ouro/cli/terminal/files.hpp"
#include "ouro/cli/terminal/terminal.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/runtime/parallel.hpp"

namespace ouro::cli {
namespace {

// Solves many graphs, one to a thread, and keeps their order.
class GraphCensus {
 public:
  GraphCensus(Rules rules, bool wants_json) : rules_(std::move(rules)), wants_json_(wants_json) {}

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
    Answer found;
    found.limit =
        why_stopped([&] {
          const solve::Puzzle puzzle{solve::Graph(static_cast<int>(graph.names.size()), graph.edges), rules_};
          found.least = solve::solve(puzzle, watchdog, threads).least;
        }).value_or("");
    return found;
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

}  // namespace

Report solve_each_graph(std::span<const std::string_view> lines, const Rules& rules, bool wants_json,
                        const Watchdog& watchdog) {
  return GraphCensus(rules, wants_json).run(lines, watchdog);
}

}  // namespace ouro::cli
