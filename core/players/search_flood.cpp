#include "ouro/core/players/search_flood.hpp"

#include <algorithm>
#include <cstdlib>

namespace ouro {
namespace {

constexpr int kFar = 4 * kMaxArea;

}  // namespace

SearchFlood::SearchFlood(const Board& board)
    : period_(board.wraps() ? Point{board.width(), board.height()} : Point{kFar, kFar}),
      points_(board.area()),
      marks_(board.area()) {
  for (const Cell cell : board.open_cells()) points_[cell] = board.point(cell);
}

// Were there no walls or body. A step changes it by at most one.
int SearchFlood::open_distance(Cell from, Point to) const {
  const int across = std::abs(points_[from].x - to.x);
  const int down = std::abs(points_[from].y - to.y);
  return std::min(across, period_.x - across) + std::min(down, period_.y - down);
}

void SearchFlood::mark(Cell cell, int steps) { marks_[cell] = {stamp_, steps, 0, kFar}; }

// A*, for a route of `least` steps or more, where that is 1 or 2. Returns its length, or 0 if there is none.
int SearchFlood::shortest_route(const Game& game, Cell origin, Cell goal, Cell also_free, int least) {
  const Point aim = points_[goal];
  ++stamp_;
  mark(origin, 0);
  for (std::vector<Cell>& cells : waiting_) cells.clear();
  auto& [now, next, later] = waiting_;
  now.push_back(origin);
  for (int bound = open_distance(origin, aim); !now.empty() || !next.empty() || !later.empty(); ++bound) {
    while (!now.empty()) {
      const Cell from = now.back();
      now.pop_back();
      const int steps = marks_[from].steps + 1;
      for (const Cell to : game.board().neighbours(from)) {
        if (to == goal && steps >= least) return steps;
        if (!game.is_free(to) && (to != also_free || to == kNoCell)) continue;
        // A cell that waits twice finds all its neighbours marked the second time.
        if (marks_[to].stamp == stamp_ && marks_[to].steps <= steps) continue;
        mark(to, steps);
        waiting_[steps + open_distance(to, aim) - bound].push_back(to);
      }
    }
    now.swap(next);
    next.swap(later);
  }
  return 0;
}

bool SearchFlood::joined(const Game& game, const Snake& snake) {
  return shortest_route(game, snake.head, snake.tail, snake.vacated, 2) != 0;
}

int SearchFlood::survey(const Game& game) {
  surveyed_ = &game;
  distance_ = shortest_route(game, game.head(), game.fruit(), kNoCell, 1);
  marks_[game.fruit()] = {stamp_, distance_, 0, 0};
  return distance_;
}

// The second bound holds because no route from the head is shorter than the survey's.
bool SearchFlood::may_be_within(Cell cell, int steps) {
  if (!surveyed_->is_free(cell) || open_distance(cell, points_[surveyed_->fruit()]) > steps) return false;
  if (marks_[cell].stamp != stamp_) mark(cell, kFar);
  return distance_ - marks_[cell].steps <= steps && marks_[cell].at_least <= steps;
}

// Depth first. What it learns is kept, so all the questions along one shortest route visit a cell only once.
bool SearchFlood::within(Cell cell, int steps) {
  std::vector<Cell>& path = cells_;
  path.assign(may_be_within(cell, steps) ? 1 : 0, cell);
  while (!path.empty()) {
    const int left = steps + 1 - static_cast<int>(path.size());
    if (marks_[path.back()].at_most <= left) break;
    const std::array<Cell, 4>& around = surveyed_->board().neighbours(path.back());
    const auto onward = std::ranges::find_if(around, [&](Cell to) { return may_be_within(to, left - 1); });
    if (onward != around.end()) {
      path.push_back(*onward);
    } else {
      marks_[path.back()].at_least = left + 1;
      path.pop_back();
    }
  }
  for (const Cell passed : path) marks_[passed].at_most = std::min(marks_[passed].at_most, steps--);
  return !path.empty();
}

std::array<int, 4> SearchFlood::rank_rooms(const Game& game) {
  std::array<int, 4> sizes{};
  // Mostly there is one region, and then it need not be measured.
  Cell first;
  bool parted = false;
  for (const Direction move : kDirections) {
    const Cell entry = game.target(move);
    if (!game.is_free(entry)) continue;
    if (first == kNoCell) first = entry;
    parted = parted || (entry != first && shortest_route(game, entry, first, kNoCell, 1) == 0);
    sizes[number(move)] = 1;
  }
  return parted ? rooms(game) : sizes;
}

std::array<int, 4> SearchFlood::rooms(const Game& game) {
  std::array<int, 4> sizes{};
  ++stamp_;
  for (const Direction move : kDirections) {
    const Cell entry = game.target(move);
    if (!game.is_free(entry)) continue;
    if (marks_[entry].stamp != stamp_) {
      marks_[entry].stamp = ++stamp_;
      cells_.assign(1, entry);
      for (std::size_t i = 0; i < cells_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
        for (const Cell to : game.board().neighbours(cells_[i])) {
          if (!game.is_free(to) || marks_[to].stamp == stamp_) continue;
          marks_[to].stamp = stamp_;
          cells_.push_back(to);
        }
      }
    }
    sizes[number(move)] = static_cast<int>(cells_.size());
  }
  return sizes;
}

}  // namespace ouro
