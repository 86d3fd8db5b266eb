// Holds the command to its memory limit at each allocation. A Watchdog only looks now and then, and many
// threads can take gigabytes in between. The library keeps the system's allocator, and so do bots.
#pragma once

#include <cstdint>

namespace ouro::cli {

// From now on malloc fails, and so `new` throws, rather than take the process much past this size.
void bind_memory(std::uint64_t bytes);
// For saying the verdict, which must not be lost.
void unbind_memory();

}  // namespace ouro::cli
