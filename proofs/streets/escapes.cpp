#include "ouro/streets/escapes.hpp"

#include <algorithm>
#include <utility>

namespace ouro::streets {
namespace {

constexpr int kMostSearches = 16;
constexpr int kMostForced = 5;  // common cells; the checker refuses more
constexpr int kFreeMoves = 8;   // that may go the wrong way

// A depth-first search for a route that, after its first few moves, keeps to the streets until the whole
// body does. It shuns the free cells that all the routes so far have in common.
class EscapeSearch {
 public:
  EscapeSearch(const StreetMap& map, Body body)
      : map_(map), head_(body.front()), length_(static_cast<int>(body.size())), squares_(map.board().area()) {
    for (int i = length_ - 1; i >= 0; --i) {
      squares_[body[i]] = {.opens_at = stay(length_) - i, .was_body = true};
      if (i > 0 && !map.is_street(body[i], body[i - 1])) needed_ = length_ - i;
    }

    route_.reserve(length_ + kFreeMoves);
  }

  // In the order of the first route.
  const std::vector<Cell>& common() const { return common_; }

  // Adds an escape that does not enter `barred`, if it finds one.
  bool add_escape(Cell barred, std::vector<Route>& escapes) {
    route_.clear();
    barred_ = barred;
    effort_ = 3 * length_ + 16;
    clockwise_ = !clockwise_;
    if (!extend(head_, needed_)) return false;
    Cell cell = head_;
    for (const Direction move : route_) {
      cell = map_.board().neighbour(cell, move);
      Square& square = squares_[cell];
      if (square.was_body || square.routes != routes_) continue;
      ++square.routes;
      if (routes_ == 0) common_.push_back(cell);
    }
    ++routes_;
    std::erase_if(common_, [&](Cell other) { return squares_[other].routes != routes_; });
    escapes.push_back(route_);
    return true;
  }

 private:
  struct Square {
    int opens_at = 0;  // the first move that may enter it
    bool was_body = false;
    std::uint8_t routes = 0;  // how many of the first routes all enter it
  };

  bool extend(Cell from, int goal) {
    const int time = static_cast<int>(route_.size()) + 1;
    if (time > goal) return true;
    if (--effort_ < 0) return false;
    Choices moves = map_.exits(from);
    if (moves.size() == 2 && appeal(from, moves[1]) + coil(moves) > appeal(from, moves[0])) {
      const Direction first = moves[0];
      moves = moves[1];
      moves.add(first);
    }
    for (const Direction move : moves) {
      if (enter(from, move, goal)) return true;
    }
    return time <= kFreeMoves && std::ranges::any_of(kDirections, [&](Direction move) {
             return !moves.contains(move) && enter(from, move, time + length_ - 1);
           });
  }

  bool enter(Cell from, Direction move, int goal) {
    const Cell to = map_.board().neighbour(from, move);
    const int time = static_cast<int>(route_.size()) + 1;
    if (to == kNoCell || to == barred_ || time < squares_[to].opens_at) return false;
    const int opened_at = std::exchange(squares_[to].opens_at, time + stay(length_));
    route_.push_back(move);
    const bool found = extend(to, goal);
    squares_[to].opens_at = opened_at;
    if (!found) route_.pop_back();
    return found;
  }

  // No fruit can be on a cell that the tail has left.
  int appeal(Cell from, Direction move) const {
    const Square& square = squares_[map_.board().neighbour(from, move)];
    if (square.was_body) return 4;
    return square.routes == routes_ ? 0 : 2;
  }
  // Always turning one way coils a route up, out of the way of the next.
  int coil(Choices exits) const {
    return ((exits[0] == Direction::right) == (exits[1] == Direction::down)) == clockwise_ ? 1 : 0;
  }

  const StreetMap& map_;
  Cell head_;
  int length_;
  CellMap<Square> squares_;
  int needed_ = 0;  // moves until the tail has passed the newest wrong-way edge
  int routes_ = 0;
  std::vector<Cell> common_;
  Cell barred_;
  int effort_ = 0;
  bool clockwise_ = false;
  Route route_;
};

}  // namespace

std::vector<Route> find_escapes(const StreetMap& map, Body body) {
  EscapeSearch search(map, body);
  std::vector<Route> escapes;
  if (!search.add_escape(kNoCell, escapes)) return {};
  // The common cells before this one seem unavoidable.
  int forced = 0;
  for (int i = 1; i < kMostSearches && forced < std::ssize(search.common()) && forced <= kMostForced; ++i) {
    if (!search.add_escape(search.common()[forced], escapes)) ++forced;
  }
  return escapes;
}

}  // namespace ouro::streets
