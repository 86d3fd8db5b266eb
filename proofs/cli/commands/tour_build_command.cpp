#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>

#include <algorithm>

#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/options/tour_choice.hpp"
#include "ouro/cli/options/tour_options.hpp"
#include "ouro/cli/reports/outputs.hpp"
#include "ouro/cli/reports/tour_report.hpp"
#include "ouro/pages/page.hpp"

namespace ouro::cli {
namespace {

// A larger tour goes only where --out sends it.
constexpr int kMaxShownArea = 64 * 64;

class TourBuildCommand {
 public:
  void declare(CLI::App& app) {
    options_.add_to(app, "snake");
    std::vector<std::string_view> methods(kSnakeMethods.begin(), kSnakeMethods.end());
    methods.insert(methods.end(), kKnightMethods.begin(), kKnightMethods.end());
    add_name(app, "--method", methods,
             "Snake: zigzag, random or search. Knight: blocks (default), parberry, coin or warnsdorff",
             [this, methods](std::size_t index) { request_.method = methods[index]; });
    add_seed(app, request_.seed);
    app.add_flag("--twin", request_.twin,
                 "With two odd sides, a cycle that leaves one spare cell, as tour players use");
    tile_options_ = {
        add_name(app, "--tiles", {"fold", "search"}, "The cycle of tiles: fold (default) or search",
                 [this](std::size_t index) { request_.tiled.order = static_cast<TileOrder>(index); }),
        add_whole_number(app, "--attempts", attempts_, 1, 1'000'000,
                         "On one contract, before backtracking (default 2000)")};
    coin_options_ = {app.add_option("--learning-rate", request_.tiled.solver.learning_rate,
                                    "COIN's k, from 0 (no learning) to 1 (default 0.05)")
                         ->type_name("K"),
                     add_whole_number(app, "--population", population_, 4, 100'000,
                                      "Attempts in a generation of COIN (default 100)")};
    for (CLI::Option* option : {tile_options_[0], tile_options_[1], coin_options_[0], coin_options_[1]})
      option->group("Tiles");
    limits_.add_to(app);
    app.add_option("--out", out_path_, "Write the tour here (- for standard output)")
        ->type_name("FILE")
        ->group("Output");
    add_name(app, "--format", {kTourFormatNames.begin(), kTourFormatNames.end()},
             "numbers, csv, digits, json or svg (default: by the extension, else numbers)",
             [this](std::size_t index) { format_ = static_cast<TourFormat>(index); })
        ->group("Output");
    outputs_.add_json_to(app);
    outputs_.add_html_to(app);
  }

  int run() {
    const TourGraph graph = options_.graph();
    require_fitting_options(graph);
    TileSolver& solver = request_.tiled.solver;
    solver.method = request_.method == "coin" ? TileMethod::coin : TileMethod::warnsdorff;
    solver.max_attempts = static_cast<int>(attempts_);
    solver.population = static_cast<int>(population_);
    outputs_.open();
    if (outputs_.wants_page()) pages::require_page_size(graph);

    // A format without a file is for a pipe.
    if (format_ && out_path_.empty()) out_path_ = "-";
    if (!out_path_.empty()) outputs_.reserve("--out", out_path_);
    std::optional<OutputFile> out;
    if (!out_path_.empty()) require_writable(graph, format(graph)), out.emplace(out_path_);

    const Watchdog watchdog(limits_.limits());
    const std::string scope = tour_scope(graph, graph.holes.size());
    Report report;
    try {
      const BuiltTour built = build_tour(graph, request_, watchdog);
      report = report_built(built, request_.seed, scope);
      if (built.record) {
        if (request_.is_tiled()) report.add_line("options", tile_flags());
        if (outputs_.wants_page()) outputs_.attempt("the page", [&] { add_page(built, report); });
        if (out) outputs_.attempt(out_path_, [&] { write(*built.record, *out, watchdog, report); });
        if (!out) show(*built.record, report);
      }
    } catch (const Stopped& stop) {
      report = tour_report(Verdict::unknown, "has-closed-tour", "no tour was finished", scope);
      report.add_reason(stop.what());
    }
    return outputs_.deliver(report);
  }

