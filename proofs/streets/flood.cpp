#include "ouro/streets/flood.hpp"

#include <algorithm>

namespace ouro::streets {
namespace {

void add_bit(std::uint64_t* set, unsigned site) { set[site / 64] |= std::uint64_t{1} << (site % 64); }

// Unlike std::popcount, it needs no special instruction, and so can be vectorised on any processor.
std::uint64_t count_bits(std::uint64_t bits) {
  bits -= (bits >> 1U) & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
  bits = (bits + (bits >> 4U)) & 0x0f0f0f0f0f0f0f0fU;
  bits += bits >> 8U;
  bits += bits >> 16U;
  return (bits + (bits >> 32U)) & 0x7fU;
}

}  // namespace

Flood::Flood(const Grid& grid)
    : cells_(grid.cells()),
      words_((grid.end_of_cells() + 127) / 128 * 2),
      stride_(grid.stride()),
      margin_(stride_ / 64 + 1),
      board_(words_),
      heads_(words_ + 2 * margin_),
      next_(heads_) {
  for (const bool anywhere : {false, true}) {
    std::array<Set, 4> entries{Set(words_), Set(words_), Set(words_), Set(words_)};
    for (int site = 0; site < grid.sites(); ++site) {
      for (const Direction move : grid.moves(site, anywhere)) {
        add_bit(entries[number(move)].data(), site + grid.offset(move));
        add_bit(board_.data(), site);
      }
    }
    (anywhere ? anywhere_ : along_streets_) = {entries[0], entries[1], entries[2], entries[3]};
  }
}

void Flood::start(std::span<const int> snake, bool anywhere, int freed) {
  snake_ = snake;
  entries_ = anywhere ? &anywhere_ : &along_streets_;
  time_ = 0;
  unreached_ = cells_ - static_cast<int>(snake.size()) + freed;
  open_ = board_;
  for (const unsigned site : snake) open_[site / 64] ^= std::uint64_t{1} << (site % 64);
  goals_ = open_;
  for (const int site : snake.first(freed)) add_bit(goals_.data(), site);
  std::ranges::fill(heads_, 0);
  add_bit(&heads_[margin_], snake.back());
}

void Flood::tick() {
  if (time_ < std::ssize(snake_)) add_bit(open_.data(), snake_[time_]);
  ++time_;
  const auto& [up, down, left, right] = *entries_;
  const std::uint64_t* const heads = &heads_[margin_];
  const int row = stride_ / 64;
  const unsigned bits = stride_ % 64;  // never 0, as the stride is odd
  // Told that its outputs overlap nothing, the compiler vectorises this.
  const auto spread = [&](std::uint64_t* __restrict next, std::uint64_t* __restrict goals, int words) {
    std::uint64_t reached = 0;
    for (int i = 0; i < words; ++i) {
      const std::uint64_t from_below = (heads[i + row] >> bits) | (heads[i + row + 1] << (64 - bits));
      const std::uint64_t from_above = (heads[i - row] << bits) | (heads[i - row - 1] >> (64 - bits));
      const std::uint64_t from_right = (heads[i] >> 1U) | (heads[i + 1] << 63U);
      const std::uint64_t from_left = (heads[i] << 1U) | (heads[i - 1] >> 63U);
      next[i] = open_[i] & ((from_below & up[i]) | (from_above & down[i]) | (from_right & left[i]) |
                            (from_left & right[i]));
      reached += count_bits(next[i] & goals[i]);
      goals[i] &= ~next[i];
    }
    return static_cast<int>(reached);
  };
  unreached_ -= spread(&next_[margin_], goals_.data(), words_);
  heads_.swap(next_);
}

}  // namespace ouro::streets
