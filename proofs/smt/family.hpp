// The boards that one induction is about.
#pragma once

#include "ouro/core/board.hpp"
#include "ouro/spec/expression/expression.hpp"

#include <optional>

namespace ouro::smt {

inline constexpr const char* kNoSuchBoard = "--boards: no board has such sides, of 2 or more";

// With nothing set: every graph in which each cell has two neighbours or more.
struct Family {
  // Any Hamiltonian tour, or any tour that leaves out one cell, which has a twin.
  enum class Tours : std::uint8_t { none, whole, twin };

  Tours tours = Tours::none;
  std::optional<Board> board{};       // this one only
  bool plain = false;                 // no walls, and sides of 2 or more
  std::optional<Expression> sizes{};  // of plain boards
  bool wraps = false;                 // of plain boards
  // Z3 is told more only where that is needed, for it is slower.
  bool grid = false;         // cells have coordinates. Contract: the boards are plain, or there is one
  bool odd_jumps = false;    // no board wraps, so each has a chessboard's colouring
  std::vector<int> jumps{};  // if any are listed, no two neighbours lie otherwise on the tour
};

}  // namespace ouro::smt
