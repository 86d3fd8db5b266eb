// When each cell of a snake is left, and when the snake will lie along a lap of the streets.
#pragma once

#include <algorithm>

#include "ouro/streets/street_map.hpp"

namespace ouro::streets {

// Times count moves from the game that was loaded, and suppose no meal.
//
// A snake that comes back to a block that it lies on, other than by the switch at which it left, walls in a
// pocket of free cells. Unless the tail makes way, it has no lap until the tail has left that block.
class Timetable {
 public:
  explicit Timetable(const StreetMap& map);

  void load(const Game& game);
  // Moves the head on, and takes that back.
  void push(Cell cell);
  void pop();

  std::span<const Cell> trail() const { return trail_; }  // every cell so far, from the tail as loaded
  int now() const { return static_cast<int>(undo_.size()); }
  int pending() const { return pending_; }
  int full_length() const { return length_ + pending_; }
  int worth() const { return worth_; }
  // The moves from leaving a cell until it may be entered.
  int linger() const { return linger_; }
  // Whether a pocket keeps this snake off a lap.
  bool minds_pockets() const { return minds_pockets_; }
  // The moves that a meal holds the tail back on its own move: 1, or 0 with late growth.
  int meal_lag() const { return meal_lag_; }

  // A cell's latest place in the trail, from 1, or 0. One past the last square may be asked for too.
  int place(Cell cell) const { return place_[cell]; }
  // The first move that may enter a cell, or 0.
  int opens_at(Cell cell) const { return place_[cell] > 0 ? place_[cell] + pending_ + linger_ : 0; }
  // When the pocket that this exit would wall in opens again, or 0.
  int pocket_until(const Junction& from, int side) const {
    if (from.partner == kNoCell) return 0;
    const int last = last_on_[map_[from.to[side]].block[1 - side]];
    return last == place_[from.partner] ? 0 : leaves(last);
  }
  // When no pocket and no wrong-way step is left.
  int due() const { return due_; }

 private:
  struct Undo {
    int place;
    std::array<int, 2> last_on;
    int due;
  };

  int leaves(int place) const { return place > 0 ? place + pending_ : 0; }
  void lay(Cell cell);

  const StreetMap& map_;
  std::vector<Cell> trail_;
  CellMap<int> place_;
  std::vector<int> last_on_;  // the latest place on each block
  std::vector<Undo> undo_;
  int length_ = 0;
  int pending_ = 0;
  int worth_ = 0;
  int meal_lag_ = 0;
  int linger_ = 0;
  bool minds_pockets_ = false;

  int due_ = 0;
};

}  // namespace ouro::streets
