#include "ouro/cli/tour_options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "ouro/cli/terminal.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/spec/tile_check.hpp"

namespace ouro::cli {

void PieceOptions::add_to(CLI::App& command, const std::string& default_piece) {
  add_name(command, "--piece", {"snake", "knight"}, "snake or knight (default: " + default_piece + ")",
           [this](std::size_t index) { piece = static_cast<Piece>(index); })
      ->group("Game");
  game.add_board_to(command);
}

TourGraph PieceOptions::graph() const {
  const std::optional<Point> size = read_size(game.board);
  if (!size) return graph_of(game.arena().board, piece.value_or(Piece::snake));
  if (size->x < 1 || size->y < 1) throw InputError("a board's width and height must be at least 1");
  if (std::int64_t{size->x} * size->y > kMaxTourArea)
    throw InputError(fmt::format("a tour may have at most {} cells (32768x32768)", kMaxTourArea));
  return {piece.value_or(Piece::snake), size->x, size->y, game.wrap};
}

std::string tour_scope(const TourGraph& graph, std::size_t walls) {
  std::string scope = fmt::format("{}, {}x{}{}", name(graph.piece), graph.width, graph.height,
                                  graph.wrap ? " with wrap" : "");
  return walls == 0 ? scope : scope + (graph.wrap ? " and " : " with ") + counted(walls, "wall");
}

Report tour_report(Verdict verdict, std::string_view claim, const std::string& finding,
                   const std::string& scope) {
  const Colour colour = std::array{Colour::green, Colour::red, Colour::yellow}[static_cast<int>(verdict)];
  return {exit_code(verdict),
          {{"verdict", name(verdict)}, {"claim", claim}, {"scope", scope}, {"summary", finding}},
          fmt::format("{}: {} [{}]\n", paint(colour, name(verdict)), finding, scope)};
}

std::string describe_tour(const TourGraph& graph, std::optional<Point> spare) {
  if (!spare) return fmt::format("a closed tour of all {} cells", grouped(graph.cells()));
  return fmt::format("a cycle through all cells but {}, which is the twin of a cell on it",
                     to_string(*spare));
}

void add_composition(Report& report, std::size_t tiles) {
  report.json[kTilesCompose] = name(Verdict::proved);
  report.add_line("contracts",
                  fmt::format("{}: unique cells, legal connectors and the closing move hold in {}",
                              kTilesCompose, counted(tiles, "tile")));
}

}  // namespace ouro::cli
