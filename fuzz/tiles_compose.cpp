// The tiled builders keep their contracts, and tiles that keep their contracts make one closed tour.
#include <algorithm>

#include "../tests/tours/naive.hpp"
#include "ouro/fuzzing/bytes.hpp"
#include "ouro/spec/tile_check.hpp"
#include "ouro/tours/knight/tiled.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ouro;
  fuzz::Bytes bytes(data, size);
  Dice dice(bytes.number(0, 65535));
  const int across = bytes.number(1, 3);
  const TourGraph board{Piece::knight, 8 * across, 8 * (across == 1 ? 1 : bytes.number(2, 3))};
  const TileSolver solver{bytes.number(0, 7) == 7 ? TileMethod::coin : TileMethod::warnsdorff,
                          bytes.number(0, 10) / 10.0, bytes.number(4, 20), bytes.number(2, 40)};
  std::optional<TiledTour> tour =
      tiled_tour(board.width, board.height, {solver, static_cast<TileOrder>(bytes.number(0, 1))}, dice);
  if (!tour) return 0;
  const auto kept = [&] { return !broken_contract(board.width, board.height, tour->tiles); };
  require(kept(), "a builder keeps its contracts");
  for (int damage = 0; damage < 4; ++damage) {
    require(!kept() || test::naive_is_tour(board, tour->moves()), "tiles compose");
    Tile& tile = tour->tiles[bytes.number(0, static_cast<int>(tour->tiles.size()) - 1)];
    switch (bytes.number(0, 4)) {
      case 0:
        std::reverse(tile.path.begin() + bytes.number(0, 31), tile.path.end() - bytes.number(0, 32));
        break;
      case 1: tile.contract = {tile.path[0], ~Squares{0}}; break;
      case 2: tile.connector = bytes.number(0, 8); break;
      case 3: tile.place = {bytes.number(-1, 3), bytes.number(-1, 3)}; break;
      default: tile.path[bytes.number(0, 63)] = bytes.number(0, 64);
    }
  }
  return 0;
}
