#include "ouro/streets/escapes.hpp"

#include <algorithm>

#include "ouro/streets/splice.hpp"
#include "ouro/streets/timetable.hpp"

namespace ouro::streets {
namespace {

constexpr int kMostSearches = 16;
constexpr int kFreeMoves = 8;         // that may go the wrong way
constexpr int kLongestEscape = 4096;  // the search recurses this deep

// A depth-first search for a route that, after its first few moves, keeps to the streets until the snake is
// due on a lap. It shuns the free cells that all the routes so far have in common.
class EscapeSearch {
 public:
  EscapeSearch(const StreetMap& map, const Game& game, int extra_steps)
      : map_(map),
        game_(game),
        timetable_(map),
        extra_steps_(extra_steps),
        longest_(std::min(2 * map.board().cells() - 1, kLongestEscape)) {
    timetable_.load(game);
    if (timetable_.due() > 0) entered_ = CellMap<std::uint8_t>(map.board().area());
  }

  // In the order of the first route.
  const std::vector<Cell>& common() const { return common_; }
  std::vector<Escape> escapes() && { return std::move(escapes_); }

  // Adds an escape that does not enter `barred`, if it finds one.
  bool add_escape(Cell barred) {
    barred_ = barred;
    effort_ = 3 * std::min(timetable_.due(), timetable_.full_length()) + 32 + extra_steps_;
    first_side_ = 1 - first_side_;
    if (!extend()) return false;
    const int earlier = static_cast<int>(escapes_.size()) - 1;
    Cell cell = game_.head();
    for (const Direction move : escapes_.back().route) {
      cell = map_.board().neighbour(cell, move);
      if (!game_.is_free(cell) || entered_[cell] != earlier) continue;
      ++entered_[cell];
      if (earlier == 0) common_.push_back(cell);
    }
    std::erase_if(common_, [&](Cell other) { return entered_[other] <= earlier; });
    return true;
  }

 private:
  bool extend() {
    const int now = timetable_.now();
    if (now >= timetable_.due()) {
      const int length = std::min(game_.length() + now, timetable_.full_length());
      escapes_.push_back({route_, splice_lap(map_, timetable_.trail().last(length))});
      return true;
    }
    --effort_;
    if (effort_ < 0 || timetable_.due() > std::min(now + effort_, longest_)) return false;
    const Junction& junction = map_[timetable_.trail().back()];
    // Always turning one way coils a route up, out of the way of the next.
    const int side = appeal(junction.to[1 - first_side_]) > appeal(junction.to[first_side_]) ? 1 - first_side_
                                                                                             : first_side_;
    const Direction first = junction.move[side];
    const Direction second = junction.move[1 - side];
    if (enter(first) || (second != first && enter(second))) return true;
    return now < kFreeMoves + extra_steps_ &&
           std::ranges::any_of(
               kDirections, [&](Direction move) { return move != first && move != second && enter(move); });
  }

  bool enter(Direction move) {
    const Cell to = map_.board().neighbour(timetable_.trail().back(), move);
    if (to == kNoCell || to == barred_ || timetable_.now() + 1 < timetable_.opens_at(to)) return false;
    if (route_.empty() && !game_.is_legal(move)) return false;
    timetable_.push(to);
    route_.push_back(move);
    const bool found = extend();
    route_.pop_back();
    timetable_.pop();
    return found;
  }

  // No fruit can be on a cell that the tail has left.
  int appeal(Cell cell) const {
    if (!game_.is_free(cell)) return 2;
    return entered_[cell] == escapes_.size() ? 0 : 1;
  }

  const StreetMap& map_;
  const Game& game_;
  Timetable timetable_;
  int extra_steps_;
  int longest_;
  std::vector<Escape> escapes_;
  CellMap<std::uint8_t> entered_;  // by how many of the first routes, all of them
  std::vector<Cell> common_;
  Cell barred_;
  int effort_ = 0;
  int first_side_ = 1;
  Route route_;
};

}  // namespace

std::vector<Escape> find_escapes(const StreetMap& map, const Game& game, int extra_steps) {
  EscapeSearch search(map, game, extra_steps);
  if (!search.add_escape(kNoCell)) return {};
  // The common cells before this one seem unavoidable.
  int forced = 0;
  for (int i = 1; i < kMostSearches && forced < std::ssize(search.common()); ++i) {
    if (!search.add_escape(search.common()[forced])) ++forced;
    if (forced > kMostForcedMeals) return {};
  }
  return std::move(search).escapes();
}

}  // namespace ouro::streets
