#include "ouro/explore/board_search.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "ouro/common/wording.hpp"
#include "ouro/explore/check.hpp"

namespace ouro {
namespace {

constexpr std::size_t kMostLayouts = 1000;

// Every way to place the walls, or a sample if there are more than kMostLayouts.
std::pair<std::set<std::set<Point>>, bool> layouts(Point size, int walls, Dice& dice) {
  const int area = size.x * size.y;
  double ways = 1;
  for (int i = 0; i < walls; ++i) ways = ways * (area - i) / (i + 1);
  std::set<std::set<Point>> found;
  // Drawing until all have come up takes only a few times longer than listing them.
  while (static_cast<double>(found.size()) < std::min<double>(ways, kMostLayouts) - 0.5) {
    std::set<Point> layout;
    while (std::ssize(layout) < walls) layout.insert({dice.roll(size.x), dice.roll(size.y)});
    found.insert(layout);
  }
  return {found, ways > kMostLayouts + 0.5};
}

bool is_in_one_piece(const Board& board) {
  std::vector<Cell> reached{board.open_cells().front()};
  CellMap<char> seen(board.area());
  seen[reached.front()] = 1;
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Cell next : board.neighbours(reached[i])) {
      if (next != kNoCell && std::exchange(seen[next], 1) == 0) reached.push_back(next);
    }
  }
  return std::ssize(reached) == board.cells();
}

std::map<int, std::vector<Point>> sizes_by_area(const BoardRange& range) {
  std::map<int, std::vector<Point>> sizes;
  for (int height = range.least.y; height <= range.most.y; ++height) {
    for (int width = range.least.x; width <= range.most.x; ++width)
      sizes[width * height].push_back({width, height});
  }
  return sizes;
}

}  // namespace

Attempt attack(const Question& question, const Effort& effort, const Watchdog& watchdog) {
  const std::uint64_t slowness = question.subject.remote ? 10 : 1;
  const std::uint64_t cells = question.arena.board.cells();
  // Even the plain tour has about cells^3 / 2 positions.
  if (cells * cells * cells / 2 <= effort.positions / slowness) {
    const CheckResult checked = check(question, {.limits = watchdog.remaining(),
                                                 .most_positions = effort.positions / slowness,
                                                 .trial = BotTrial::quick});
    if (checked.verdict != Verdict::unknown)
      return {checked.verdict, checked.counterexample, checked.shortest};
  }
  const HuntResult hunted =
      hunt(question, {effort.seed, watchdog.remaining(), effort.moves / slowness / slowness});
  if (hunted.counterexample) return {Verdict::refuted, hunted.counterexample};
  watchdog.poll();
  return {};
}

BoardSearch search_boards(const BoardRange& range, const std::function<Question(const Board&)>& pose,
                          const Effort& effort, const Watchdog& watchdog) {
  BoardSearch search;
  Dice dice(effort.seed);
  const auto fails_on = [&](const Board& board) {
    watchdog.poll();
    watchdog.report(describe(board) + ", after " + counted(search.proved + search.unknown, "board"));
    try {
      if (!is_in_one_piece(board)) throw UnplayableBoard("it is in pieces");
      search.found = attack(pose(board), effort, watchdog);
    } catch (const UnplayableBoard&) {
      ++search.skipped;
      return false;
    }
    if (!search.found.counterexample)
      ++(search.found.verdict == Verdict::proved ? search.proved : search.unknown);
    return search.found.counterexample.has_value();
  };
  const auto fails_with = [&](Point size, int walls) {
    const auto [all, sampled] = layouts(size, walls, dice);
    const bool fails = std::ranges::any_of(all, [&](const std::set<Point>& layout) {
      return fails_on(Board(size.x, size.y, range.wrap, std::vector(layout.begin(), layout.end())));
    });
    search.sampled = search.sampled || (sampled && !fails);
    return fails;
  };
  try {
    for (const auto& [area, sizes] : sizes_by_area(range)) {
      for (int walls = 0; walls <= std::min(range.walls, area - 2); ++walls) {
        if (std::ranges::any_of(sizes, [&](Point size) { return fails_with(size, walls); })) return search;
      }
    }
  } catch (const Stopped& stop) {
    search.reason = stop.what();
  }
  return search;
}

}  // namespace ouro
