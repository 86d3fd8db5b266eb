// Lists the snake tours of a small board.
#pragma once

#include "ouro/core/tour.hpp"
#include "ouro/runtime/limits.hpp"

namespace ouro {

inline constexpr int kMaxListedCells = 64;
inline constexpr std::size_t kMaxListedTours = 100'000;

// Every tour, once in each direction. Each has passed the checker, and their number has been confirmed by
// count_tours. Throws Stopped at a limit of the watchdog's, and InputError past those above.
std::vector<std::vector<Cell>> list_tours(const Board& board, const Watchdog& watchdog);

}  // namespace ouro
