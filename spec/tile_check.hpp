// The claim `tiles-compose`: unique cells in each tile, legal connectors, a cycle of tiles and a closing move
// give one closed knight's tour.
//
// Why it holds: the tiles partition the board, and each path covers its tile. Laid end to end in the cycle's
// order, the paths list every cell once; connectors join each to the next, and the last to the first.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ouro/spec/tile.hpp"

namespace ouro {

inline constexpr std::string_view kTilesCompose = "tiles-compose";

// The first premise of the claim that fails, and in which tile. The sides are counted in cells.
std::optional<std::string> broken_contract(int width, int height, std::span<const Tile> tiles);

}  // namespace ouro
