// `ouro tour`, and its two short commands.
#include <fmt/format.h>

#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/options/tour_options.hpp"
#include "ouro/cli/reports/outputs.hpp"
#include "ouro/cli/reports/tour_report.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/formats/tour_file.hpp"
#include "ouro/pages/page.hpp"
#include "ouro/tours/count.hpp"

namespace ouro::cli {
namespace {

// The largest tour as digits, with room for line ends.
constexpr std::size_t kMaxTourBytes = 1100 * kMiB;

class TourVerifyCommand {
 public:
  void declare(CLI::App& app) {
    app.add_option("file", path_,
                   "Visit numbers, a list of cells, Tourney's digits or JSON (- for standard input)")
        ->required()
        ->type_name("FILE");
    options_.add_to(app, "whichever the file shows");
    app.add_flag("--twin", twin_, "Accept one spare cell that shares the number of its twin")->group("Game");
    app.add_flag("--open", open_, "Accept a tour that ends without returning to its start")
        ->excludes("--twin")
        ->group("Game");
    outputs_.add_json_to(app);
    outputs_.add_html_to(app);
  }

  int run() {
    outputs_.open();
    const std::optional<TourGraph> stated =
        options_.game.has_board() ? std::optional(options_.graph()) : std::nullopt;
    const TourHints hints{options_.piece, stated ? stated->wrap : options_.game.wrap, twin_, open_, stated};
    const TourReading reading =
        parse_file(path_, kMaxTourBytes, [&](std::string_view text) { return read_tour_file(text, hints); });
    const TourRecord& record = reading.record;
    const std::optional<std::string> misfit = stated ? difference(*stated, record) : std::nullopt;
    const std::optional<std::string> flaw = reading.flaw ? reading.flaw : misfit;

    const char* const closed_claim = record.spare ? "is-tour-with-twin" : "is-closed-tour";
    Report report = tour_report(
        flaw ? Verdict::refuted : Verdict::proved, open_ ? "is-open-tour" : closed_claim,
        "this is " + finding(reading, flaw.has_value()), tour_scope(record.graph, record.walls().size()));
    report.json.update({{"piece", name(record.graph.piece)},
                        {"width", record.graph.width},
                        {"height", record.graph.height},
                        {"closed", reading.closed && !flaw}});
    if (flaw) report.add_reason(*flaw);
    if (flaw && reading.only_unclosed && !misfit)
      report.add_line("but", "it is an open tour, which --open accepts");
    if (outputs_.wants_page()) report.page["tour"] = pages::tour_section(reading);
    if (!flaw && !record.tiles.empty()) add_composition(report, record.tiles.size());
    return outputs_.deliver(report);
  }

 private:
  std::string finding(const TourReading& reading, bool flawed) const {
    if (flawed) return open_ ? "no tour, open or closed" : "no closed tour";
    if (reading.closed) return describe_tour(reading.record.graph, reading.record.spare);
    return "an open tour of all " + counted(reading.record.graph.cells(), "cell");
  }

  static std::optional<std::string> difference(const TourGraph& stated, const TourRecord& record) {
    if (stated.width != record.graph.width || stated.height != record.graph.height)
      return fmt::format("the board should be {}x{}", stated.width, stated.height);
    if (stated.holes != record.walls()) return "its walls are not those of --board";
    if (stated.wrap != record.graph.wrap) return "it is for a board with wrap";
    return std::nullopt;
  }

  std::string path_;
  bool twin_ = false;
  bool open_ = false;
  PieceOptions options_;
  Outputs outputs_;
};

class TourCountCommand {
 public:
  void declare(CLI::App& app) {
    options_.add_to(app, "snake");
    limits_.add_to(app);
    outputs_.add_json_to(app);
    outputs_.add_html_to(app);
  }

  int run() {
    outputs_.open();
    const TourGraph graph = options_.graph();
    if (graph.area() > kMaxArea)
      throw InputError(fmt::format("tours are counted on at most {} cells", kMaxArea));
    const std::string scope = tour_scope(graph, graph.holes.size());
    Report report;
    const std::optional<std::string> stop = why_stopped([&] {
      const TourCount count = count_tours(graph, Watchdog(limits_.limits()));
      report =
          tour_report(Verdict::proved, "tour-count",
                      fmt::format("{} closed tour{}", count.tours, count.tours == "1" ? "" : "s"), scope);
      report.json.update({{"tours", count.tours}, {"peak_states", count.peak_states}});
      report.add_line("counted", "as undirected cycles; rotations and mirror images count separately");
    });
    if (stop) {
      report = tour_report(Verdict::unknown, "tour-count", "the count is unfinished", scope);
      report.json["tours"] = nullptr;
      report.add_reason(*stop);
    }
    return outputs_.deliver(report);
  }

 private:
  PieceOptions options_;
  LimitOptions limits_;
  Outputs outputs_;
};

}  // namespace

void add_tour_command(CLI::App& app, int& exit_code) {
  CLI::App& tour = *app.add_subcommand("tour", "Build, verify or count closed tours of a snake or a knight");
  tour.footer(R"(  ouro tour build --piece knight --board 8x8
  ouro tour verify tour.txt
  ouro tour count --board 12x12
)");
  tour.require_subcommand(0, 1);
  tour.callback([&tour] {
    if (tour.get_subcommands().empty())
      throw InputError("say what to do: tour build, tour verify or tour count");
  });
  add_tour_build_command(tour, exit_code);
  add_command<TourVerifyCommand>(tour, exit_code, "verify", "Is this a closed tour, or an open one?",
                                 R"(  ouro tour verify tour.txt
  ouro tour verify grid.csv --piece knight --board 8x8
  ouro tour verify squares.txt --open
)");
  add_command<TourCountCommand>(tour, exit_code, "count", "How many closed tours has this board?",
                                R"(  ouro tour count --board 12x12
  ouro tour count --piece knight --board 6x7
)");
}

}  // namespace ouro::cli
