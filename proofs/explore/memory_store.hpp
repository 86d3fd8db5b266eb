// A bot's memories, each stored once. A state holds a memory's number in place of its text.
#pragma once

#include <deque>
#include <mutex>
#include <string>
#include <unordered_map>

#include "ouro/core/players/player.hpp"

namespace ouro::explore {

// Safe to share among threads. An empty memory stands for itself.
class MemoryStore {
 public:
  std::uint64_t store(std::string text);
  const std::string& text(std::uint64_t number) const;
  // The same, with the number as the eight bytes of a memory.
  Memory number_of(const Memory& memory);
  Memory memory_of(const Memory& number) const;
  std::size_t size() const;
  std::vector<Memory> newest(std::size_t count) const;

 private:
  mutable std::mutex mutex_;
  std::deque<std::string> texts_;
  std::unordered_map<std::string_view, std::size_t> numbers_;
};

}  // namespace ouro::explore
