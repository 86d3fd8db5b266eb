// Bounds on a long computation. Reaching one gives "unknown".
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "ouro/runtime/memory.hpp"

namespace ouro {

struct Limits {
  int threads = 0;  // 0: one for each core
  std::optional<double> seconds{};
  std::optional<std::uint64_t> bytes{};  // by default, 60% of the memory now available
  const std::atomic<bool>* interrupt = nullptr;
  // Told now and then how far the work has got, in a few words, by one thread at a time.
  std::function<void(const std::string&)> progress{};

  int thread_count() const;
  std::uint64_t byte_count() const;
};

// Thrown out of the work by Watchdog::poll. The message names the limit.
class Stopped : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws it. Out of line, so that a hot loop which may stop stays small.
[[noreturn, gnu::cold]] void stop_work(const char* why);

// Does the work. Returns the reason if a limit stopped it, or memory ran out.
std::optional<std::string> why_stopped(const std::function<void()>& work);

// Watches the clock, the process's memory and the interrupt from its own thread, so polling is one load.
class Watchdog {
 public:
  // For work that cannot poll. While this lives and a limit stands reached, the watchdog's thread calls
  // `ring` every 10 ms.
  class Alarm {
   public:
    Alarm(const Watchdog& watchdog, std::function<void()> ring);
    Alarm(const Alarm&) = delete;
    Alarm& operator=(const Alarm&) = delete;
    ~Alarm();

   private:
    friend Watchdog;
    const Watchdog& watchdog_;
    std::function<void()> ring_;
  };

  explicit Watchdog(Limits limits);

  const Limits& limits() const { return limits_; }
  // Null while the work may go on.
  const char* reason() const { return reason_.load(std::memory_order_relaxed); }
  void poll() const {
    if (const char* why = reason()) stop_work(why);
  }
  // Throws Stopped unless this much more memory may be taken. Call it before one large allocation.
  void reserve(std::uint64_t bytes) const;
  void report(const std::string& progress) const;
  // The limits for a part of the work: the time that is left, and no progress of its own.
  Limits remaining() const;
  // The same without the time limit, for writing up a failure that was found in time.
  Limits overtime() const;
  double elapsed_seconds() const;

 private:
  void watch(const std::stop_token& stop);
  const char* limit_reached() const;

  Limits limits_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<const char*> reason_ = nullptr;
  mutable std::mutex alarms_mutex_;
  mutable std::vector<const Alarm*> alarms_;
  std::condition_variable_any timer_;
  std::jthread thread_;
};

}  // namespace ouro
