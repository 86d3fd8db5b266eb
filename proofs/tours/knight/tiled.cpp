#include "ouro/tours/knight/tiled.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "ouro/core/contract.hpp"

namespace ouro {
namespace {

// Every tile is entered on a dark square, so its 64 cells end on a light one, whose moves reach dark ones.
constexpr Squares kDarkSquares = 0xaa55aa55aa55aa55;

// The connectors from one tile into another.
class Seam {
 public:
  explicit Seam(Point offset) {
    const Tile next{offset};
    const TourGraph tile{Piece::knight, kTileSide, kTileSide};
    for (int entry = 0; entry < kTileCells; ++entry) {
      for (const Point step : kKnightSteps) {
        const Point exit = next.on_board(entry) - step;
        if ((kDarkSquares & only(entry)) == 0 || !tile.contains(exit)) continue;
        entries_after_[tile.index(exit)] |= only(entry);
        exits_before_[entry] |= only(tile.index(exit));
        entries_ |= only(entry);
      }
    }
  }

  Squares entries() const { return entries_; }
  Squares entries_after(Square exit) const { return entries_after_[exit]; }
  Squares exits_before(Squares entries) const {
    Squares exits = 0;
    for (entries &= entries_; entries != 0; entries &= entries - 1)
      exits |= exits_before_[std::countr_zero(entries)];
    return exits;
  }

 private:
  Squares entries_ = 0;
  std::array<Squares, kTileCells> entries_after_{};
  std::array<Squares, kTileCells> exits_before_{};
};

Square any_square(Squares squares, Dice& dice) {
  for (int skip = dice.roll(std::popcount(squares)); skip > 0; --skip) squares &= squares - 1;
  return std::countr_zero(squares);
}

// A depth-first search over the seams. An entry that fails is not offered to its tile again until the search
// has backed up beyond the tile before.
class SeamSearch {
 public:
  SeamSearch(TiledTour& tour, const TiledOptions& options, Dice& dice)
      : tour_(tour), tiles_(tour.tiles), options_(options), dice_(dice), untried_(tiles_.size()) {}

  bool run() {
    untried_[0] = seam_after(tiles_.size() - 1).entries();
    for (std::size_t i = 0; i < tiles_.size();) {
      options_.poll();
      const Squares offered =
          untried_[i] & (i == 0 ? ~Squares{0} : seam_after(i - 1).entries_after(tiles_[i - 1].exit()));
      if (offered != 0) {
        tiles_[i].contract.entry = any_square(offered, dice_);
        if (i + 1 < tiles_.size()) untried_[i + 1] = kDarkSquares;
        i += solve(i) ? 1 : 0;
      } else if (i == 0) {
        return false;
      } else if (!solve(i - 1)) {  // the same entry, towards the exits that are left
        --i;
      }
    }
    return true;
  }

 private:
  // The last tile must close on the first cell.
  bool solve(std::size_t i) {
    Tile& tile = tiles_[i];
    tile.contract.exits =
        seam_after(i).exits_before(i + 1 < tiles_.size() ? untried_[i + 1] : only(tiles_[0].contract.entry));
    const auto path = tile.contract.exits == 0
                          ? std::nullopt
                          : solve_tile(options_.solver, tile.contract, dice_, tour_.efforts[i]);
    if (path) {
      tile.path = *path;
    } else {
      untried_[i] &= ~only(tile.contract.entry);
      ++tour_.backtracks;
    }
    return path.has_value();
  }

  const Seam& seam_after(std::size_t i) {
    const Point offset = tiles_[(i + 1) % tiles_.size()].place - tiles_[i].place;
    return seams_.try_emplace(offset, offset).first->second;
  }

  TiledTour& tour_;
  std::vector<Tile>& tiles_;
  const TiledOptions& options_;
  Dice& dice_;
  std::vector<Squares> untried_;  // entries of each tile that have not failed
  std::map<Point, Seam> seams_;
};

void require_tiling(int width, int height) {
  const bool one_tile = width == kTileSide && height == kTileSide;
  if (width % kTileSide != 0 || height % kTileSide != 0 ||
      (!one_tile && std::min(width, height) < 2 * kTileSide)) {
    throw InputError(
        "a tiled tour needs an 8x8 board, or sides that are multiples of 8 from 16 up; the default method "
        "serves every board");
  }
  if (std::int64_t{width} * height > std::int64_t{kMaxArea} * kTileCells) {
    throw InputError("a tiled tour may have at most " + std::to_string(kMaxArea) +
                     " tiles (8192x8192 cells); the default method serves larger boards");
  }
}

}  // namespace

Moves TiledTour::moves() const {
  const TourGraph board{Piece::knight, width, height};
  // Within a tile, the difference between two squares tells the step.
  std::array<std::uint8_t, 2 * std::size_t{kTileCells}> step_of{};
  for (std::size_t move = 0; move < kKnightSteps.size(); ++move) {
    step_of[kTileCells + kKnightSteps[move].y * kTileSide + kKnightSteps[move].x] = move;
  }
  Moves moves(board.area(), kNoMove);
  for (const Tile& tile : tiles) {
    for (int i = 0; i + 1 < kTileCells; ++i) {
      moves[board.index(tile.on_board(tile.path[i]))] = step_of[kTileCells + tile.path[i + 1] - tile.path[i]];
    }
    moves[board.index(tile.on_board(tile.exit()))] = tile.connector;
  }
  return moves;
}

std::optional<TiledTour> tiled_tour(int width, int height, const TiledOptions& options, Dice& dice) {
  require_tiling(width, height);
  TiledTour tour{width, height};
  for (const Point place : tile_cycle(width / kTileSide, height / kTileSide, options.order, dice))
    tour.tiles.push_back({place});
  tour.efforts.resize(tour.tiles.size());
  if (!SeamSearch(tour, options, dice).run()) return std::nullopt;
  const TourGraph board{Piece::knight, width, height};
  for (std::size_t i = 0; i < tour.tiles.size(); ++i) {
    Tile& tile = tour.tiles[i];
    const Tile& next = tour.tiles[(i + 1) % tour.tiles.size()];
    tile.connector = board.move(tile.on_board(tile.exit()), next.on_board(next.contract.entry));
  }
  return tour;
}

}  // namespace ouro
