// A snake and its player's memory as a few words, exactly.
#pragma once

#include <algorithm>
#include <cstring>

#include "ouro/common/mirror.hpp"
#include "ouro/explore/slice.hpp"

namespace ouro::explore {

// Word 0 holds the head (20 bits), the length (20), the heading (3) and the size of the memory (21). Then
// come two bits for each link from head to tail, the memory, and a word for the clock if any is counted. The
// slice knows the fruit, the meals and the growth owed.
using Key = std::span<const std::uint64_t>;

// A key that it returns lasts until its next call.
class Packer {
 public:
  // Along a body from its head.
  class Walk {
   public:
    Walk(const Packer& packer, Key key)
        : wrapped_(packer.board_.wraps() ? &packer.board_ : nullptr),
          strides_(packer.strides_),
          key_(key),
          cell_(head(key)) {}
    Cell cell() const { return cell_; }
    Cell next() {
      links_ = taken_ % 32 == 0 ? key_[1 + taken_ / 32] : links_ >> 2U;
      ++taken_;
      return cell_ = wrapped_ ? wrapped_->neighbour(cell_, kDirections[links_ & 3U])
                              : Cell{cell_.index + strides_[links_ & 3U]};
    }

   private:
    const Board* wrapped_;
    std::array<int, 4> strides_;
    Key key_;
    Cell cell_;
    std::size_t taken_ = 0;
    std::uint64_t links_ = 0;
  };

  Packer(const Board& board, Counting counting)
      : board_(board),
        has_clock_(counting),
        strides_{-board.width(), board.width(), -1, 1},
        way_back_(board.area()) {
    for (const Cell cell : board.open_cells()) {
      for (const Direction move : kDirections) {
        const Cell next = board.neighbour(cell, move);
        if (next != kNoCell) way_back_[cell][number(move)] = board.direction(next, cell);
      }
    }
  }

  const Board& board() const { return board_; }
  static Cell head(Key key) { return {static_cast<std::uint32_t>(key[0] & 0xfffffU)}; }
  static std::size_t length(Key key) { return (key[0] >> 20U) & 0xfffffU; }
  static bool has_memory(Key key) { return key[0] >> 43U != 0; }

  Key pack(const Position& snake) {
    const std::span<std::uint64_t> key = begin(snake.body.front(), snake.body.size(), snake.heading, {}, {});
    std::ranges::fill(key.subspan(1), 0);
    for (std::size_t i = 0; i + 1 < snake.body.size(); ++i) {
      key[1 + i / 32] |= std::uint64_t{number(board_.direction(snake.body[i], snake.body[i + 1]))}
                         << (i % 32 * 2);
    }
    return key;
  }

  // The packed step: the snake after a legal move, with the player's new memory.
  Key moved(Key from, Direction move, bool grows, std::optional<Direction> heading, const Memory& memory,
            const Clock& clock) {
    const std::size_t new_length = length(from) + (grows ? 1 : 0);
    const std::span<std::uint64_t> key =
        begin(board_.neighbour(head(from), move), new_length, heading, memory, clock);
    std::uint64_t carry = number(way_back_[head(from)][number(move)]);
    for (std::size_t i = 1; i <= link_words(new_length); ++i) {
      const std::uint64_t links = i <= link_words(length(from)) ? from[i] : 0;
      key[i] = links << 2U | carry;
      carry = links >> 62U;
    }
    if (const std::size_t used = (new_length - 1) % 32; used != 0) {
      key[link_words(new_length)] &= (std::uint64_t{1} << (2 * used)) - 1;
    }
    return key;
  }

  // The snake's image, in `into`. Contract: it has no heading, memory or clock, and the board has no wrapped
  // side of 2.
  static Key mirrored(Key from, Cell new_head, const Mirror& mirror, std::vector<std::uint64_t>& into) {
    into.resize(from.size());
    into[0] = from[0] - head(from).index + new_head.index;
    for (std::size_t i = 1; i < from.size(); ++i) {
      const std::size_t links = std::min<std::size_t>(32, length(from) - 1 - 32 * (i - 1));
      into[i] = mirror.turned(from[i], UINT64_MAX >> (64 - 2 * links));
    }
    return into;
  }

  // Without the memory and the clock.
  Key position_alone(Key from) {
    buffer_.assign(from.begin(), from.begin() + 1 + static_cast<std::ptrdiff_t>(link_words(length(from))));
    buffer_[0] &= (std::uint64_t{1} << 43U) - 1;
    return buffer_;
  }

  // Where a memory begins.
  static std::size_t memory_word(Key key) { return 1 + link_words(length(key)); }

  Clock clock(Key key) const {
    return has_clock_
               ? Clock{static_cast<Integer>(key.back() & UINT32_MAX), static_cast<Integer>(key.back() >> 32U)}
               : Clock{};
  }

  // Leaves the game without fruit.
  void unpack(Key key, const Stage& stage, Game& game, Memory& memory) const {
    const std::uint64_t heading = (key[0] >> 40U) & 7U;
    game.start(head(key), stage.size - static_cast<Integer>(length(key)), stage.meals,
               heading == 0 ? std::nullopt : std::optional(kDirections[heading - 1]));
    Walk walk(*this, key);
    game.extend(static_cast<int>(length(key)) - 1, [&](int /*i*/) { return walk.next(); });
    memory.resize(key[0] >> 43U);
    if (!memory.empty()) std::memcpy(memory.data(), &key[1 + link_words(length(key))], memory.size());
  }

 private:
  static std::size_t link_words(std::size_t length) { return (length + 30) / 32; }

  // A key that lacks only its links.
  std::span<std::uint64_t> begin(Cell head, std::size_t length, std::optional<Direction> heading,
                                 const Memory& memory, const Clock& clock) {
    static_assert(kMaxArea <= 1 << 20);
    std::size_t words = 1 + link_words(length) + (memory.size() + 7) / 8;
    if (buffer_.size() <= words) buffer_.resize(words + 1);
    buffer_[0] = head.index | length << 20U | std::uint64_t{heading ? 1 + number(*heading) : 0} << 40U |
                 memory.size() << 43U;
    if (!memory.empty()) {
      require(memory.size() < 1U << 21U, "a player remembers less than 2 MiB");
      buffer_[words - 1] = 0;
      std::memcpy(&buffer_[1 + link_words(length)], memory.data(), memory.size());
    }
    if (has_clock_) {
      if (clock.moves >= kUnbounded) stop_work("a game has too many moves to count");
      buffer_[words++] = static_cast<std::uint64_t>(clock.hunger) | static_cast<std::uint64_t>(clock.moves)
                                                                        << 32U;
    }
    return std::span(buffer_).first(words);
  }

  Board board_;
  bool has_clock_;
  std::array<int, 4> strides_;  // without wrap, a step is an addition, which is quicker than the table
  // On a wrapped side of 2, two directions join the same cells. A link always records the first.
  CellMap<std::array<Direction, 4>> way_back_;
  std::vector<std::uint64_t> buffer_;
};

}  // namespace ouro::explore
