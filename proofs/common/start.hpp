// Where a game starts. spec/reference_starts.cpp says which starts there are.
#pragma once

#include "ouro/spec/trace.hpp"

namespace ouro {

inline bool starts_as_one_cell_anywhere(const Arena& arena) {
  return !arena.from && arena.rules.snake.cells.empty();
}

class Starts {
 public:
  // The arena must outlive this. Throws UnplayableBoard if a laid-out snake does not fit.
  explicit Starts(const Arena& arena);

  // Uniform. It has a fruit only if the arena places one.
  Position any(Dice& dice) const;
  // The same, with its first fruit.
  void deal(Game& game, Dice& dice) const;
  // Whether the record begins with one of them.
  bool begins(const Trace& trace) const;

 private:
  const Arena& arena_;
  std::vector<Position> listed_;  // empty for one cell anywhere, which may be millions
};

}  // namespace ouro
