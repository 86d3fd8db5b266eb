// A game in progress, with a move in constant time.
#pragma once

#include <bit>
#include <cstring>

#include "ouro/core/choices.hpp"
#include "ouro/core/contract.hpp"
#include "ouro/core/dice.hpp"
#include "ouro/core/rules.hpp"

namespace ouro {

class Game {
 public:
  // Has no snake until `start` or `load`.
  Game(Board board, Rules rules);

  // A snake of one cell and no fruit, to which `extend` may add.
  void start(Cell head, Integer pending);
  // Adds a cell behind the tail. Contract, unchecked for speed: it is free and next to the tail.
  void extend(Cell cell) {
    extend(1, [cell](int /*i*/) { return cell; });
  }
  // The same for cell(0) to cell(count - 1).
  template <class NextCell>
  void extend(int count, const NextCell& cell) {
    const int end = first_ + length_;
    const int mask = mask_;
    for (int i = 0; i < count; ++i) squares_[(ring_[(end + i) & mask] = cell(i)).index] = Square::body;
    length_ += count;
  }
  void load(const Position& position);
  Position position() const;

  const Board& board() const { return board_; }
  const Rules& rules() const { return rules_; }
  int length() const { return length_; }
  Integer pending() const { return pending_; }
  Cell fruit() const { return fruit_; }
  Integer worth() const { return rules_.worth(length_ + pending_); }
  // 0 is the head.
  Cell segment(int i) const { return ring_[(first_ + i) & mask_]; }
  Cell head() const { return head_; }
  Cell tail() const { return segment(length_ - 1); }

  bool is_free(Cell cell) const { return cell != kNoCell && squares_[cell.index] == Square::free; }
  // The body on squares 64 * word onwards, a bit for each.
  std::uint64_t body_bits(std::size_t word) const {
    std::uint64_t bits = 0;
    for (std::size_t at = 64 * word; at < std::min(64 * word + 64, squares_.size()); at += 8) {
      // The product gathers the low bit of each of eight bytes into the top byte.
      static_assert(std::endian::native == std::endian::little);
      std::uint64_t eight = 0;
      std::memcpy(&eight, &squares_[at], 8);
      bits |= (eight * 0x0102040810204080ULL >> 56U) << (at % 64);
    }
    return bits;
  }
  // Whether the head survives entering this neighbour.
  bool can_enter(Cell cell) const {
    return is_free(cell) ||
           (cell == tail() && may_enter_tail<bool, Integer>(rules_.tail == Tail::open, length_, pending_));
  }
  Cell target(Direction move) const { return board_.neighbour(head_, move); }
  Choices legal_moves() const {
    Choices legal;
    for (const Direction move : kDirections) {
      if (can_enter(target(move))) legal.add(move);
    }
    return legal;
  }

  // A fatal move changes nothing. After Step::ate the caller places the next fruit.
  Step step(Direction move) { return enter(target(move)); }
  // The same, by the move's target. Contract, unchecked for speed: it is one.
  Step enter(Cell next) {
    if (!can_enter(next)) return Step::died;
    const bool eats = next == fruit_;
    const auto [tail_stays, pending] = digest(eats, pending_, eats ? worth() : 0);
    pending_ = pending;
    if (tail_stays) {
      ++length_;
    } else {
      squares_[tail().index] = Square::free;
    }
    squares_[next.index] = Square::body;
    first_ = (first_ - 1) & mask_;
    head_ = ring_[first_] = next;
    if (!eats) return Step::moved;
    fruit_ = kNoCell;
    return length_ == board_.cells() ? Step::won : Step::ate;
  }

  void place_fruit(Cell cell) {
    require(is_free(cell) && !board_.is_wall(cell), "the fruit is on a free cell");
    fruit_ = cell;
  }
  // Uniform. Contract: some cell is free.
  Cell random_free_cell(Dice& dice) const;

 private:
  // A byte each, not a bit: then a move's two writes need not wait for each other.
  enum class Square : std::uint8_t { free, body };

  Board board_;
  Rules rules_;
  std::vector<Cell> ring_;
  std::vector<Square> squares_;
  int mask_;
  int first_ = 0;
  int length_ = 0;
  Integer pending_ = 0;
  Cell head_;
  Cell fruit_;
};

}  // namespace ouro
