// A recorded game, and the checker that decides what it is evidence of.
#pragma once

#include <functional>

#include "ouro/core/players/player.hpp"
#include "ouro/spec/claims.hpp"
#include "ouro/spec/long_position.hpp"

namespace ouro {

// A player resigns when it has no move.
enum class Outcome : std::uint8_t { won, died, circling, unfinished, starved, resigned };
inline constexpr std::array<std::string_view, 6> kOutcomeNames{"won",        "died",    "circling",
                                                               "unfinished", "starved", "resigned"};
inline std::string_view name(Outcome outcome) { return kOutcomeNames[static_cast<int>(outcome)]; }

// What claims count as a death.
constexpr bool is_death(Outcome outcome) {
  return outcome == Outcome::died || outcome == Outcome::starved || outcome == Outcome::resigned;
}
inline bool breaks(const Claim& claim, Outcome outcome) {
  return outcome == Outcome::starved ? claim.forbids_starving() : is_death(outcome) && claim.forbids_death();
}
constexpr Outcome outcome_after(Step step) {
  constexpr std::array kByStep{Outcome::unfinished, Outcome::unfinished, Outcome::won, Outcome::died,
                               Outcome::starved};
  return kByStep[static_cast<int>(step)];
}

// Who played: a built-in player's name, a budget or a move rule, a bot's command, or a bot's FILE:NAME.
struct Identity {
  enum class Kind : std::uint8_t { player, budget, bot, python, node, allow };
  Kind kind = Kind::player;
  std::string text;

  bool is_bot() const { return kind == Kind::bot || kind == Kind::python || kind == Kind::node; }
};
inline constexpr std::array kIdentityKindNames{"player", "budget", "bot", "python", "node", "allow"};
inline const char* name(Identity::Kind kind) { return kIdentityKindNames[static_cast<int>(kind)]; }

struct Trace {
  Board board;
  Rules rules{};
  Position start{};                // without its fruit
  std::vector<Cell> fruit{};       // each placement, in order
  std::vector<Direction> moves{};  // as asked for, even if ignored
  Outcome outcome = Outcome::unfinished;
  std::size_t loop_from = 0;  // when circling, the last position equals the one after this many moves

  std::optional<Identity> player{};
  std::optional<Tour> tour{};
  std::optional<Claim> claim{};
};

inline constexpr const char* kNeverDies = "never-dies";

// How a claim fails in a game.
struct Breach {
  std::size_t moves;  // made when it shows; resigning counts as one
  std::string
      clause;  // "never-dies", "never-circles", "never-skips-fruit", or a clause of the condition or rule
};

struct Replay {
  std::optional<std::string> flaw;  // why the record is no game, or not this player's
  Outcome outcome = Outcome::unfinished;
  std::size_t moves = 0;
  Position last;                 // before the move, if that was fatal
  std::optional<Breach> breach;  // the first, of the trace's claim
};

// Called with each position in turn and the number of moves made. A fatal move leads to none.
using Spectator = std::function<void(const reference::LongPosition&, std::size_t moves)>;

// Plays the record by the reference rules. With a player, each move must be one of its choices, and a loop
// must repeat its memory too.
Replay replay(const Trace& trace, Strategy* player = nullptr, const Spectator& spectator = {});

}  // namespace ouro
