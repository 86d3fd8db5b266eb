#include "ouro/runtime/memory.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <fstream>

namespace ouro {
namespace {

std::atomic<const char*> last_refusal = nullptr;

}  // namespace

std::uint64_t resident_bytes() {
  std::array<char, 128> text{};
  const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  const ssize_t size = read(file, text.data(), text.size() - 1);
  close(file);
  // Pages mapped, then pages resident.
  const char* const resident = std::strchr(text.data(), ' ');
  return size > 0 && resident != nullptr ? std::strtoull(resident, nullptr, 10) * sysconf(_SC_PAGESIZE) : 0;
}

std::uint64_t available_bytes() {
  std::uint64_t available = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  std::ifstream info("/proc/meminfo");
  for (std::string word; info >> word;) {
    if (std::uint64_t kib = 0; word == "MemAvailable:" && info >> kib) available = kib * 1024;
  }
  for (const char* path : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    if (std::uint64_t allowed = 0; std::ifstream(path) >> allowed) available = std::min(available, allowed);
  }
  return available;
}

void note_refusal(const char* reason) { last_refusal = reason; }
bool memory_was_refused() { return last_refusal != nullptr; }
const char* why_memory_ran_out() { return memory_was_refused() ? last_refusal.load() : kNoMemoryLeft; }

}  // namespace ouro
