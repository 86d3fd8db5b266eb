#include "ouro/streets/tour_through.hpp"

#include <algorithm>

namespace ouro::streets {
namespace {

constexpr int kMostSteps = 200'000;
constexpr int kMostFreeCells = 4096;  // the search recurses this deep

// A depth-first search from the head to the tail through every free cell, the most hemmed-in first.
class PathSearch {
 public:
  explicit PathSearch(const Game& game) : board_(game.board()), tail_(game.tail()), open_(board_.area()) {
    for (const Cell cell : board_.open_cells()) open_[cell] = game.is_free(cell) ? 1 : 0;
    for (int i = game.length() - 1; i >= 0; --i) path_.push_back(game.segment(i));
  }

  const std::vector<Cell>& path() const { return path_; }

  bool extend() {
    const Cell end = path_.back();
    if (std::ssize(path_) == board_.cells()) return board_.adjacent(end, tail_);
    if (--steps_ < 0 ||
        std::ranges::none_of(board_.neighbours(tail_), [&](Cell cell) { return is_open(cell); }))
      return false;
    std::array<std::pair<int, Cell>, 4> next{};
    std::ranges::transform(board_.neighbours(end), next.begin(),
                           [&](Cell cell) { return std::pair(is_open(cell) ? ways_on(cell) : kShut, cell); });
    std::ranges::sort(next);
    for (const auto& [ways, cell] : next) {
      if (ways == kShut) break;
      open_[cell] = 0;
      path_.push_back(cell);
      if (extend()) return true;
      path_.pop_back();
      open_[cell] = 1;
      if (ways <= 1) break;  // passed by, that cell would be a dead end
    }
    return false;
  }

 private:
  static constexpr int kShut = 5;

  bool is_open(Cell cell) const { return cell != kNoCell && open_[cell] != 0; }
  int ways_on(Cell cell) const {
    return static_cast<int>(
        std::ranges::count_if(board_.neighbours(cell), [&](Cell to) { return to == tail_ || is_open(to); }));
  }

  const Board& board_;
  Cell tail_;
  CellMap<std::uint8_t> open_;
  std::vector<Cell> path_;
  int steps_ = kMostSteps;
};

}  // namespace

std::optional<Tour> tour_through(const Game& game) {
  if (game.board().cells() - game.length() > kMostFreeCells) return std::nullopt;
  PathSearch search(game);
  if (!search.extend()) return std::nullopt;
  return Tour(game.board(), search.path());
}

}  // namespace ouro::streets
