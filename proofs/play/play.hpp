// How does a player do with random fruit? This measures; it proves nothing.
#pragma once

#include <map>

#include "ouro/common/question.hpp"
#include "ouro/play/spread.hpp"
#include "ouro/runtime/limits.hpp"

namespace ouro {

// Game k of a seed is the same on every machine, whatever else is played.
struct Campaign {
  std::uint64_t seed = 1;
  std::uint64_t first_game = 0;
  std::uint64_t games = 2000;
  std::uint64_t max_moves = 10'000;  // a game still going then has stalled
};

struct PlayResult {
  // The moves that all games spent on their k-th fruit, and the games that ate it.
  struct Meal {
    std::uint64_t moves = 0;
    std::uint64_t games = 0;
  };

  std::uint64_t games = 0, wins = 0, deaths = 0, stalls = 0;
  Spread scores;  // fruit eaten
  Spread moves;
  std::vector<Meal> meals;
  std::optional<std::uint64_t> first_death, first_stall;  // game numbers
  std::map<std::uint64_t, Trace>
      kept;             // by number: a bot's first game, death and stall, which it need not repeat
  double seconds = 0;   // summed over the threads
  std::string stopped;  // the limit that cut the campaign short, if any
};

PlayResult play(const Question& question, const Campaign& campaign, const Watchdog& watchdog);

// One game of the campaign, recorded.
Trace record_game(const Question& question, const Campaign& campaign, std::uint64_t game,
                  const Watchdog& watchdog);

// After this many games with no loss, the loss rate is below the result with 95% confidence.
double loss_rate_bound(std::uint64_t games);

}  // namespace ouro
