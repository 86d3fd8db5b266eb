// The options that `tour build`, `tour verify` and `tour count` share.
#pragma once

#include "ouro/cli/options/options.hpp"
#include "ouro/spec/tour_graph.hpp"

namespace ouro::cli {

struct PieceOptions {
  std::optional<Piece> piece;
  GameOptions game;

  void add_to(CLI::App& command, const std::string& default_piece);
  // Reads files, so call it once. A bare size may be far larger than a Board.
  TourGraph graph() const;
};

}  // namespace ouro::cli
