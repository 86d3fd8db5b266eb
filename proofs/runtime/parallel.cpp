#include "ouro/runtime/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace ouro {

void for_each_index(int threads, std::size_t count, const std::function<void(int, std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::size_t failed_at = count;
  std::exception_ptr failure;
  const auto work = [&](int worker) {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        job(worker, index);
      } catch (...) {
        next = count;
        const std::scoped_lock lock(mutex);
        if (index > failed_at) return;
        failed_at = index;
        failure = std::current_exception();
      }
    }
  };
  {
    std::vector<std::jthread> others;
    const auto add_thread = [&](int worker) {
      try {
        others.emplace_back(work, worker);
        return true;
      } catch (const std::exception&) {
        return false;  // the system has no room for more, and fewer give the same results
      }
    };
    const auto wanted = static_cast<int>(std::min<std::size_t>(threads, count));
    for (int worker = 1; worker < wanted && add_thread(worker);) ++worker;
    work(0);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace ouro
