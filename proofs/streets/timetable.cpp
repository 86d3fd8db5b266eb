#include "ouro/streets/timetable.hpp"

namespace ouro::streets {

Timetable::Timetable(const StreetMap& map)
    : map_(map), place_(map.board().area() + 1), last_on_(map.blocks()) {}

void Timetable::load(const Game& game) {
  for (const Cell cell : trail_) place_[cell] = 0;
  std::ranges::fill(last_on_, 0);
  trail_.clear();
  undo_.clear();
  // A tail that waits longer than this never moves again.
  const auto capped = [&](Integer moves) {
    return static_cast<int>(least<Integer>(moves, game.board().cells()));
  };
  length_ = game.length();
  pending_ = capped(game.pending());
  worth_ = capped(game.worth());
  meal_lag_ = game.rules().late_growth && pending_ == 0 ? 0 : 1;
  linger_ = std::max(game.rules().tail == Tail::solid ? 1 : 0, 3 - full_length());
  minds_pockets_ = !tail_makes_way(game.step_rules()) || pending_ > 0;
  due_ = map_.fork() != kNoCell ? pending_ : 0;
  trail_.reserve(2UL * length_ + 16);
  for (int i = length_ - 1; i >= 0; --i) lay(game.segment(i));
}

void Timetable::lay(Cell cell) {
  if (!trail_.empty()) {
    const Junction& from = map_[trail_.back()];
    const int side = from.to[0] == cell ? 0 : 1;
    if (from.to[side] != cell) {
      due_ = leaves(static_cast<int>(trail_.size()));
    } else if (minds_pockets_) {
      due_ = std::max(due_, pocket_until(from, side));
    }
  }
  trail_.push_back(cell);
  const auto [right, left] = map_[cell].block;
  place_[cell] = last_on_[right] = last_on_[left] = static_cast<int>(trail_.size());
}

void Timetable::push(Cell cell) {
  const auto [right, left] = map_[cell].block;
  undo_.push_back({place_[cell], {last_on_[right], last_on_[left]}, due_});
  lay(cell);
}

void Timetable::pop() {
  const Undo& undo = undo_.back();
  const Cell cell = trail_.back();
  place_[cell] = undo.place;
  for (const int side : {0, 1}) last_on_[map_[cell].block[side]] = undo.last_on[side];
  due_ = undo.due;

  undo_.pop_back();
  trail_.pop_back();
}

}  // namespace ouro::streets
