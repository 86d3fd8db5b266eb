#include "ouro/streets/reach.hpp"

namespace ouro::streets {

Reach::Reach(const StreetMap& map) : map_(map), seen_(map.board().area()), queue_(map.board().cells() + 2) {}

void Reach::start(const Timetable& timetable, bool anywhere) {
  timetable_ = &timetable;
  anywhere_ = anywhere;
  time_ = timetable.now();
  std::ranges::fill(seen_, 0);
  waiting_.clear();
  // The head's cell is the last to open. It is not marked, since it may be reached again.
  queue_[0] = timetable.trail().back();
  first_waiting_.assign(timetable.opens_at(queue_[0]) + 1, -1);
  layer_ = 0;
  end_ = 1;
}

std::span<const Cell> Reach::tick() {
  const Timetable& timetable = *timetable_;
  const int time = ++time_;
  const int begin = end_;
  int end = end_;
  std::uint8_t* const seen = seen_.data();
  Cell* const queue = queue_.data();
  // Whether a cell is new is hard to predict, so this does not branch on it.
  const auto enter = [&](Cell cell) {
    queue[end] = cell;
    end += 1 - seen[cell.index];
    seen[cell.index] = 1;
  };
  const auto knock = [&](Cell cell, int opens_at) {
    if (opens_at <= time) return enter(cell);
    waiting_.push_back({cell, first_waiting_[opens_at]});
    first_waiting_[opens_at] = static_cast<int>(waiting_.size()) - 1;
  };
  const std::span<const Cell> layer(queue + layer_, queue + begin);
  if (anywhere_) {
    for (const Cell cell : layer) {
      for (const Cell to : map_.board().neighbours(cell)) {
        if (to != kNoCell) knock(to, timetable.opens_at(to));
      }
    }
  } else {
    for (const Cell cell : layer) {
      for (const Cell to : map_[cell].to) knock(to, timetable.opens_at(to));
    }
  }
  if (time < std::ssize(first_waiting_)) {
    for (int i = first_waiting_[time]; i >= 0; i = waiting_[i].next) enter(waiting_[i].cell);
  }
  layer_ = begin;
  end_ = end;
  return {queue + begin, queue + end};
}

}  // namespace ouro::streets
