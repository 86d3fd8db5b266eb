// The graph that a piece's moves make on a rectangle, and a tour of it at one byte a cell.
#pragma once

#include <optional>
#include <set>
#include <span>

#include "ouro/core/board.hpp"

namespace ouro {

inline constexpr std::int64_t kMaxTourArea = std::int64_t{1} << 30;

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }

// A king's tours order the tiles of a tiled knight's tour.
enum class Piece : std::uint8_t { snake, knight, king };
constexpr const char* name(Piece piece) {
  return std::array{"snake", "knight", "king"}[static_cast<int>(piece)];
}

// In the order of Direction.
inline constexpr std::array<Point, 4> kSnakeSteps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
// In the order of Tourney's digits.
inline constexpr std::array<Point, 8> kKnightSteps{
    {{2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}, {1, 2}, {2, 1}}};
inline constexpr std::array<Point, 8> kKingSteps{
    {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

// For each cell, row by row, the number of the step that leaves it.
using Moves = std::vector<std::uint8_t>;
inline constexpr std::uint8_t kNoMove = 0xff;

// How a file writes the top left cell: as (0,0), as (1,1), or as a8 on a chessboard.
enum class Notation : std::uint8_t { from_zero, from_one, chess };

// Contract: both sides are at least 1, the area is at most kMaxTourArea, and the holes are on the board.
struct TourGraph {
  Piece piece;
  int width;
  int height;
  bool wrap = false;
  std::set<Point> holes{};  // walls, and the spare cell if there is one
  Notation notation = Notation::from_zero;

  // For messages.
  std::string label(Point p) const;
  std::span<const Point> steps() const {
    if (piece == Piece::snake) return kSnakeSteps;
    return piece == Piece::knight ? kKnightSteps : kKingSteps;
  }
  int area() const { return width * height; }
  int cells() const { return area() - static_cast<int>(holes.size()); }
  bool contains(Point p) const { return p.x >= 0 && p.x < width && p.y >= 0 && p.y < height; }
  bool is_open(Point p) const { return contains(p) && !holes.contains(p); }
  int index(Point p) const { return p.y * width + p.x; }
  Point point(int index) const { return {index % width, index / width}; }

  // Where a step lands, which may be a hole or, without wrap, off the board.
  Point after(Point from, std::uint8_t move) const {
    const Point to = from + steps()[move];
    return wrap ? Point{(to.x + 2 * width) % width, (to.y + 2 * height) % height} : to;
  }
  // kNoMove if no step joins them.
  std::uint8_t move(Point from, Point to) const {
    for (std::size_t move = 0; move < steps().size(); ++move) {
      if (after(from, move) == to) return move;
    }
    return kNoMove;
  }
};

TourGraph graph_of(const Board& board, Piece piece = Piece::snake);

// The distinct open cells one step from a cell, by index.
class Neighbours {
 public:
  void add(int cell) { cells_[size_++] = cell; }
  int size() const { return size_; }
  int operator[](int i) const { return cells_[i]; }
  const int* begin() const { return cells_.data(); }
  const int* end() const { return cells_.data() + size_; }

 private:
  std::array<int, 8> cells_{};
  int size_ = 0;
};

// For each cell by index. A hole has none.
std::vector<Neighbours> neighbour_table(const TourGraph& graph);

// The cells in the order visited. Contract: the moves are a tour, and `first` is on it.
std::vector<Point> visiting_order(const TourGraph& graph, const Moves& moves, Point first);

std::vector<Point> points_of(const Board& board, std::span<const Cell> cells);
std::vector<Cell> cells_of(const Board& board, std::span<const Point> points);

}  // namespace ouro
