// What this process knows of its memory.
#pragma once

#include <cstdint>

namespace ouro {

inline constexpr const char* kMemoryLimit = "the memory limit was reached";
inline constexpr const char* kNoMemoryLeft = "memory ran out";
inline constexpr const char* kNoThreadLeft = "memory ran out: no thread could be started";

// Allocates nothing, so an allocator may call it.
std::uint64_t resident_bytes();
// What Linux could give without swapping, within the container's limit if there is one.
std::uint64_t available_bytes();

// For an allocator that refuses a request, with one of the reasons above.
void note_refusal(const char* reason);
bool memory_was_refused();
// The words for a std::bad_alloc.
const char* why_memory_ran_out();

}  // namespace ouro
