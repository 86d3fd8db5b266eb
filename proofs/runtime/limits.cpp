#include "ouro/runtime/limits.hpp"

#include <sched.h>
#include <unistd.h>

#include <condition_variable>
#include <fstream>
#include <mutex>

namespace ouro {
namespace {

constexpr const char* kMemoryLimit = "the memory limit was reached";

std::uint64_t resident_bytes() {
  std::uint64_t mapped = 0;
  std::uint64_t resident = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

// What Linux could give without swapping, within the container's limit if there is one.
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

}  // namespace

int Limits::thread_count() const {
  cpu_set_t cores;
  if (threads > 0) return threads;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

Watchdog::Watchdog(Limits limits) : limits_(std::move(limits)) {
  // The rest is headroom: a table that doubles holds its old copy for a moment.
  if (!limits_.bytes) limits_.bytes = resident_bytes() + available_bytes() / 10 * 6;
  reason_ = limit_reached();
  thread_ = std::jthread([this](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    while (reason() == nullptr && !stop.stop_requested()) {
      alarm.wait_for(lock, stop, std::chrono::milliseconds(10), [] { return false; });
      reason_ = limit_reached();
    }
  });
}

const char* Watchdog::limit_reached() const {
  if (limits_.interrupt != nullptr && *limits_.interrupt) return "interrupted";
  if (limits_.seconds && elapsed_seconds() >= *limits_.seconds) return "the time limit was reached";
  return resident_bytes() > *limits_.bytes ? kMemoryLimit : nullptr;
}

void Watchdog::reserve(std::uint64_t bytes) const {
  if (resident_bytes() + bytes > *limits_.bytes) throw Stopped(kMemoryLimit);
}

void Watchdog::report(const std::string& progress) const {
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  if (limits_.progress) limits_.progress(progress);
}

Limits Watchdog::remaining() const {
  Limits rest = limits_;
  if (rest.seconds) *rest.seconds -= elapsed_seconds();
  rest.progress = nullptr;
  return rest;
}

double Watchdog::elapsed_seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

}  // namespace ouro
