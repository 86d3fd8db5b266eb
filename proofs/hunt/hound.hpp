// One line of attack: it plays game after game, some from the start and some from the archive.
#pragma once

#include "ouro/common/start.hpp"
#include "ouro/hunt/adversary.hpp"
#include "ouro/hunt/archive.hpp"

namespace ouro::hunting {

// What all hounds share, and none changes during a round.
struct Ground {
  const Question& question;
  const Starts& starts;
  const Archive& archive;
  std::uint64_t ceiling;  // no game needs more moves
  bool can_resume;  // a bot of hidden state cannot be set down in mid-game, and has to play its way there
};

// A game that broke the claim.
struct Catch {
  Script script;
  std::uint64_t moves;
  std::optional<Trace> whole;  // unless it was resumed
};

struct Effort {
  std::uint64_t games = 0, moves = 0, finished = 0;
  int longest_snake = 0;
};

class Hound {
 public:
  Hound(const Board& board, Dice dice) : adversary_(board), dice_(dice) {}

  // A whole game of about this length. Returns the work done, counted in moves.
  std::uint64_t play(const Ground& ground, Match& match, Seat& seat, std::uint64_t length);

  // The parts of `play`, for games in flight. Contract: the ground can resume.
  void set_out(const Ground& ground, Match& match, std::uint64_t length);
  void set_out_to_fatten(const Ground& ground, Match& match);
  // kNoCell if the game has gone on long enough.
  Cell next_fruit(const Match& match);
  std::uint64_t moves_left(const Match& match) const { return end_ - moves(match); }
  // Where the fruit would be better, now that the player has shown its first move towards it; or kNoCell.
  Cell better_fruit(const Match& match, Direction move);
  void review_trip(const Ground& ground, const Match& match, Match::Turn turn);
  void finish(const Match& match, Match::Turn turn);
  // The game so far, in case it has to be played again.
  Catch game_so_far(const Match& match) const;

  Archive discoveries;
  std::optional<Catch> caught;
  Effort effort;

 private:
  void choose_origin(const Ground& ground, Match& match, std::uint64_t length);
  Script fresh_script(const Ground& ground);
  std::uint64_t moves(const Match& match) const { return earlier_ + match.trace().moves.size(); }

  Adversary adversary_;
  Dice dice_;
  // Of the current game.
  Script script_;
  bool resumed_ = false;
  std::uint64_t earlier_ = 0;  // moves made before it was resumed
  std::uint64_t end_ = 0;
  Cell head_before_trip_;
  int fruit_moved_ = 0;
};

}  // namespace ouro::hunting
