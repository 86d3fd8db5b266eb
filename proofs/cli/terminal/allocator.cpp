// Stands in front of glibc's malloc, not of `new`, so that Z3 is held too.
#include "ouro/cli/terminal/allocator.hpp"

#include <malloc.h>
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <utility>

#include "ouro/runtime/memory.hpp"

namespace ouro::cli {
namespace {

constexpr std::int64_t kUnbound = std::int64_t{1} << 60U;
// Each thread settles its account in steps of this size, so that most calls touch nothing shared.
constexpr std::int64_t kStep = 16 << 10;

std::atomic<std::int64_t> memory_bound = kUnbound;
// The size that the process would have if it wrote to every block it holds.
std::atomic<std::int64_t> promised = 0;
// Taken since the kernel was last asked for the true size.
std::atomic<std::int64_t> taken_unseen = 0;
thread_local std::int64_t unsettled = 0;

// The true size also counts stacks, code, and freed blocks that malloc has kept.
bool true_size_allows(std::int64_t request, std::int64_t ceiling) {
  const auto fits = [&] { return static_cast<std::int64_t>(resident_bytes()) + request <= ceiling; };
  if (fits()) return true;
  malloc_trim(0);
  return fits();
}

[[maybe_unused, gnu::noinline]] bool settle_and_allow(std::int64_t request) {
  const std::int64_t owed = std::exchange(unsettled, 0) + request;
  const std::int64_t bound = memory_bound;
  // Small blocks go on a little longer: they are what stopping and reporting need.
  const std::int64_t ceiling = request < kStep ? bound + bound / 25 : bound;
  bool allowed = (promised += owed) <= ceiling;
  if (allowed && taken_unseen.fetch_add(owed) + owed > bound / 64) {
    allowed = true_size_allows(request, ceiling);
    if (allowed) taken_unseen = 0;
  }
  if (!allowed) promised -= request;
  return allowed;
}

[[maybe_unused]] void account(std::int64_t change) {
  unsettled += change;
  if (unsettled < -kStep) promised += std::exchange(unsettled, 0);
}

// glibc keeps the size, and three flags, in the word before a block. Calling malloc_usable_size for it would
// slow work that allocates much by a fifth.
[[maybe_unused]] std::int64_t size_of(const void* block) {
  return block == nullptr
             ? 0
             : static_cast<std::int64_t>(static_cast<const std::size_t*>(block)[-1] & ~std::size_t{7});
}

template <class Allocate>
void* take(std::size_t size, const Allocate& allocate) {
  const auto request = static_cast<std::int64_t>(std::min<std::size_t>(size, kUnbound));
  if (unsettled + request < kStep) {
    unsettled += request;
  } else if (!settle_and_allow(request)) {
    note_refusal(kMemoryLimit);
    errno = ENOMEM;
    return nullptr;
  }
  void* const block = allocate();
  if (block == nullptr && size > 0) note_refusal(kNoMemoryLeft);
  account(size_of(block) - request);
  return block;
}

}  // namespace

void bind_memory(std::uint64_t bytes) {
  constexpr std::int64_t kCodeNotYetLoaded = 8 << 20;  // mostly Z3's
  promised = static_cast<std::int64_t>(resident_bytes()) + kCodeNotYetLoaded;
  memory_bound = static_cast<std::int64_t>(std::min<std::uint64_t>(bytes, kUnbound));
  // NOLINTBEGIN(concurrency-mt-unsafe): no other thread has started
  // Left to itself, malloc keeps up to 64 MiB of freed blocks for each thread.
  const auto kept = static_cast<int>(std::clamp<std::int64_t>(memory_bound / 1024, 64 << 10, 32 << 20));
  mallopt(M_MMAP_THRESHOLD, kept);
  mallopt(M_TRIM_THRESHOLD, 2 * kept);
  // A heap for each thread would spend 64 MiB of `ulimit -v` apiece.
  if (rlimit space{}; getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY)
    mallopt(M_ARENA_MAX, 1);
  // NOLINTEND(concurrency-mt-unsafe)
}

void unbind_memory() { memory_bound = kUnbound; }

}  // namespace ouro::cli

// A sanitizer brings its own malloc.
#ifndef OURO_SANITIZED
// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
extern "C" {

void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_realloc(void* block, std::size_t size);
void* __libc_memalign(std::size_t alignment, std::size_t size);
void __libc_free(void* block);

void* malloc(std::size_t size) noexcept {
  return ouro::cli::take(size, [&] { return __libc_malloc(size); });
}

void* calloc(std::size_t count, std::size_t size) noexcept {
  return ouro::cli::take(count * size, [&] { return __libc_calloc(count, size); });
}

void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
  return ouro::cli::take(size, [&] { return __libc_memalign(alignment, size); });
}

void* memalign(std::size_t alignment, std::size_t size) noexcept { return aligned_alloc(alignment, size); }

int posix_memalign(void** block, std::size_t alignment, std::size_t size) noexcept {
  *block = aligned_alloc(alignment, size);
  return *block == nullptr ? ENOMEM : 0;
}

void* realloc(void* block, std::size_t size) noexcept {
  const std::int64_t old_size = ouro::cli::size_of(block);
  void* const moved = ouro::cli::take(size, [&] { return __libc_realloc(block, size); });
  if (moved != nullptr || size == 0) ouro::cli::account(-old_size);
  return moved;
}

void free(void* block) noexcept {
  ouro::cli::account(-ouro::cli::size_of(block));
  __libc_free(block);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
#endif
