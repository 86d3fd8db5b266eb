#include "ouro/infer/starts.hpp"

#include <algorithm>
#include <map>

namespace ouro::infer {
namespace {

using Anchor = Layout::Anchor;

// The body from this head, unrolled where it crosses a wrapped edge.
std::vector<Point> unrolled(const LoggedGame& game, Point head) {
  std::vector<Point> cells{head};
  for (std::size_t i = 1; i < game.start.size(); ++i) {
    const Point from = game.board.point(game.start[i - 1]);
    const Point to = game.board.point(game.start[i]);
    const auto step = [](int change) { return std::abs(change) > 1 ? -change / std::abs(change) : change; };
    cells.push_back({cells.back().x + step(to.x - from.x), cells.back().y + step(to.y - from.y)});
  }
  return cells;
}

// The one layout of this anchor that gives the game's start.
Layout layout_of(const LoggedGame& game, Anchor anchor) {
  const Board& board = game.board;
  Layout layout{{}, anchor};
  if (anchor == Anchor::corner) {
    for (const Cell cell : game.start) layout.cells.push_back(board.point(cell));
  } else if (anchor == Anchor::centre) {
    const Point head = board.point(game.start.front());
    layout.cells = unrolled(game, {head.x - board.width() / 2, head.y - board.height() / 2});
  } else if (game.start.size() == 1) {
    return {};
  } else {
    layout.cells = unrolled(game, {0, 0});
    while (layout.cells[1] != Point{-1, 0}) {
      for (Point& cell : layout.cells) cell = {-cell.y, cell.x};
    }
  }
  return layout;
}

}  // namespace

Starts starts_that_fit(std::span<const LoggedGame> games) {
  Starts starts;
  std::vector<Anchor> anchors{Anchor::corner, Anchor::centre, Anchor::anywhere};
  const LoggedGame& first = games.front();
  double chance = 1;  // that snakes put anywhere would all have started alike; at most
  for (const LoggedGame& game : games.subspan(1)) {
    std::erase_if(anchors,
                  [&](Anchor anchor) { return layout_of(game, anchor) != layout_of(first, anchor); });
    if (anchors.empty()) {
      starts.misfit = {game.line, "this snake starts with another length or shape than the first game's"};
      return starts;
    }
    chance /= std::max(1.0, static_cast<double>(game.board.cells() - std::ssize(game.start) + 1));
  }
  starts.taken_as_fixed = anchors.size() > 1 && chance < kTooUnlikely;
  if (starts.taken_as_fixed) std::erase(anchors, Anchor::anywhere);
  // On one size of board the two say the same, and no engine counts its way from the centre to a corner.
  const Point offset = layout_of(first, Anchor::centre).cells.front();
  if (anchors.front() == Anchor::corner && std::max(std::abs(offset.x), std::abs(offset.y)) > 1)
    std::erase(anchors, Anchor::centre);
  for (const Anchor anchor : anchors) starts.layouts.push_back(layout_of(first, anchor));
  return starts;
}

bool has_a_fixed_first_fruit(std::span<const LoggedGame> games) {
  std::map<std::pair<int, int>, Cell> by_size;
  double chance = 1;
  for (const LoggedGame& game : games) {
    const auto [first, is_new] =
        by_size.emplace(std::pair{game.board.width(), game.board.height()}, game.first_fruit);
    if (first->second != game.first_fruit) return false;
    if (!is_new) chance /= static_cast<double>(game.board.cells() - std::ssize(game.start));
  }
  return chance < kTooUnlikely;
}

}  // namespace ouro::infer
