// The options of the game, and a position as a plain value. spec/rule_fields.hpp has each option's words.
#pragma once

#include <functional>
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

// What a move against the heading does.
enum class Reverse : std::uint8_t { collides, ignored, fatal, swaps };

// Of a snake of one cell at the start. The first four are those of Direction. With `free` it has no heading
// until its first move, and with `none` until it is longer.
enum class Heading : std::uint8_t { up, down, left, right, any, none, free };

// A body to start from, head first. With no cells, a snake starts as one cell anywhere.
struct Layout {
  // The cells count from the top left corner; from (width / 2, height / 2); or from any cell, in any of four
  // turns.
  enum class Anchor : std::uint8_t { corner, centre, anywhere };

  std::vector<Point> cells{};
  Anchor anchor = Anchor::corner;
  bool operator==(const Layout&) const = default;
};

// A number of moves, which may depend on the board's cells and the snake's length. The default is no limit.
class MoveLimit {
 public:
  using Formula = std::function<Integer(Integer cells, Integer length)>;

  MoveLimit() = default;
  MoveLimit(Integer moves)
      : MoveLimit(std::to_string(moves), [moves](Integer /*cells*/, Integer /*length*/) { return moves; }) {}
  // Contract: the text is the formula as an expression.
  MoveLimit(std::string text, Formula formula)
      : limit_(std::make_shared<const Limit>(Limit{std::move(text), std::move(formula)})) {}

  explicit operator bool() const { return limit_ != nullptr; }
  Integer at(Integer cells, Integer length) const {
    return limit_ ? limit_->formula(cells, length) : INT64_MAX;
  }
  std::string_view text() const { return limit_ ? std::string_view(limit_->text) : "none"; }
  bool operator==(const MoveLimit& other) const { return text() == other.text(); }

 private:
  struct Limit {
    std::string text;
    Formula formula;
  };
  std::shared_ptr<const Limit> limit_;
};

struct Rules {
  Tail tail = Tail::open;
  Integer growth = 1;
  Integer start_length = 1;  // one cell that owes the rest; a longer snake owes nothing
  Integer growth_rise = 0;   // each fruit is worth this much more than the last
  bool late_growth = false;  // growth begins on the move after the meal
  Layout snake{};
  Heading heading = Heading::any;
  Reverse reverse = Reverse::collides;
  MoveLimit hunger{};      // the move that makes this many in a row without a meal loses
  MoveLimit move_limit{};  // the move that makes this many in all loses, unless it wins
  Integer win_meals = 0;   // if above 0, this many meals win
  bool operator==(const Rules&) const = default;

  bool bars_reversing() const { return reverse == Reverse::ignored || reverse == Reverse::fatal; }
  // Otherwise no position has a heading, since nothing would depend on it.
  bool has_headings() const { return bars_reversing() || heading < Heading::any; }
  bool limits_moves() const { return hunger || move_limit; }
};

// All that a player can see. The moves that the limits count are kept apart, in a Clock.
struct Position {
  std::vector<Cell> body;  // head first
  Integer pending = 0;     // growth still owed
  Cell fruit;              // kNoCell between a meal and the next placement
  Integer meals = 0;
  std::optional<Direction> heading{};  // the last move made, where the rules have headings
  auto operator<=>(const Position&) const = default;

  Integer full_length() const { return std::ssize(body) + pending; }  // once it owes no growth
};

// The moves made since the last meal, and in all. Each stays 0 unless the rules limit it.
struct Clock {
  Integer hunger = 0;
  Integer moves = 0;
  auto operator<=>(const Clock&) const = default;
};

// A family of games: every fruit placement, from the starts of the rules or from the position given.
struct Arena {
  Board board;
  Rules rules{};
  std::optional<Position> from{};  // without a fruit, every placement of the first one
};

enum class Step : std::uint8_t { moved, ate, won, died, starved };

}  // namespace ouro
