// The hounds, playing in rounds. What they find is merged in a fixed order, whatever the number of threads.
#pragma once

#include <deque>

#include "ouro/hunt/flight.hpp"

namespace ouro::hunting {

class Pack {
 public:
  Pack(const Question& question, const Watchdog& watchdog, std::uint64_t seed);

  // Each hound makes about `quota` moves, in games of at most `ceiling`. Afterwards, and also after an
  // exception, `collect`.
  void play_round(std::uint64_t quota, std::uint64_t ceiling);
  // Adds up the work, and returns the first hound's catch.
  std::optional<Catch> collect(Effort& total);
  // Ends the games in flight, so that `collect` counts them.
  void land();
  // After a catch. Later hounds were called off at no fixed point, so nothing learnt may steer what follows.
  // `first_stream` numbers the hounds' dice.
  void retrain(std::uint64_t seed, std::uint64_t first_stream);

  // From now on each game has a process of its own.
  void isolate_games() { isolates_ = true; }
  bool isolates_games() const { return isolates_; }
  bool saw_repeat() const;
  // Between rounds.
  Seat& seat() { return *table(0).seat; }

 private:
  struct Table {
    Match match;
    std::optional<Seat> seat{};
  };

  void play_in_turn(const Ground& ground, std::uint64_t quota);
  void play_in_flight(const Ground& ground, std::uint64_t quota);
  Table& table(int worker);

  const Question& question_;
  const Watchdog& watchdog_;
  Starts starts_;
  std::vector<std::unique_ptr<Table>> tables_;  // one for each thread
  std::vector<Hound> hounds_;
  std::deque<Lane> lanes_;
  Archive archive_;
  bool isolates_ = false;
};

}  // namespace ouro::hunting
