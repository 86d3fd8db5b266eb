// Whether logged games could have been played under one rule set.
#pragma once

#include <bitset>
#include <span>

#include "ouro/formats/logged_game.hpp"

namespace ouro::infer {

// The first thing in the log that the rules do not explain.
struct Clash {
  enum class Kind : std::uint8_t {
    grew,
    did_not_grow,
    went_elsewhere,
    survived_collision,
    survived_limit,
    played_on_after_win,
    ended_early,
    did_not_win
  };

  // Where a game that ended for no known reason stood after its last move.
  struct Standing {
    Integer cells;
    Counters<> counters;
    Clock clock;
  };

  Kind kind;
  std::size_t line;
  std::vector<Standing> standings{};  // one for each move that may have been the last

  // Then so does every rule set with the same growth and start length, there or sooner.
  bool is_about_growth() const { return kind <= Kind::did_not_grow; }
};

std::string_view explain(Clash::Kind kind);

struct Fit {
  std::optional<Clash> clash{};
  // Where a snake of one cell starts with any heading: those that fit every game, by direction, and the
  // chance that headings drawn at random would have fitted.
  std::bitset<4> headings = 0b1111;
  double chance = 1;
};

// Of the moves. Where the snakes start is for starts.hpp to judge.
Fit fit(const Rules& rules, std::span<const LoggedGame> games);

}  // namespace ouro::infer
