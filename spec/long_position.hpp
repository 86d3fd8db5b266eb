// A Position on which a move takes constant time, so that a long game can be replayed.
#pragma once

#include <deque>

#include "ouro/core/rules.hpp"

namespace ouro::reference {

class LongBody {
 public:
  // Contract: the cells are on the board.
  LongBody(const Board& board, const std::vector<Cell>& cells) : counts_(board.area()) {
    for (const Cell cell : cells) ++counts_[cells_.emplace_back(cell)];
  }

  std::size_t size() const { return cells_.size(); }
  Cell front() const { return cells_.front(); }
  Cell back() const { return cells_.back(); }
  std::vector<Cell> cells() const { return {cells_.begin(), cells_.end()}; }
  void pop_back() {
    --counts_[cells_.back()];
    cells_.pop_back();
  }
  friend void push_front(LongBody& body, Cell cell) { ++body.counts_[body.cells_.emplace_front(cell)]; }
  friend bool covers(const LongBody& body, Cell cell) { return body.counts_[cell] > 0; }

 private:
  std::deque<Cell> cells_;
  CellMap<std::uint8_t> counts_;  // 2 while the head has entered the tail's cell and the tail has not left
};

struct LongPosition {
  LongPosition(const Board& board, const Position& from)
      : body(board, from.body),
        pending(from.pending),
        fruit(from.fruit),
        meals(from.meals),
        heading(from.heading) {}
  // This takes time in proportion to the length.
  operator Position() const { return {body.cells(), pending, fruit, meals, heading}; }

  LongBody body;
  Integer pending;
  Cell fruit;
  Integer meals;
  std::optional<Direction> heading;
};

}  // namespace ouro::reference
