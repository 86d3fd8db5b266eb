// The seeds with one head, as keys.
#pragma once

#include "ouro/explore/key_list.hpp"

namespace ouro::explore {

class KeySeeds {
 public:
  KeySeeds() = default;
  KeySeeds(KeyList keys, std::vector<History> histories, const Packer& packer)
      : keys_(std::move(keys)),
        histories_(std::move(histories)),
        words_((packer.board().area() + 63) / 64),
        bodies_(size() * words_) {
    for (std::size_t i = 0; i < size(); ++i) {
      Packer::Walk walk(packer, keys_[i]);
      for (std::size_t left = Packer::length(keys_[i]);; walk.next()) {
        bodies_[i * words_ + walk.cell().index / 64] |= std::uint64_t{1} << (walk.cell().index % 64);
        if (--left == 0) break;
      }
    }
  }

  std::size_t size() const { return keys_.size(); }
  Key key(std::size_t i) const { return keys_[i]; }
  History history(std::size_t i) const { return histories_.empty() ? History{} : histories_[i]; }
  const std::vector<History>& histories() const { return histories_; }
  const KeyList& keys() const { return keys_; }
  // Of squares 64 * word onwards.
  std::uint64_t body_bits(std::size_t i, std::size_t word) const { return bodies_[i * words_ + word]; }
  bool covers(std::size_t i, Cell cell) const {
    return ((body_bits(i, cell.index / 64) >> (cell.index % 64)) & 1U) != 0;
  }

 private:
  KeyList keys_;
  std::vector<History> histories_;  // empty in Mode::plain
  std::size_t words_ = 0;
  std::vector<std::uint64_t> bodies_;  // a bit for each square, of each seed in turn
};

}  // namespace ouro::explore
