// Keys of any length, end to end.
#pragma once

#include "ouro/explore/packed_state.hpp"
#include "ouro/runtime/limits.hpp"

namespace ouro::explore {

class KeyList {
 public:
  using value_type = Key;
  std::uint32_t size() const { return static_cast<std::uint32_t>(starts_.size()) - 1; }
  // Lasts until the next `push_back`.
  Key operator[](std::size_t i) const { return {words_.data() + starts_[i], words_.data() + starts_[i + 1]}; }

  [[gnu::always_inline]] void push_back(Key key) {
    if (words_.size() + key.size() >= 1U << 30U) throw Stopped("a slice has too many positions to number");
    for (const std::uint64_t word : key) words_.push_back(word);
    starts_.push_back(static_cast<std::uint32_t>(words_.size()));
  }
  void clear() {
    words_.clear();
    starts_.resize(1);
  }

  friend auto fields(KeyList& list) { return std::tie(list.words_, list.starts_); }

 private:
  std::vector<std::uint64_t> words_;
  std::vector<std::uint32_t> starts_{0};
};

}  // namespace ouro::explore
