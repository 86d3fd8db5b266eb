// What the solver plays on: a board's open cells, or any undirected graph.
#pragma once

#include "ouro/common/mirror.hpp"

namespace ouro::solve {

inline constexpr int kMaxBoardCells = 1000;
inline constexpr int kMaxVertices = 250;

using Vertex = std::uint16_t;
inline constexpr Vertex kNoVertex = UINT16_MAX;
using Edge = std::pair<int, int>;

// A renumbering of the vertices that maps the graph onto itself.
struct Symmetry {
  std::vector<Vertex> image;
  std::vector<Vertex> source;
  Mirror mirror{};  // on a board
};

// A vertex's edges leave it by numbered ports. On a board, a port is a direction.
class Graph {
 public:
  // Throws InputError past kMaxBoardCells.
  explicit Graph(const Board& board);
  // Vertex v is Cell{v}. Loops and repeated edges change no game, and are dropped.
  // Throws InputError for fewer than two vertices, or more than kMaxVertices.
  Graph(int vertices, std::span<const Edge> edges);

  int size() const { return static_cast<int>(cells_.size()); }
  int edges() const;
  Cell cell(Vertex vertex) const { return cells_[vertex]; }
  Vertex vertex(Cell cell) const;

  int port_bits() const { return port_bits_; }
  int ports() const { return ports_; }
  // kNoVertex for a port that is not in use.
  Vertex neighbour(Vertex from, unsigned port) const { return links_[(from << port_bits_) + port]; }
  // The neighbour's port for the same edge.
  unsigned way_back(Vertex from, unsigned port) const { return ways_back_[(from << port_bits_) + port]; }
  // Contract: they are neighbours.
  unsigned port(Vertex from, Vertex to) const;

  // In moves, from each vertex to this one; 0 where no path leads.
  std::vector<int> distances(Vertex to) const;

  // A group, the identity first. A board has its reflections and translations; any other graph, no more.
  const std::vector<Symmetry>& symmetries() const { return symmetries_; }
  // The least vertex that a symmetry maps this one to.
  Vertex least_image(Vertex vertex) const;

 private:
  void link(const std::vector<std::vector<Vertex>>& neighbours);
  void add_if_symmetry(const Board& board, const Mirror& mirror);

  std::vector<Cell> cells_;
  int ports_ = 0;
  int port_bits_ = 0;
  std::vector<Vertex> links_;
  std::vector<std::uint8_t> ways_back_;
  std::vector<Symmetry> symmetries_;
};

}  // namespace ouro::solve
