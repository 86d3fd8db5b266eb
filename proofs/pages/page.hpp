// Self-contained pages. All that they show is worked out here: their scripts only draw.
#pragma once

#include "ouro/explain/hindsight.hpp"
#include "ouro/formats/tour_file.hpp"
#include "ouro/play/play.hpp"
#include "ouro/tours/knight/tile_solver.hpp"

namespace ouro::pages {

// web/report.js describes the data.
std::string write_page(const Json& data);
// What the pages and the lab both draw with.
std::string shared_style();
std::string shared_script();

// Each position of a legal game, with its overlays, variables and clauses. Of a very long game, the part
// around the first breach of its claim, or else the end.
Json game_section(const Trace& game);
Json hindsight_section(const Trace& game, const Hindsight& hindsight);

struct PlayerResult {
  std::string player;
  const PlayResult& result;
};
// Each player's spread of moves, in the same bars for all, and its moves for each fruit.
Json play_section(const std::vector<PlayerResult>& players, const Campaign& campaign);

// Throws InputError for a tour too large for a page.
void require_page_size(const TourGraph& graph);
// The moves of a closed tour.
Json tour_section(const TourRecord& record);
// The moves that a file holds, whether or not they are a tour. Null if it holds none.
Json tour_section(const TourReading& reading);
// Each tile's contract, how `solver` met it, how the other method fares on the same contract, and
// what COIN learns on the first.
Json tiles_section(const TourRecord& record, const std::vector<TileEffort>& efforts, const TileSolver& solver,
                   Dice dice);

}  // namespace ouro::pages
