#include "ouro/explore/memory_store.hpp"

#include <cstring>

namespace ouro::explore {

Memory MemoryStore::number_of(const Memory& memory) {
  if (memory.empty()) return {};
  std::string text(memory.begin(), memory.end());
  const std::scoped_lock lock(mutex_);
  auto found = numbers_.find(text);
  if (found == numbers_.end()) {
    const std::size_t next = texts_.size();
    found = numbers_.emplace(texts_.emplace_back(std::move(text)), next).first;
  }
  Memory number(sizeof found->second);
  std::memcpy(number.data(), &found->second, number.size());
  return number;
}

Memory MemoryStore::memory_of(const Memory& number) const {
  if (number.empty()) return {};
  std::size_t index = 0;
  std::memcpy(&index, number.data(), sizeof index);
  const std::scoped_lock lock(mutex_);
  return {texts_.at(index).begin(), texts_.at(index).end()};
}

std::size_t MemoryStore::size() const {
  const std::scoped_lock lock(mutex_);
  return texts_.size();
}

std::vector<Memory> MemoryStore::newest(std::size_t count) const {
  const std::scoped_lock lock(mutex_);
  std::vector<Memory> memories;
  for (auto text = texts_.rbegin(); text != texts_.rend() && memories.size() < count; ++text)
    memories.emplace_back(text->begin(), text->end());
  return memories;
}

}  // namespace ouro::explore
