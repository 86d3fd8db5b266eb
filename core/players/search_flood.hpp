// The flood of a large board. It heads for its goal, and so visits few cells where the way is open.
#pragma once

#include "ouro/core/players/flood.hpp"

namespace ouro {

class SearchFlood final : public Flood {
 public:
  explicit SearchFlood(const Board& board);

  int survey(const Game& game) override;
  bool within(Cell cell, int steps) override;
  std::array<int, 4> rooms(const Game& game) override;
  std::array<int, 4> rank_rooms(const Game& game) override;

 private:
  // It counts only while its stamp is the current one, which saves clearing the board for each question.
  struct Mark {
    std::uint64_t stamp = 0;
    int steps = 0;     // of the best route known from the origin
    int at_least = 0;  // steps to the fruit
    int at_most = 0;
  };

  bool joined(const Game& game, const Snake& snake) override;
  int shortest_route(const Game& game, Cell origin, Cell goal, Cell also_free, int least);
  int open_distance(Cell from, Point to) const;
  void mark(Cell cell, int steps);
  bool may_be_within(Cell cell, int steps);

  Point period_;  // the board's size if it wraps, and otherwise too large to matter
  CellMap<Point> points_;
  CellMap<Mark> marks_;
  std::uint64_t stamp_ = 0;
  std::array<std::vector<Cell>, 3> waiting_;  // by how much longer than the bound a route through them is
  std::vector<Cell> cells_;
  const Game* surveyed_ = nullptr;
  int distance_ = 0;  // that the survey found
};

}  // namespace ouro
