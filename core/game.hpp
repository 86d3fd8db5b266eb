// A game in progress, with a move in constant time. Players see all of it, so it holds no Clock: whoever
// runs the game keeps one, and passes each step through `timed`. One thread at a time may use it, even to
// read.
#pragma once

#include <bit>
#include <cstring>

#include "ouro/core/choices.hpp"
#include "ouro/core/contract.hpp"
#include "ouro/core/dice.hpp"
#include "ouro/core/transition.hpp"

namespace ouro {

class Game {
 public:
  // Has no snake until `start` or `load`.
  Game(Board board, Rules rules);

  // A snake of one cell and no fruit, to which `extend` may add.
  void start(Cell head, Integer pending, Integer meals = 0, std::optional<Direction> heading = {});
  // Adds a cell behind the tail. Contract, unchecked for speed: it is free and next to the tail.
  void extend(Cell cell) {
    extend(1, [cell](int /*i*/) { return cell; });
  }
  // The same for cell(0) to cell(count - 1).
  template <class NextCell>
  void extend(int count, const NextCell& cell) {
    const int end = first_ + length_;
    const int mask = mask_;
    for (int i = 0; i < count; ++i) squares_[(ring_[(end + i) & mask] = cell(i)).index] = Square::blocked;
    length_ += count;
  }
  void load(const Position& position);
  Position position() const;

  const Board& board() const { return board_; }
  const Rules& rules() const { return rules_; }
  int length() const { return length_; }
  Integer pending() const { return pending_; }
  Cell fruit() const {
    sighting_.seen = true;
    return fruit_;
  }
  // Since it was placed. If not, then all that was learnt of this game holds too with the fruit on any other
  // cell, as long as neither cell is next to the head.
  bool fruit_was_seen() const { return sighting_.seen; }
  Integer meals() const { return meals_; }
  std::optional<Direction> heading() const { return heading_; }
  Integer worth() const { return step_rules_.worth(meals_); }
  const StepRules<>& step_rules() const { return step_rules_; }
  Counters<> counters() const { return {length_, pending_, meals_}; }
  // 0 is the head.
  Cell segment(int i) const { return ring_[(first_ + i) & mask_]; }
  Cell head() const { return head_; }
  Cell tail() const { return segment(length_ - 1); }

  // Neither wall nor body. The fruit's cell is free.
  bool is_free(Cell cell) const { return cell != kNoCell && squares_[cell.index] == Square::free; }
  // The walls and the body on squares 64 * word onwards, a bit for each.
  std::uint64_t blocked_bits(std::size_t word) const {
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
  // The cell on that side of the head.
  Cell target(Direction move) const { return board_.neighbour(head_, move); }
  bool eats(Direction move) const { return target(move) == fruit_; }
  // The move that is made when this one is asked for.
  Direction steered(Direction move) const { return ouro::steered(rules_, heading_, move); }
  // What would happen. Contract: the move has been steered.
  [[gnu::always_inline]] Transition<> foresee(Direction move) const {
    return foresee(target(move), heading_ == opposite(move));
  }
  bool is_legal(Direction move) const { return !foresee(move).dies; }
  // Whether some legal move enters this neighbour.
  bool can_enter(Cell cell) const {
    return !foresee(cell, heading_ && heading_ == opposite(way_to(cell))).dies;
  }
  // The move to a neighbour. Across a wrapped side of 2 there are two, and one may be against the heading.
  Direction way_to(Cell cell) const {
    const Direction first = board_.direction(head_, cell);
    return heading_ == opposite(first) && target(*heading_) == cell ? *heading_ : first;
  }
  Choices legal_moves() const {
    Choices legal;
    for (const Direction move : kDirections) {
      if (is_legal(move)) legal.add(move);
    }
    return legal;
  }

  // A fatal move changes nothing. After Step::ate the caller places the next fruit.
  Step step(Direction move) { return has_headings_ ? step_with_heading(move) : advance(target(move), false); }
  // The same, by the move's target. Contract, unchecked for speed: it is one.
  Step enter(Cell next) { return has_headings_ ? step_with_heading(way_to(next)) : advance(next, false); }
  // The step just made, or Step::starved if a limit on moves has run out with it.
  Step timed(Step step, Clock& clock) const {
    const bool counts = rules_.limits_moves() && (step == Step::moved || step == Step::ate);
    return counts && tick(rules_, board_.cells(), length_, step == Step::ate, clock) ? Step::starved : step;
  }

  void place_fruit(Cell cell) {
    require(is_free(cell), "the fruit is on a free cell");
    fruit_ = cell;
    sighting_.seen = false;
  }
  // Uniform. Contract: some cell is free.
  Cell random_free_cell(Dice& dice) const;

 private:
  // A byte each, not a bit: then a move's two writes need not wait for each other.
  enum class Square : std::uint8_t { free, blocked };

  // A copy of the game can be played up to the fruit, so to make one is to see the fruit.
  struct Sighting {
    mutable bool seen = false;
    Sighting() = default;
    Sighting(const Sighting& original) { original.seen = true; }
    Sighting& operator=(const Sighting& original) {  // NOLINT(bugprone-unhandled-self-assignment)
      seen = original.seen = true;
      return *this;
    }
  };

  [[gnu::always_inline]] Transition<> foresee(Cell next, bool reversing) const {
    // Most moves enter a free cell, and with that known, little of the transition is left to work out.
    if (is_free(next)) [[likely]] {
      return transition(step_rules_, counters(), {false, false, next == fruit_, reversing});
    }
    return transition(step_rules_, counters(), {true, next == tail(), false, reversing});
  }

  [[gnu::always_inline]] Step advance(Cell next, bool reversing) {
    if (is_free(next) && next != fruit_ && pending_ == 0 && !reversing) [[likely]] {
      return carry_out(transition(step_rules_, {length_, 0, meals_}, {false, false, false, false}), next);
    }
    return carry_out(foresee(next, reversing), next);
  }

  [[gnu::always_inline]] Step carry_out(const Transition<>& move, Cell next) {
    const auto [dies, wins, tail_stays, after] = move;
    if (dies) return Step::died;
    if (!tail_stays) squares_[tail().index] = Square::free;
    first_ = (first_ - 1) & mask_;
    head_ = ring_[first_] = next;
    const bool eats = next == fruit_;
    squares_[next.index] = Square::blocked;
    if (!tail_stays && !eats) return Step::moved;
    length_ = static_cast<int>(after.length);
    pending_ = after.pending;
    meals_ = after.meals;
    if (!eats) return Step::moved;
    fruit_ = kNoCell;
    return wins ? Step::won : Step::ate;
  }
  Step step_with_heading(Direction move);

  Board board_;
  Rules rules_;
  StepRules<> step_rules_;
  bool has_headings_;
  std::vector<Cell> ring_;
  std::vector<Square> squares_;
  int mask_;
  int first_ = 0;
  int length_ = 0;
  Integer pending_ = 0;
  Integer meals_ = 0;
  std::optional<Direction> heading_;
  Cell head_;
  Cell fruit_;
  Sighting sighting_;
};

}  // namespace ouro
