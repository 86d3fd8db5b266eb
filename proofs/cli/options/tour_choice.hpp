// The meaning of --tour, and of a snake's --method.
#pragma once

#include "ouro/tours/search.hpp"

namespace ouro::cli {

inline constexpr std::array<std::string_view, 3> kSnakeMethods{"zigzag", "random", "search"};

inline constexpr std::string_view kEveryTour = "all";

// The method meant by an empty choice.
std::string_view default_snake_method(const Board& board);

// A tour that the checker has accepted, or why there is none. A tour that is laid out has a spare on a board
// with two odd sides. Contract: one of kSnakeMethods.
TourSearch find_snake_tour(std::string_view method, const Board& board, std::uint64_t seed,
                           const Watchdog& watchdog);

// An empty choice is the default. Throws InputError if there is no such tour, and Stopped at a limit.
Tour choose_tour(const std::string& choice, const Board& board, std::uint64_t seed, const Limits& limits);

// For kEveryTour. Throws as above.
std::vector<std::vector<Cell>> every_tour(const Board& board, const Watchdog& watchdog);

}  // namespace ouro::cli
