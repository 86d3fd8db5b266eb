// What `tour build`, `tour verify` and `tour count` share.
#pragma once

#include "ouro/cli/report.hpp"
#include "ouro/core/tours/graph.hpp"

namespace ouro::cli {

struct PieceOptions {
  std::optional<Piece> piece;
  GameOptions game;

  void add_to(CLI::App& command, const std::string& default_piece);
  // Reads files, so call it once. A bare size may be far larger than a Board.
  TourGraph graph() const;
};

// "knight, 8x8", "snake, 6x4 with wrap and 2 walls"
std::string tour_scope(const TourGraph& graph, std::size_t walls);

// Begins a report with the verdict, the claim and the scope.
Report tour_report(Verdict verdict, std::string_view claim, const std::string& finding,
                   const std::string& scope);

// "a closed tour of all 64 cells", or of all but the spare.
std::string describe_tour(const TourGraph& graph, std::optional<Point> spare);

// Says that the tiles' contracts have been checked.
void add_composition(Report& report, std::size_t tiles);

void add_tour_build_command(CLI::App& tour, int& exit_code);

}  // namespace ouro::cli
