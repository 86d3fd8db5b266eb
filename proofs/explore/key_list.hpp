// Keys of any length, end to end.
#pragma once

#include "ouro/explore/packed_state.hpp"
#include "ouro/runtime/limits.hpp"

namespace ouro::explore {

class KeyList {
 public:
  using value_type = Key;
  std::uint32_t size() const { return size_; }
  // Lasts until the next `push_back`.
  Key operator[](std::size_t i) const { return {words_.data() + starts_[i], words_.data() + starts_[i + 1]}; }

  [[gnu::always_inline]] void push_back(Key key) {
    std::uint32_t end = starts_[size_];
    if (end + key.size() > words_.size() || size_ + 1 == starts_.size()) make_room(end + key.size());
    for (const std::uint64_t word : key) words_[end++] = word;
    starts_[++size_] = end;
  }
  void clear() { size_ = 0; }

  friend auto fields(KeyList& list) { return std::tie(list.words_, list.starts_, list.size_); }

 private:
  // A little ahead of need, so that most keys are added with one test and no call.
  [[gnu::noinline]] void make_room(std::size_t words) {
    if (words >= 1U << 30U) throw Stopped("a slice has too many positions to number");
    const std::size_t ahead = std::min(size_, 256U);
    words_.resize(std::max(words_.size(), words + 2 * ahead));
    starts_.resize(std::max(starts_.size(), size_ + 2 + ahead));
  }

  std::vector<std::uint64_t> words_;
  std::vector<std::uint32_t> starts_{0};
  std::uint32_t size_ = 0;
};

}  // namespace ouro::explore
