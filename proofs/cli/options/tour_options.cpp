#include "ouro/cli/options/tour_options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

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

}  // namespace ouro::cli
