// The `optimal` player: of the strategies that are sure to win, one with the least expected moves.
#pragma once

#include "ouro/common/question.hpp"
#include "ouro/runtime/limits.hpp"

namespace ouro::solve {

inline constexpr std::string_view kOptimalPlayer = "optimal";

// Solves the arena now. Throws UnplayableBoard if it is not winnable, and Stopped at a limit.
Subject optimal_subject(const Arena& arena, const Limits& limits);

}  // namespace ouro::solve
