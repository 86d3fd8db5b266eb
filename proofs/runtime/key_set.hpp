// Whole keys, numbered in order of arrival. A hash only finds the place to compare: no proof rests on it.
#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <utility>
#include <vector>

#include "ouro/runtime/limits.hpp"

namespace ouro {

inline constexpr std::uint32_t kAbsent = UINT32_MAX;

// `List` is like a vector, of spans of words or of values with a member `words`.
template <class List>
class KeySet {
 public:
  using Key = typename List::value_type;

  KeySet() { index(0); }
  // Contract: the keys are distinct.
  explicit KeySet(List keys) : keys_(std::move(keys)) { index(size()); }

  std::uint32_t size() const { return static_cast<std::uint32_t>(keys_.size()); }
  decltype(auto) operator[](std::uint32_t number) const { return keys_[number]; }
  const List& keys() const { return keys_; }

  // The key's hash. It also starts to fetch the key's slot, so that a later `insert` need not wait for
  // memory.
  std::uint32_t prepare(const Key& key) const {
    const std::uint32_t hash = hash_of(key);
    __builtin_prefetch(&slots_[hash & mask_]);
    return hash;
  }
  // The same for a batch, and for the keys that those slots name.
  void expect(std::span<const Key> keys) const {
    for (const Key& key : keys) prepare(key);
    for (const Key& key : keys) {
      const std::uint32_t hash = hash_of(key);
      if (const std::uint32_t slot = slots_[hash & mask_]; (slot ^ hash) <= mask_)
        __builtin_prefetch(keys_.data() + std::min(slot & mask_, size()));
    }
  }

  // kAbsent if it is not here.
  std::uint32_t find(const Key& key) const {
    const std::uint32_t slot = slots_[place(key, hash_of(key))];
    return slot == kAbsent ? kAbsent : slot & mask_;
  }

  // The key's number, and whether it is new.
  std::pair<std::uint32_t, bool> insert(const Key& key) { return insert(key, hash_of(key)); }
  std::pair<std::uint32_t, bool> insert(const Key& key, std::uint32_t hash) {
    if (size() > mask_ / 2) index(size());
    std::uint32_t& slot = slots_[place(key, hash)];
    if (slot != kAbsent) return {slot & mask_, false};
    slot = (hash & ~mask_) | size();
    keys_.push_back(key);
    return {size() - 1, true};
  }

  void insert_all(std::span<const Key> keys) {
    for (std::size_t done = 0; done < keys.size(); done += 128) {
      const std::span<const Key> batch = keys.subspan(done, std::min<std::size_t>(128, keys.size() - done));
      expect(batch);
      for (const Key& key : batch) insert(key);
    }
  }

  void reserve(std::size_t count) {
    keys_.reserve(count);
    index(count);
  }
  // Keeps room for half as many again, since the next use is likely to be about as large.
  void clear() {
    const std::size_t count = size();
    keys_.clear();
    index(std::min(count + count / 2, kMost - 1));
  }
  List release() && {
    slots_ = std::vector<std::uint32_t>();
    keys_.shrink_to_fit();
    return std::move(keys_);
  }

 private:
  static constexpr std::size_t kMost = (1U << 30U) - 8;

  static std::span<const std::uint64_t> words(std::span<const std::uint64_t> key) { return key; }
  static auto words(const auto& key) -> decltype((key.words)) { return key.words; }

  static std::uint32_t hash_of(const Key& key) {
    std::uint64_t mixed = 0;
    for (const std::uint64_t word : words(key)) {
      const __uint128_t product = static_cast<__uint128_t>(mixed ^ word) * 0x9e3779b97f4a7c15ULL;
      mixed = static_cast<std::uint64_t>(product ^ (product >> 64U));
    }
    return static_cast<std::uint32_t>(mixed ^ (mixed >> 32U));
  }

  // Keys are mostly two words, too short to repay a call to memcmp.
  static bool same(const Key& a, const Key& b) {
    return words(a).size() == words(b).size() &&
           std::ranges::mismatch(words(a), words(b)).in1 == words(a).end();
  }

  // Of the key's slot, or of the empty one where it belongs.
  std::uint32_t place(const Key& key, std::uint32_t hash) const {
    for (std::uint32_t at = hash & mask_;; at = (at + 1) & mask_) {
      const std::uint32_t slot = slots_[at];
      if (slot == kAbsent || ((slot ^ hash) <= mask_ && same(keys_[slot & mask_], key))) return at;
    }
  }

  // Makes the slots afresh, with room for `count` keys.
  void index(std::size_t count) {
    if (count >= kMost) throw Stopped("there are too many states to number");
    slots_.assign(std::bit_ceil(2 * count + 16), kAbsent);
    mask_ = static_cast<std::uint32_t>(slots_.size() - 1);
    for (std::uint32_t number = 0; number < size(); ++number) {
      if (number + 16 < size()) prepare(keys_[number + 16]);
      const std::uint32_t hash = hash_of(keys_[number]);
      std::uint32_t at = hash & mask_;
      while (slots_[at] != kAbsent) at = (at + 1) & mask_;
      slots_[at] = (hash & ~mask_) | number;
    }
  }

  List keys_;
  // A key's number within mask_, and the rest of its hash above. At most half are full, so no number is
  // mask_.
  std::vector<std::uint32_t> slots_;
  std::uint32_t mask_ = 0;
};

}  // namespace ouro
