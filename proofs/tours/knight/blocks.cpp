#include "ouro/tours/knight/blocks.hpp"

#include <map>

#include "ouro/core/contract.hpp"
#include "ouro/tours/knight/schwenk.hpp"
#include "ouro/tours/knight/stamp.hpp"
#include "ouro/tours/path_search.hpp"

namespace ouro {
namespace {

// How a side is divided. The first part takes the remainder, and with it the odd cell if there is one.
struct Division {
  int first;
  int others;
};

Division divide_side(int side, int other_side) {
  // Three rows have closed tours from 10 columns on. Larger blocks copy faster, but narrow ones search
  // slowly.
  const auto [least, others] = other_side == 3 ? Division{10, 12} : Division{6, 32};
  return {side < least ? side : least + (side - least) % others, others};
}

class BlockBuilder {
 public:
  BlockBuilder(const TourGraph& board, Moves& moves, Dice& dice)
      : board_(board), moves_(moves), dice_(dice) {}

  // False in the rare case that the paths chosen leave some block no way in.
  bool build() {
    const Division columns = divide_side(board_.width, board_.height);
    const Division rows = divide_side(board_.height, board_.width);
    const TourGraph first{Piece::knight, columns.first, rows.first};
    Stamp(first, PathSearch(first).cycle(dice_)).press(board_, moves_, {0, 0});
    for (int y = 0, height = rows.first; y < board_.height; y += height, height = rows.others) {
      if (y > 0 && !join({0, y}, {Piece::knight, columns.first, height})) return false;
      const TourGraph shape{Piece::knight, columns.others, height};
      for (int x = columns.first; x < board_.width; x += columns.others) {
        if (!join({x, y}, shape)) return false;
      }
    }
    return true;
  }

 private:
  // Looks for a move within the two columns to the block's left or, at the board's edge, the two rows above.
  bool join(Point corner, const TourGraph& shape) {
    const bool from_above = corner.x == 0;
    for (int i = 0; i < 2 * (from_above ? shape.width : shape.height); ++i) {
      const Point from = from_above ? Point{i / 2, -1 - i % 2} : Point{-1 - i % 2, i / 2};
      if (detour(corner, shape, from)) return true;
    }
    return false;
  }

  // Points are relative to the block's corner.
  bool detour(Point corner, const TourGraph& shape, Point from) {
    std::uint8_t& replaced = moves_[board_.index(corner + from)];
    const Point to = from + kKnightSteps[replaced];
    for (std::size_t out = 0; out < kKnightSteps.size(); ++out) {
      const Point exit = to - kKnightSteps[out];
      for (std::size_t in = 0; in < kKnightSteps.size() && shape.contains(exit); ++in) {
        const Point entry = from + kKnightSteps[in];
        const Stamp* stamp = shape.contains(entry) ? path(shape, entry, exit) : nullptr;
        if (stamp == nullptr) continue;
        stamp->press(board_, moves_, corner);
        replaced = in;
        moves_[board_.index(corner + exit)] = out;
        return true;
      }
    }
    return false;
  }

  const Stamp* path(const TourGraph& shape, Point entry, Point exit) {
    const auto [known, is_new] =
        paths_.try_emplace({shape.width, shape.height, shape.index(entry), shape.index(exit)});
    if (is_new) {
      PathSearch search(shape);
      for (int attempt = 0; attempt < 8 && !known->second; ++attempt) {
        if (const auto found = search.path(entry, exit, dice_)) known->second.emplace(shape, *found);
      }
    }
    return known->second ? &*known->second : nullptr;
  }

  const TourGraph& board_;
  Moves& moves_;
  Dice& dice_;
  std::map<std::array<int, 4>, std::optional<Stamp>> paths_;
};

}  // namespace

Moves block_tour(int width, int height, Dice& dice) {
  require(!schwenk_objection(width, height), "the board has a closed knight's tour");
  const TourGraph board{Piece::knight, width, height};
  Moves moves(board.area());
  while (!BlockBuilder(board, moves, dice).build()) {
  }
  return moves;
}

}  // namespace ouro
