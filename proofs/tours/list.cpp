#include "ouro/tours/list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ouro/common/wording.hpp"
#include "ouro/spec/tour_check.hpp"
#include "ouro/tours/count.hpp"
#include "ouro/tours/obstacles.hpp"

namespace ouro {
namespace {

// Extends a path from the first open cell in every way.
class TourLister {
 public:
  TourLister(const Board& board, const Watchdog& watchdog)
      : board_(board),
        watchdog_(watchdog),
        neighbours_(neighbour_table(graph_of(board))),
        taken_(board.area()) {}

  std::vector<std::vector<Cell>> list() && {
    enter(static_cast<int>(board_.open_cells().front().index));
    return std::move(tours_);
  }

 private:
  void enter(int cell) {
    watchdog_.poll();
    path_.push_back({static_cast<std::uint32_t>(cell)});
    taken_[cell] = true;
    if (std::ssize(path_) == board_.cells() && board_.adjacent(path_.back(), path_.front())) keep_path();
    const bool can_close = ways(home()) > 0;
    for (const int next : neighbours_[cell]) {
      const auto stranded = [&](int other) { return other != next && !taken_[other] && ways(other) < 2; };
      if (can_close && !taken_[next] && std::ranges::none_of(neighbours_[cell], stranded)) enter(next);
    }
    taken_[cell] = false;
    path_.pop_back();
  }

  // The links that a cell could still have, once the path has passed it by.
  std::ptrdiff_t ways(int cell) const {
    return std::ranges::count_if(neighbours_[cell],
                                 [&](int other) { return !taken_[other] || other == home(); });
  }
  int home() const { return static_cast<int>(path_.front().index); }

  void keep_path() {
    if (tours_.size() == kMaxListedTours)
      throw InputError(fmt::format("this board has over {} tours", grouped(kMaxListedTours)));
    require(!tour_flaw(board_, path_), "a listed tour passes the checker");
    tours_.push_back(path_);
  }

  const Board& board_;
  const Watchdog& watchdog_;
  std::vector<Neighbours> neighbours_;
  std::vector<bool> taken_;
  std::vector<Cell> path_;
  std::vector<std::vector<Cell>> tours_;
};

}  // namespace

std::vector<std::vector<Cell>> list_tours(const Board& board, const Watchdog& watchdog) {
  if (board.cells() > kMaxListedCells)
    throw InputError(fmt::format("tours are listed on at most {} cells", kMaxListedCells));
  if (plain_obstacle(graph_of(board))) return {};
  std::vector<std::vector<Cell>> tours = TourLister(board, watchdog).list();
  require(tours.size() % 2 == 0 &&
              std::to_string(tours.size() / 2) == count_tours(graph_of(board), watchdog).tours,
          "listing and counting tours agree");
  return tours;
}

}  // namespace ouro
