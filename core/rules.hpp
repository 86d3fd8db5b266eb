// The options of the game, a position as a plain value, and the arithmetic of one move.
#pragma once

#include <optional>
#include <string_view>

#include "ouro/core/arithmetic.hpp"
#include "ouro/core/board.hpp"

namespace ouro {

// The limit on growth, its rise and the start length; and on what a file may say is owed.
inline constexpr Integer kMaxGrowth = 1'000'000;
inline constexpr Integer kMaxPending = kMaxGrowth * kMaxArea;

enum class Tail : std::uint8_t { open, solid };
inline constexpr std::array<std::string_view, 2> kTailNames{"open", "solid"};
constexpr std::string_view name(Tail tail) { return kTailNames[static_cast<int>(tail)]; }

struct Rules {
  Tail tail = Tail::open;
  Integer growth = 1;
  Integer start_length = 1;
  Integer growth_rise = 0;  // each fruit is worth this much more than the last
  bool operator==(const Rules&) const = default;

  // What the fruit is worth to a snake whose length and pending growth add up to `size`. That sum tells how
  // often it has eaten, so a position need not.
  Integer worth(Integer size) const {
    Integer next = growth;
    for (Integer gained = size - start_length; growth_rise > 0 && gained >= next; next += growth_rise)
      gained -= next;
    return next;
  }
};

struct Position {
  std::vector<Cell> body;  // head first
  Integer pending = 0;     // growth still owed
  Cell fruit;              // kNoCell between a meal and the next placement
  auto operator<=>(const Position&) const = default;

  Integer full_length() const { return std::ssize(body) + pending; }  // once it owes no growth
};

// A family of games: every fruit placement, from every start or from the one given.
struct Arena {
  Board board;
  Rules rules{};
  std::optional<Position> from{};  // without a fruit, every placement of the first one
};

enum class Step : std::uint8_t { moved, ate, won, died };

template <class Bool, class Int>
constexpr Bool may_enter_tail(const Bool& tail_is_open, const Int& length, const Int& pending) {
  return tail_is_open && length >= 3 && pending == 0;
}

template <class Bool, class Int>
struct Digestion {
  Bool tail_stays;
  Int pending;
};

template <class Bool, class Int>
constexpr Digestion<Bool, Int> digest(const Bool& eats, const Int& pending, const Int& growth) {
  const Int owed = select(eats, pending + growth, pending);
  return {owed > 0, select(owed > 0, owed - 1, owed)};
}

}  // namespace ouro
