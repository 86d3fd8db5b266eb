#include "ouro/streets/wavefront.hpp"

#include <algorithm>

namespace ouro::streets {
namespace {

std::uint64_t bit_of(unsigned site) { return std::uint64_t{1} << (site % 64); }
void add_bit(std::uint64_t* set, unsigned site) { set[site / 64] |= bit_of(site); }
bool has_bit(const std::uint64_t* set, unsigned site) { return (set[site / 64] & bit_of(site)) != 0; }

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

Wavefront::Wavefront(const StreetMap& map, const Sites& sites)
    : sites_(sites),
      cells_(map.board().cells()),
      words_(static_cast<int>(sites.count() - sites.stride() - 2 + 127) / 128 * 2),
      margin_(static_cast<int>(sites.stride()) / 64 + 1),
      board_(words_),
      heads_(words_ + 2 * margin_),
      next_(heads_) {
  const std::array offsets{-sites.stride(), sites.stride(), -1U, 1U};
  for (const bool anywhere : {false, true}) {
    Moves& moves = all_moves_[anywhere ? 1 : 0];
    moves.entries.fill(Set(words_));
    for (const Cell cell : map.board().open_cells()) {
      add_bit(board_.data(), sites[cell]);
      for (const Direction move : kDirections) {
        const Cell to = map.board().neighbour(cell, move);
        if (to == kNoCell || !(anywhere || map.is_street(cell, to))) continue;
        if (sites[to] == sites[cell] + offsets[number(move)]) {
          add_bit(moves.entries[number(move)].data(), sites[to]);
        } else {
          moves.wrapped.push_back({sites[cell], sites[to]});
        }
      }
    }
  }
}

void Wavefront::start(std::span<const Cell> snake, int delay, bool anywhere) {
  snake_ = snake;
  delay_ = delay;
  moves_ = &all_moves_[anywhere ? 1 : 0];
  time_ = 0;
  unreached_ = cells_ - static_cast<int>(snake.size());
  open_ = board_;
  for (const Cell cell : snake) open_[sites_[cell] / 64] ^= bit_of(sites_[cell]);
  goals_ = open_;
  std::ranges::fill(heads_, 0);
  add_bit(&heads_[margin_], sites_[snake.back()]);
}

void Wavefront::tick() {
  if (const int left = time_++ - delay_; left >= 0 && left < std::ssize(snake_))
    add_bit(open_.data(), sites_[snake_[left]]);
  const auto& [up, down, left, right] = moves_->entries;
  const std::uint64_t* const heads = &heads_[margin_];
  const int row = static_cast<int>(sites_.stride()) / 64;
  const unsigned bits = sites_.stride() % 64;  // never 0, as the stride is odd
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
  for (const auto [from, to] : moves_->wrapped) {
    if (!has_bit(heads, from) || !has_bit(open_.data(), to)) continue;
    add_bit(&next_[margin_], to);
    unreached_ -= has_bit(goals_.data(), to) ? 1 : 0;
    goals_[to / 64] &= ~bit_of(to);
  }
  heads_.swap(next_);
}

}  // namespace ouro::streets
