#include "ouro/streets/walk.hpp"

#include <algorithm>

#include "ouro/core/contract.hpp"

namespace ouro::streets {
namespace {

// A setting of every switch, which divides the board into loops. One of them is the snake's.
class Loops {
 public:
  Loops(const StreetMap& map, Body body) : map_(map), exit_(map.board().area()), joined_(map.board().area()) {
    for (std::size_t i = 1; i < body.size(); ++i) {
      if (next(body[i]) != body[i - 1]) flip(body[i]);
      if (map.twin(body[i]) != kNoCell && next(map.fork()) != body[i]) flip(map.fork());
    }
    join(body.front());
  }

  Direction move(Cell from) const { return map_.exits(from)[exit_[from]]; }
  Cell next(Cell from) const { return map_.board().neighbour(from, move(from)); }

  // If the other half of this switch is on another loop, splices that loop into the snake's.
  void merge_at(Cell cell) {
    const Cell partner = map_.partner(cell);
    if (partner == kNoCell || joined_[partner] != 0) return;
    join(partner);
    flip(cell);
  }

  void flip(Cell cell) {
    exit_[cell] ^= 1U;
    if (map_.partner(cell) != kNoCell) exit_[map_.partner(cell)] ^= 1U;
  }

 private:
  void join(Cell cell) {
    for (; joined_[cell] == 0; cell = next(cell)) joined_[cell] = 1;
  }

  const StreetMap& map_;
  CellMap<std::uint8_t> exit_;
  CellMap<std::uint8_t> joined_;
};

}  // namespace

Route walk_to_fruit(const StreetMap& map, Body body, Cell fruit) {
  const int cells = map.board().cells();
  const int length = static_cast<int>(body.size());
  // The move on which the tail leaves the fruit's twin. Until then only the last meal may be eaten.
  auto twin_free_after = body.end() - std::ranges::find(body, map.twin(fruit));
  Loops loops(map, body);
  Route route;
  for (Cell head = body.front(); head != fruit; head = loops.next(head)) {
    require(std::ssize(route) < Integer{2} * cells, "a walk meets the fruit within two laps");
    loops.merge_at(head);
    if (head == map.fork() && map.twin(fruit) != kNoCell) {
      const bool eats = std::ssize(route) >= twin_free_after || length + 1 == cells;
      if (eats != (loops.next(head) == fruit)) loops.flip(head);
      twin_free_after = std::ssize(route) + 1 + length;
    }
    route.push_back(loops.move(head));
  }
  return route;
}

}  // namespace ouro::streets
