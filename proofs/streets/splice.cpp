#include "ouro/streets/splice.hpp"

namespace ouro::streets {
namespace {

class Loops {
 public:
  Loops(const StreetMap& map, std::span<const Cell> snake) : map_(map), cells_(map.board().area()) {
    const Cell fork = map.fork();
    for (std::size_t i = 0; i < snake.size(); ++i) {
      if (i + 1 < snake.size()) set(snake[i], map[snake[i]].to[0] == snake[i + 1] ? 0 : 1);
      if (fork != kNoCell && map[fork].to[1] == snake[i]) set(fork, 1);
    }
    join(snake.back());
  }

  // If the other half of this switch is on another loop, splices that loop in. Returns the exit to take.
  int leave(Cell cell) {
    const Cell partner = map_[cell].partner;
    if (partner != kNoCell && !cells_[partner].joined) {
      join(partner);
      set(cell, 1 - side_of(cell));
    }
    return side_of(cell);
  }

 private:
  struct State {
    bool turns_left = false;
    bool joined = false;
  };

  int side_of(Cell cell) const { return cells_[cell].turns_left ? 1 : 0; }
  void set(Cell cell, int side) {
    const Cell partner = map_[cell].partner;
    cells_[cell].turns_left = cells_[partner == kNoCell ? cell : partner].turns_left = side == 1;
  }
  void join(Cell cell) {
    for (; !cells_[cell].joined; cell = map_[cell].to[side_of(cell)]) cells_[cell].joined = true;
  }

  const StreetMap& map_;
  CellMap<State> cells_;
};

}  // namespace

Route splice_lap(const StreetMap& map, std::span<const Cell> snake) {
  Loops loops(map, snake);
  Route lap(map.board().cells() - (map.fork() == kNoCell ? 0 : 1));
  Cell cell = snake.back();
  for (Direction& move : lap) {
    const int side = loops.leave(cell);
    move = map[cell].move[side];
    cell = map[cell].to[side];
  }
  return lap;
}

}  // namespace ouro::streets
