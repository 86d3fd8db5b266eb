#include "ouro/tours/knight/parberry.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "ouro/core/contract.hpp"
#include "ouro/tours/knight/stamp.hpp"
#include "ouro/tours/path_search.hpp"

namespace ouro {
namespace {

struct SplicedMove {
  Point from;
  Point to;
};

// One move from each quadrant, clockwise from the top left, with (0,0) the bottom right quadrant's corner.
// The splice sends each `from` to the next one's `to`.
constexpr std::array<SplicedMove, 4> kSplice{
    {{{-1, -2}, {-3, -1}}, {{0, -1}, {1, -3}}, {{0, 1}, {2, 0}}, {{-1, 0}, {-2, 2}}}};

// A structured tour has all four of those moves, each in the corner that would meet the centre. A splice
// leaves the outer corners alone, so its result is structured too.
bool is_structured(const TourGraph& shape, const Stamp& tour) {
  return std::ranges::all_of(kSplice, [&](const SplicedMove& move) {
    const Point from{(move.from.x + shape.width) % shape.width, (move.from.y + shape.height) % shape.height};
    return kKnightSteps[tour.move(from)] == move.to - move.from;
  });
}

Stamp structured_tour(const TourGraph& shape, Dice& dice) {
  PathSearch search(shape);
  while (true) {
    std::vector<Point> cycle = search.cycle(dice);
    // A tour's mirror images and their reversals are further candidates, for less than another search.
    for (int image = 0; image < 8; ++image) {
      if (Stamp tour(shape, cycle); is_structured(shape, tour)) return tour;
      for (Point& cell : cycle)
        cell = image % 2 == 0 ? Point{shape.width - 1 - cell.x, cell.y}
                              : Point{cell.x, shape.height - 1 - cell.y};
      if (image == 3) std::ranges::reverse(cycle);
    }
  }
}

struct QuadrantBuilder {
  const TourGraph& board;
  Moves& moves;
  Dice& dice;
  std::map<Point, Stamp> smallest{};

  void build(Point corner, Point size) {
    if (std::min(size.x, size.y) < 12) {
      auto known = smallest.find(size);
      if (known == smallest.end())
        known = smallest.emplace(size, structured_tour({Piece::knight, size.x, size.y}, dice)).first;
      known->second.press(board, moves, corner);
      return;
    }
    const Point near{size.x / 4 * 2, size.y / 4 * 2};
    const Point far = size - near;
    build(corner, near);
    build(corner + Point{near.x, 0}, {far.x, near.y});
    build(corner + Point{0, near.y}, {near.x, far.y});
    build(corner + near, far);
    for (std::size_t i = 0; i < kSplice.size(); ++i) {
      moves[board.index(corner + near + kSplice[i].from)] =
          board.move(kSplice[i].from, kSplice[(i + 1) % 4].to);
    }
  }
};

}  // namespace

Moves parberry_tour(int width, int height, Dice& dice) {
  if (width % 2 != 0 || height % 2 != 0 || std::min(width, height) < 6 || std::abs(width - height) > 2) {
    throw InputError(
        "parberry needs even sides of at least 6 that differ by at most 2; the default method serves every "
        "board");
  }
  const TourGraph board{Piece::knight, width, height};
  Moves moves(board.area());
  QuadrantBuilder{board, moves, dice}.build({0, 0}, {width, height});
  return moves;
}

}  // namespace ouro
