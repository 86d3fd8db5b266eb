#include "ouro/tours/cycle_cover.hpp"

#include <algorithm>
#include <utility>

#include "ouro/tours/groups.hpp"

namespace ouro {

CycleCover::CycleCover(const TourGraph& graph, Dice& dice, const Watchdog& watchdog)
    : neighbours_(neighbour_table(graph)),
      dice_(dice),
      watchdog_(watchdog),
      mark_(graph.area()),
      came_from_(graph.area()) {
  clear();
}

void CycleCover::clear() { links_.assign(neighbours_.size(), {kNone, kNone}); }

void CycleCover::link(int a, int b) {
  *std::ranges::find(links_[a], kNone) = b;
  *std::ranges::find(links_[b], kNone) = a;
}

// Breadth first. `start` has odd length, and the walk goes on from its last cell by an unchosen link; it ends
// on an unchosen link to a goal. Empty if there is none, and then `reached_` holds every cell that it left by
// an unchosen link. Without odd cycles it misses nothing.
template <class Goal>
CycleCover::Cells CycleCover::find_walk(Cells start, Goal is_goal) {
  const int root = start.back();
  reached_ = {root};
  mark_[root] = ++epoch_;
  for (std::size_t i = 0; i < reached_.size(); ++i) {
    const int cell = reached_[i];
    const int degree = neighbours_[cell].size();
    for (int turn = dice_.roll(degree), left = degree; left > 0;
         --left, turn = turn + 1 == degree ? 0 : turn + 1) {
      const int other = neighbours_[cell][turn];
      if (linked(cell, other)) continue;
      if (is_goal(other)) {
        Cells rest{other};
        for (int at = cell; at != root; at = came_from_[at][1])
          rest.insert(rest.end(), {at, came_from_[at][0]});
        start.insert(start.end(), rest.rbegin(), rest.rend());
        return start;
      }
      for (const int next : links_[other]) {
        if (next == kNone || mark_[next] == epoch_) continue;
        mark_[next] = epoch_;
        came_from_[next] = {other, cell};
        reached_.push_back(next);
      }
    }
  }
  return {};
}

namespace {

// Round an odd cycle a walk may take one link both ways, and then cannot be flipped.
bool repeats_a_link(const CycleCover::Cells& walk) {
  std::vector<std::pair<int, int>> links;
  for (std::size_t i = 1; i < walk.size(); ++i) links.emplace_back(std::minmax(walk[i - 1], walk[i]));
  std::ranges::sort(links);
  return std::ranges::adjacent_find(links) != links.end();
}

}  // namespace

// Drops the walk's second, fourth ... links and chooses its first, third ...; or the other way round.
void CycleCover::flip(const Cells& walk, bool undo) {
  for (std::size_t i = undo ? 1 : 2; i < walk.size(); i += 2) {
    *std::ranges::find(links_[walk[i - 1]], walk[i]) = kNone;
    *std::ranges::find(links_[walk[i]], walk[i - 1]) = kNone;
  }
  for (std::size_t i = undo ? 2 : 1; i < walk.size(); i += 2) link(walk[i - 1], walk[i]);
}

std::optional<CycleCover::Cells> CycleCover::complete() {
  // In reading order, a cell mostly finds room beside it, and what is left over stays near the front.
  for (int cell = 0; cell < std::ssize(links_); ++cell) {
    for (int failures = 0; neighbours_[cell].size() > 0 && has_room(cell);) {
      watchdog_.poll();
      const bool has_none = links_[cell][0] == links_[cell][1];
      const Cells walk =
          find_walk({cell}, [&](int other) { return has_room(other) && (other != cell || has_none); });
      if (!walk.empty() && !repeats_a_link(walk)) {
        flip(walk);
      } else if (walk.empty() || ++failures == 20) {
        return reached_;
      }
    }
  }
  return std::nullopt;
}

std::vector<CycleCover::Cells> CycleCover::cycles() const {
  std::vector<Cells> cycles;
  std::vector<bool> listed(links_.size());
  for (int first = 0; first < std::ssize(links_); ++first) {
    if (listed[first] || has_room(first)) continue;
    Cells& cycle = cycles.emplace_back();
    for (int before = links_[first][0], cell = first; !listed[cell];
         before = std::exchange(cell, onward(before, cell))) {
      listed[cell] = true;
      cycle.push_back(cell);
    }
  }
  return cycles;
}

// Two cycles that run along opposite sides of a square become one when they cross it instead.
void CycleCover::join_across_squares() {
  Groups groups(static_cast<int>(links_.size()));
  Cells cells;
  for (const Cells& cycle : cycles()) {
    for (const int cell : cycle) groups.join(cell, cycle[0]), cells.push_back(cell);
  }
  for (const int a : cells) {
    for (const int b : neighbours_[a]) {
      for (int side = 0; side < 4 && !linked(a, b); ++side) {
        const int c = links_[b][side % 2];
        const int d = links_[a][side / 2];
        if (std::ranges::count(neighbours_[c], d) != 0 && groups.join(a, b)) flip({a, b, c, d, a});
      }
    }
  }
}

// A short closed walk to flip, from some cell of the cycle. Empty if this try finds none.
CycleCover::Cells CycleCover::random_loop(const Cells& cycle, bool outward) {
  int cell = cycle[dice_.roll(static_cast<int>(cycle.size()))];
  // What blocks a join may lie a little way off.
  for (int steps = outward ? 0 : dice_.roll(12); steps > 0; --steps)
    cell = neighbours_[cell][dice_.roll(neighbours_[cell].size())];
  const int other = neighbours_[cell][dice_.roll(neighbours_[cell].size())];
  if (linked(cell, other)) return {};
  Cells walk =
      find_walk({cell, other, links_[other][dice_.roll(2)]}, [&](int last) { return linked(last, cell); });
  if (walk.empty()) return {};
  walk.push_back(cell);
  return repeats_a_link(walk) ? Cells{} : walk;
}

int CycleCover::cycles_through(const Cells& cells) {
  int count = 0;
  ++epoch_;
  for (const int first : cells) {
    count += mark_[first] == epoch_ ? 0 : 1;
    for (int before = links_[first][0], cell = first; mark_[cell] != epoch_;
         before = std::exchange(cell, onward(before, cell))) {
      mark_[cell] = epoch_;
    }
  }
  return count;
}

void CycleCover::join_cycles(int patience) {
  for (int idle = 0; idle < patience;) {
    join_across_squares();
    std::vector<Cells> all = cycles();
    if (all.size() == 1) return;
    all.erase(std::ranges::max_element(all, {}, &Cells::size));
    for (int round = 0; round < 8; ++round) {
      for (const Cells& cycle : all) {
        watchdog_.poll();
        const Cells walk = random_loop(cycle, dice_.roll(2) == 0);
        const int before = cycles_through(walk);
        flip(walk);
        const int after = cycles_through(walk);
        if (after > before) flip(walk, true);
        idle = after < before ? 0 : idle + 1;
      }
    }
  }
}

}  // namespace ouro