 private:
  void require_fitting_options(const TourGraph& graph) const {
    const bool knight = graph.piece == Piece::knight;
    if (!request_.method.empty() && knight != (std::ranges::count(kKnightMethods, request_.method) != 0)) {
      throw InputError(
          fmt::format("--method {} needs --piece {}", request_.method, knight ? "snake" : "knight"));
    }
    if (knight && (graph.wrap || !graph.holes.empty() || request_.twin))
      throw InputError("a knight's tour is built on a plain rectangle: no walls, --wrap or --twin");
    for (std::size_t i = 0; i < 2; ++i) {
      if (*tile_options_[i] && !request_.is_tiled())
        throw InputError(tile_options_[i]->get_name() + " needs --method coin or warnsdorff");
      if (*coin_options_[i] && request_.method != "coin")
        throw InputError(coin_options_[i]->get_name() + " needs --method coin");
    }
    const bool in_range =
        request_.tiled.solver.learning_rate >= 0 && request_.tiled.solver.learning_rate <= 1;  // not NaN
    if (!in_range) throw InputError("--learning-rate takes a number from 0 to 1");
  }

  TourFormat format(const TourGraph& graph) const {
    if (format_) return *format_;
    const std::string extension = boost::to_lower_copy(std::filesystem::path(out_path_).extension().string());
    for (std::size_t i = 0; i < kTourFormatNames.size(); ++i) {
      if (extension == fmt::format(".{}", kTourFormatNames[i])) return static_cast<TourFormat>(i);
    }
    return graph.area() > max_area(TourFormat::numbers) && graph.piece == Piece::knight ? TourFormat::digits
                                                                                        : TourFormat::numbers;
  }

  // With the method and the seed, all that decides the tour.
  std::string tile_flags() const {
    const TileSolver& solver = request_.tiled.solver;
    std::string flags =
        fmt::format("--tiles {} --attempts {}", request_.tiled.order == TileOrder::fold ? "fold" : "search",
                    solver.max_attempts);
    if (solver.method != TileMethod::coin) return flags;
    return fmt::format("{} --population {} --learning-rate {}", flags, solver.population,
                       solver.learning_rate);
  }

  void add_page(const BuiltTour& built, Report& report) const {
    report.page["tour"] = pages::tour_section(*built.record);
    if (request_.is_tiled())
      report.page["tiling"] =
          pages::tiles_section(*built.record, built.efforts, request_.tiled.solver, Dice(request_.seed, 1));
  }

  void write(const TourRecord& record, OutputFile& out, const Watchdog& watchdog, Report& report) const {
    const TourFormat chosen = format(record.graph);
    write_tour_file(record, chosen, [&](std::string_view text) { watchdog.poll(), out.append(text); });
    out.commit();
    const std::string_view format_name = kTourFormatNames[static_cast<int>(chosen)];
    report.json.update({{"file", out.path()}, {"format", format_name}});
    report.add_line("written", fmt::format("{}, as {}", out.path(), format_name));
  }

  static void show(const TourRecord& record, Report& report) {
    if (record.graph.area() > kMaxShownArea) {
      report.add_line("tour", "too large to show; save it with --out FILE");
      return;
    }
    report.json["tour"] = to_json(record);
    report.text += '\n';
    write_tour_file(record, TourFormat::numbers, [&](std::string_view text) { report.text += text; });
  }

  PieceOptions options_;
  TourRequest request_;
  Integer attempts_ = request_.tiled.solver.max_attempts;
  Integer population_ = request_.tiled.solver.population;
  std::array<CLI::Option*, 2> tile_options_{};
  std::array<CLI::Option*, 2> coin_options_{};
  std::string out_path_;
  std::optional<TourFormat> format_;
  LimitOptions limits_;
  Outputs outputs_;
};

}  // namespace

void add_tour_build_command(CLI::App& tour, int& exit_code) {
  add_command<TourBuildCommand>(tour, exit_code, "build",
                                "Find a closed tour, or the reason that there is none",
                                R"(  ouro tour build --board 10x10 --method random --seed 7
  ouro tour build --board walls.txt --out tour.svg
  ouro tour build --piece knight --board 24x24 --method coin
  ouro tour build --piece knight --board 2000x2000 --format digits --out tour.txt
)");
}

}  // namespace ouro::cli
