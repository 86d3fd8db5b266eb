#include "ouro/solve/graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "ouro/core/contract.hpp"

namespace ouro::solve {
namespace {

// A side of 2 wraps onto a neighbour that the cell has already.
bool repeats_an_edge(const Board& board, Cell from, Direction move) {
  const Cell to = board.neighbour(from, move);
  const bool backwards = move == Direction::up || move == Direction::left;
  return to == board.neighbour(from, opposite(move)) && backwards == (to > from);
}

}  // namespace

Graph::Graph(const Board& board) : cells_(board.open_cells().begin(), board.open_cells().end()) {
  if (size() > kMaxBoardCells) {
    throw InputError(
        fmt::format("the solver takes at most {} open cells, and this board has {}", kMaxBoardCells, size()));
  }
  std::vector<std::vector<Vertex>> neighbours;
  for (const Cell from : cells_) {
    std::vector<Vertex>& ports = neighbours.emplace_back();
    for (const Direction move : kDirections) {
      ports.push_back(repeats_an_edge(board, from, move) ? kNoVertex : vertex(board.neighbour(from, move)));
    }
  }
  link(neighbours);
  for (int shift = 0; shift < (board.wraps() ? board.area() : 1); ++shift) {
    for (Mirror mirror : turns_and_flips(board)) {
      mirror.shift = {shift % board.width(), shift / board.width()};
      add_if_symmetry(board, mirror);
    }
  }
}

Graph::Graph(int vertices, std::span<const Edge> edges) {
  if (vertices < 2) throw InputError("a graph needs two vertices: one for the snake and one for the fruit");
  if (vertices > kMaxVertices) {
    throw InputError(
        fmt::format("the solver takes at most {} vertices, and this graph has {}", kMaxVertices, vertices));
  }
  std::vector<std::vector<Vertex>> neighbours(vertices);
  for (const auto& [a, b] : edges) {
    require(std::min(a, b) >= 0 && std::max(a, b) < vertices, "an edge joins vertices of the graph");
    if (a == b || std::ranges::count(neighbours[a], b) != 0) continue;
    neighbours[a].push_back(b);
    neighbours[b].push_back(a);
  }
  std::vector<Vertex> identity(vertices);
  std::iota(identity.begin(), identity.end(), 0);
  for (const Vertex vertex : identity) cells_.push_back({vertex});
  link(neighbours);
  symmetries_.push_back({identity, identity});
}

void Graph::link(const std::vector<std::vector<Vertex>>& neighbours) {
  for (const auto& ports : neighbours) ports_ = std::max(ports_, static_cast<int>(ports.size()));
  port_bits_ = static_cast<int>(std::bit_width(std::max(ports_, 2) - 1U));
  links_.assign(neighbours.size() << port_bits_, kNoVertex);
  ways_back_.resize(links_.size());
  for (int from = 0; from < size(); ++from) std::ranges::copy(neighbours[from], &links_[from << port_bits_]);
  for (std::size_t i = 0; i < links_.size(); ++i) {
    if (links_[i] != kNoVertex) ways_back_[i] = port(links_[i], i >> port_bits_);
  }
}

void Graph::add_if_symmetry(const Board& board, const Mirror& mirror) {
  Symmetry symmetry{{}, {}, mirror};
  for (const Cell cell : cells_) {
    symmetry.image.push_back(vertex(mirror(board, cell)));
    if (symmetry.image.back() == kNoVertex) return;
  }
  symmetry.source.resize(size());
  for (int from = 0; from < size(); ++from) {
    symmetry.source[symmetry.image[from]] = from;
    for (const Direction move : kDirections) {
      const Vertex to = neighbour(from, number(move));
      const Vertex expected = to == kNoVertex ? kNoVertex : symmetry.image[to];
      if (neighbour(symmetry.image[from], number(mirror(move))) != expected) return;
    }
  }
  symmetries_.push_back(std::move(symmetry));
}

int Graph::edges() const {
  return static_cast<int>(std::ssize(links_) - std::ranges::count(links_, kNoVertex)) / 2;
}

Vertex Graph::vertex(Cell cell) const {
  const auto found = std::ranges::lower_bound(cells_, cell);
  return found != cells_.end() && *found == cell ? found - cells_.begin() : kNoVertex;
}

unsigned Graph::port(Vertex from, Vertex to) const {
  int port = 0;
  while (port < ports_ && neighbour(from, port) != to) ++port;
  require(port < ports_, "a port joins neighbours");
  return port;
}

std::vector<int> Graph::distances(Vertex to) const {
  std::vector<int> distance(size());
  std::vector<Vertex> queue{to};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (int port = 0; port < ports_; ++port) {
      const Vertex next = neighbour(queue[i], port);
      if (next == kNoVertex || next == to || distance[next] != 0) continue;
      distance[next] = distance[queue[i]] + 1;
      queue.push_back(next);
    }
  }
  return distance;
}

Vertex Graph::least_image(Vertex vertex) const {
  Vertex least = vertex;
  for (const Symmetry& symmetry : symmetries_) least = std::min(least, symmetry.image[vertex]);
  return least;
}

}  // namespace ouro::solve
