#include "ouro/tours/path_search.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

namespace ouro {
namespace {

constexpr int kUnvisited = -1;
constexpr int kKeptForLast = -2;

}  // namespace

PathSearch::PathSearch(TourGraph graph) : graph_(std::move(graph)), neighbours_(neighbour_table(graph_)) {}

std::optional<std::vector<Point>> PathSearch::path(Point first, Point last, Dice& dice) {
  place_.assign(graph_.area(), kUnvisited);
  onward_.resize(graph_.area());
  std::ranges::transform(neighbours_, onward_.begin(), &Neighbours::size);
  path_ = {graph_.index(first)};
  take(path_[0], 0);
  place_[graph_.index(last)] = kKeptForLast;

  int unvisited = 0;  // every cell before this one is taken
  for (int rotations = 20 * (graph_.width + graph_.height) + graph_.area() / 4; rotations > 0; --rotations) {
    while (extend(dice)) {
    }
    while (unvisited < graph_.area() && place_[unvisited] != kUnvisited) ++unvisited;
    const bool full = unvisited == graph_.area();
    if (full && graph_.move(graph_.point(path_.back()), last) != kNoMove) {
      std::vector<Point> points(graph_.area(), last);
      std::ranges::transform(path_, points.begin(), [&](int cell) { return graph_.point(cell); });
      return points;
    }
    if (!rotate(full ? last : graph_.point(unvisited), dice)) break;
  }
  return std::nullopt;
}

std::vector<Point> PathSearch::cycle(Dice& dice) {
  while (true) {
    const int last = neighbours_[0][dice.roll(neighbours_[0].size())];
    if (auto found = path({0, 0}, graph_.point(last), dice)) return *std::move(found);
  }
}

void PathSearch::take(int cell, int place) {
  place_[cell] = place;
  for (const int neighbour : neighbours_[cell]) --onward_[neighbour];
}

bool PathSearch::extend(Dice& dice) {
  std::uint64_t ties = dice.next();
  std::pair best{INT_MAX, kUnvisited};
  for (const int cell : neighbours_[path_.back()]) {
    const int rank = onward_[cell] * 256 + static_cast<int>(ties % 256);
    if (place_[cell] == kUnvisited) best = std::min(best, {rank, cell});
    ties /= 256;
  }
  if (best.second == kUnvisited) return false;
  take(best.second, static_cast<int>(path_.size()));
  path_.push_back(best.second);
  return true;
}

// Prefers a new end near the goal, with enough noise to get round what lies between.
bool PathSearch::rotate(Point goal, Dice& dice) {
  const int length = static_cast<int>(path_.size());
  std::pair best{INT_MAX, 0};
  for (const int pivot : neighbours_[path_.back()]) {
    if (place_[pivot] < 0 || place_[pivot] == length - 2) continue;
    const Point gap = graph_.point(path_[place_[pivot] + 1]) - goal;
    best = std::min(best, {std::abs(gap.x) + std::abs(gap.y) + dice.roll(12), place_[pivot] + 1});
  }
  if (best.second == 0) return false;
  std::reverse(path_.begin() + best.second, path_.end());
  for (int i = best.second; i < length; ++i) place_[path_[i]] = i;
  return true;
}

}  // namespace ouro
