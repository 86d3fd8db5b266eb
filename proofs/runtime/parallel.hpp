// Shares numbered jobs among threads.
#pragma once

#include <cstddef>
#include <functional>

namespace ouro {

// Calls job(worker, index) for each index below `count`. No two calls at once share a worker, which is below
// `threads`. If jobs throw, the lowest index's exception is rethrown, as it would be on one thread.
void for_each_index(int threads, std::size_t count, const std::function<void(int, std::size_t)>& job);

}  // namespace ouro
