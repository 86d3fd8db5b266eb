#include "ouro/runtime/limits.hpp"

#include <sched.h>

#include <system_error>

namespace ouro {

int Limits::thread_count() const {
  cpu_set_t cores;
  if (threads > 0) return threads;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

// The rest is headroom: a table that doubles holds its old copy for a moment.
std::uint64_t Limits::byte_count() const {
  return bytes ? *bytes : resident_bytes() + available_bytes() / 10 * 6;
}

void stop_work(const char* why) { throw Stopped(why); }

std::optional<std::string> why_stopped(const std::function<void()>& work) {
  try {
    work();
  } catch (const Stopped& stop) {
    return stop.what();
  } catch (const std::bad_alloc&) {
    return why_memory_ran_out();
  }
  return std::nullopt;
}

Watchdog::Watchdog(Limits limits) : limits_(std::move(limits)) {
  limits_.bytes = limits_.byte_count();
  reason_ = limit_reached();
  try {
    thread_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
  } catch (const std::system_error&) {
    throw Stopped(kNoThreadLeft);
  }
}

void Watchdog::watch(const std::stop_token& stop) {
  std::unique_lock lock(alarms_mutex_);
  while (!stop.stop_requested()) {
    timer_.wait_for(lock, stop, std::chrono::milliseconds(10), [] { return false; });
    if (reason() == nullptr) reason_ = limit_reached();
    if (reason() == nullptr) continue;
    for (const Alarm* alarm : alarms_) alarm->ring_();
  }
}

Watchdog::Alarm::Alarm(const Watchdog& watchdog, std::function<void()> ring)
    : watchdog_(watchdog), ring_(std::move(ring)) {
  const std::scoped_lock lock(watchdog_.alarms_mutex_);
  watchdog_.alarms_.push_back(this);
}

Watchdog::Alarm::~Alarm() {
  const std::scoped_lock lock(watchdog_.alarms_mutex_);
  std::erase(watchdog_.alarms_, this);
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

Limits Watchdog::overtime() const {
  Limits rest = limits_;
  rest.seconds.reset();
  return rest;
}

double Watchdog::elapsed_seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

}  // namespace ouro
