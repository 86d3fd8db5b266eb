// The seeds with one head, as keys.
#pragma once

#include "ouro/explore/key_list.hpp"

namespace ouro::explore {

class KeySeeds {
 public:
  KeySeeds() = default;
  // For a search that does not ask what they cover.
  explicit KeySeeds(KeyList keys) : keys_(std::move(keys)) {}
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
  bool covers(std::size_t i, Cell cell) const {
    return ((bodies_[i * words_ + cell.index / 64] >> (cell.index % 64)) & 1U) != 0;
  }

 private:
  KeyList keys_;
  std::vector<History> histories_;  // empty in Mode::plain
  std::size_t words_ = 0;
  std::vector<std::uint64_t> bodies_;  // a bit for each square, of each seed in turn
};

}  // namespace ouro::explore
