#include "ouro/runtime/limits.hpp"

#include <gtest/gtest.h>

#include "ouro/runtime/parallel.hpp"

namespace ouro::test {

TEST(Watchdog, RingsAnAlarmAgainAndAgainOnceALimitIsReached) {
  std::atomic<bool> interrupt = false;
  std::atomic<int> rings = 0;
  const Watchdog watchdog({.interrupt = &interrupt});
  const Watchdog::Alarm alarm(watchdog, [&] { ++rings; });
  {
    const Watchdog::Alarm gone(watchdog, [] { FAIL() << "rung with no limit reached, or after its end"; });
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
  }
  interrupt = true;
  while (rings < 2) std::this_thread::yield();
  EXPECT_STREQ(watchdog.reason(), "interrupted");
}

TEST(Watchdog, NamesEachLimit) {
  EXPECT_STREQ(Watchdog({.seconds = 0}).reason(), "the time limit was reached");
  EXPECT_STREQ(Watchdog({.bytes = 1}).reason(), kMemoryLimit);
  EXPECT_EQ(Watchdog({}).reason(), nullptr);
  EXPECT_THROW(Watchdog({}).reserve(UINT64_MAX / 2), Stopped);
}

TEST(ForEachIndex, RethrowsTheFailureThatOneThreadWouldMeet) {
  try {
    for_each_index(4, 1000, [](int /*worker*/, std::size_t index) {
      if (index >= 500) throw Stopped(std::to_string(index));
    });
    FAIL();
  } catch (const Stopped& stop) {
    EXPECT_STREQ(stop.what(), "500");
  }
}

}  // namespace ouro::test
