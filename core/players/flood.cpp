#include "ouro/core/players/flood.hpp"

#include <algorithm>

#include "ouro/core/bits.hpp"
#include "ouro/core/players/search_flood.hpp"

namespace ouro {
namespace {

// Moves a whole frontier with a few shifts.
template <int Words>
class BitFlood final : public Flood {
 public:
  explicit BitFlood(const Board& board)
      : width_(board.width()),
        row_(board.height() == 1 ? 0 : board.width()),
        last_row_(board.area() - board.width()),
        wraps_(board.wraps()),
        around_(board.area()),
        rings_(board.cells() + 1) {
    for (const Cell cell : board.open_cells()) {
      open_ = open_ | only(cell);
      if (board.point(cell).x == 0) first_column_ = first_column_ | only(cell);
      if (board.point(cell).x == width_ - 1) last_column_ = last_column_ | only(cell);
      for (const Cell next : board.neighbours(cell)) around_[cell] = around_[cell] | only(next);
    }
  }

  int survey(const Game& game) override {
    const Set free = free_cells(game);
    rings_[0] = only(game.fruit());
    for (int steps = 0;; ++steps) {
      if ((rings_[steps] & around_[game.head()]).any()) return steps + 1;
      rings_[steps + 1] = spread(rings_[steps]) & free;
      if (rings_[steps + 1] == rings_[steps]) return 0;
    }
  }

  bool within(Cell cell, int steps) override {
    return cell != kNoCell && rings_[steps].test(static_cast<int>(cell.index));
  }

  std::array<int, 4> rooms(const Game& game) override {
    const Set free = free_cells(game);
    std::array<int, 4> sizes{};
    Set region;
    int size = 0;
    for (const Direction move : kDirections) {
      const Set entry = only(game.target(move)) & free;
      if (!entry.any()) continue;
      if (!(region & entry).any()) {
        region = entry;
        for (Set before; before != region; region = spread(region) & free) before = region;
        size = region.count();
      }
      sizes[number(move)] = size;
    }
    return sizes;
  }

 private:
  using Set = Bits<Words>;

  bool joined(const Game& game, const Snake& snake) override {
    const Set free = (free_cells(game) | only(snake.vacated)) & ~only(snake.head);
    const Set goal = around_[snake.tail] & free;
    Set reached = around_[snake.head] & free;
    for (Set before; before != reached; reached = spread(reached) & free) {
      if ((reached & goal).any()) return true;
      before = reached;
    }
    return false;
  }

  static Set only(Cell cell) { return cell == kNoCell ? Set{} : Set::single(static_cast<int>(cell.index)); }

  Set free_cells(const Game& game) const {
    Set blocked;
    for (std::size_t i = 0; i < Words; ++i) blocked.words[i] = game.blocked_bits(i);
    return open_ & ~blocked;
  }

  // The cells and their neighbours, with stray bits beyond the board.
  [[gnu::always_inline]] Set spread(const Set& cells) const {
    Set next =
        cells | (cells & ~last_column_) << 1 | (cells & ~first_column_) >> 1 | cells << row_ | cells >> row_;
    if (wraps_) {
      next = next | (cells & last_column_) >> (width_ - 1) | (cells & first_column_) << (width_ - 1) |
             cells << last_row_ | cells >> last_row_;
    }
    return next;
  }

  int width_;
  int row_;
  int last_row_;
  bool wraps_;
  Set open_, first_column_, last_column_;
  CellMap<Set> around_;
  std::vector<Set> rings_;  // the cells within each distance of the fruit
};

}  // namespace

std::unique_ptr<Flood> Flood::for_board(const Board& board) {
  if (board.area() <= 64) return std::make_unique<BitFlood<1>>(board);
  if (board.area() <= 128) return std::make_unique<BitFlood<2>>(board);
  if (board.area() <= 256) return std::make_unique<BitFlood<4>>(board);
  return std::make_unique<SearchFlood>(board);
}

}  // namespace ouro
