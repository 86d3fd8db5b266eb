#include "ouro/explore/fruit_sets.hpp"

#include <set>

namespace ouro::explore {

std::vector<std::vector<Cell>> bundles_of(const Board& board, std::span<const Mirror> mirrors, int wanted) {
  const auto size = static_cast<std::size_t>((board.cells() + wanted - 1) / wanted);
  std::vector<std::vector<Cell>> bundles;
  std::set<Cell> placed;
  for (const Cell cell : board.open_cells()) {
    if (!placed.insert(cell).second) continue;
    if (bundles.empty() || bundles.back().size() >= size ||
        bundles.back().front().index / 64 != cell.index / 64)
      bundles.emplace_back();
    bundles.back().push_back(cell);
    for (const Mirror& mirror : mirrors) {
      if (placed.insert(mirror(board, cell)).second) bundles.back().push_back(mirror(board, cell));
    }
  }
  return bundles;
}

BundleFolding::BundleFolding(const Board& board, std::span<const Mirror> mirrors) : by_byte_(mirrors.size()) {
  folding_.reset(board, mirrors);
  for (std::size_t mirror = 0; mirror < mirrors.size(); ++mirror) {
    for (const Cell cell : board.open_cells()) {
      const Fruits bit = Fruits{1} << mirrors[mirror](board, cell).index;
      for (unsigned byte = 0; byte < 256; ++byte)
        by_byte_[mirror].at(cell.index / 8)[byte] |= ((byte >> (cell.index % 8)) & 1U) != 0 ? bit : 0;
    }
  }
}

// One depth-first search for each fruit, all at once: the fruits that have come the same way share a frame.
bool has_loop(std::span<const Exits> exits, const Watchdog& watchdog) {
  struct Frame {
    std::uint32_t snake;
    std::uint32_t next_move;
    Fruits fruits;
  };
  struct Marks {
    Fruits unvisited;
    Fruits on_path = 0;
  };
  std::vector<Marks> marks;
  marks.reserve(exits.size());
  for (const auto& [to, fruits] : exits) marks.push_back({fruits[0] | fruits[1] | fruits[2] | fruits[3]});
  std::vector<Frame> path;
  const auto enter = [&](std::uint32_t snake, Fruits fruits) {
    fruits &= marks[snake].unvisited;
    if (fruits == 0) return;
    marks[snake] = {marks[snake].unvisited & ~fruits, marks[snake].on_path | fruits};
    path.push_back({snake, 0, fruits});
  };
  // Later snakes first, since most moves lead to one: then few paths are long, and few sets are split.
  for (auto root = static_cast<std::uint32_t>(exits.size()); root-- > 0; watchdog.poll()) {
    for (enter(root, ~Fruits{0}); !path.empty();) {
      Frame& top = path.back();
      if (top.next_move == 4) {
        marks[top.snake].on_path &= ~top.fruits;
        path.pop_back();
        continue;
      }
      const Fruits along = top.fruits & exits[top.snake].fruits[top.next_move];
      const std::uint32_t to = exits[top.snake].to[top.next_move++];
      if (along == 0) continue;
      if ((along & marks[to].on_path) != 0) return true;
      enter(to, along);
    }
  }
  return false;
}

}  // namespace ouro::explore
