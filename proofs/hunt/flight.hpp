// Many games at once against one process of a bot, so that it never waits for ouro. Only for a bot that is
// stateless or shows its memory.
#pragma once

#include "ouro/hunt/hound.hpp"

namespace ouro::hunting {

// A hound and its game, which goes on from round to round.
class Lane {
 public:
  // A lane that fattens goes straight for the endgame, which the others then enter through the archive.
  Lane(const Question& question, Hound& hound, bool fattens)
      : hound_(hound), match_(question), fattens_(fattens) {}

  // Goes on, with a new game if need be, until the bot has been asked for a move. False after a catch.
  bool ask(const Ground& ground, RemotePlayer& bot, std::uint64_t game_length);
  void take_answer(const Ground& ground, RemotePlayer& bot);
  // Counts the game in progress.
  void land();

 private:
  void end_trip(const Ground& ground, Match::Turn turn);

  Hound& hound_;
  Match match_;
  bool fattens_;
  Match::Turn turn_ = Match::Turn::over;
  Dice dice_{0};
  std::uint64_t trip_allowance_ = 0;
};

// The bot broke down in a game that was resumed.
struct CrashInFlight {
  BotFailure failure;
  Catch game;
};

// Each lane asks this many times, or until its hound has a catch.
void fly(const Ground& ground, std::span<const std::pair<Lane*, std::uint64_t>> lanes_and_lengths,
         RemotePlayer& bot, int requests);

}  // namespace ouro::hunting
