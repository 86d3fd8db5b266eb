#include "ouro/explore/memory_store.hpp"

#include <cstring>

namespace ouro::explore {

std::uint64_t MemoryStore::store(std::string text) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = numbers_.find(text); found != numbers_.end()) return found->second;
  const std::uint64_t next = texts_.size();
  return numbers_[texts_.emplace_back(std::move(text))] = next;
}

const std::string& MemoryStore::text(std::uint64_t number) const {
  const std::scoped_lock lock(mutex_);
  return texts_.at(number);
}

Memory MemoryStore::number_of(const Memory& memory) {
  if (memory.empty()) return {};
  const std::uint64_t index = store({memory.begin(), memory.end()});
  Memory number(sizeof index);
  std::memcpy(number.data(), &index, sizeof index);
  return number;
}

Memory MemoryStore::memory_of(const Memory& number) const {
  if (number.empty()) return {};
  std::uint64_t index = 0;
  std::memcpy(&index, number.data(), sizeof index);
  const std::string& found = text(index);
  return {found.begin(), found.end()};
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
