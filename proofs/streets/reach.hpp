// How soon the head could be at each cell, if it could wait anywhere and never met its own new trail.
#pragma once

#include "ouro/streets/timetable.hpp"

namespace ouro::streets {

// A breadth-first search, a move at a time.
class Reach {
 public:
  explicit Reach(const StreetMap& map);

  // From the timetable's head and time, along the streets or `anywhere`. The timetable must stay as it is.
  void start(const Timetable& timetable, bool anywhere);
  // Returns the cells first reached on the next move.
  std::span<const Cell> tick();

  int time() const { return time_; }
  bool has_reached(Cell cell) const { return seen_[cell.index] != 0; }

 private:
  struct Waiting {
    Cell cell;
    int next;  // that waits for the same move, or -1
  };

  const StreetMap& map_;
  const Timetable* timetable_ = nullptr;
  bool anywhere_ = false;
  int time_ = 0;
  std::vector<std::uint8_t> seen_;
  std::vector<Cell> queue_;
  int layer_ = 0;  // where the cells of the last move begin in the queue
  int end_ = 0;
  std::vector<Waiting> waiting_;
  std::vector<int> first_waiting_;  // by move
};

}  // namespace ouro::streets
