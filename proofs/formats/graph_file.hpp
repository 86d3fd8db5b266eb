// Undirected graphs as text: an edge list, or lines of graph6. docs/solve.md describes both.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ouro {

struct NamedGraph {
  std::vector<std::string> names;  // of the vertices
  std::vector<std::pair<int, int>> edges;
};

// The graphs of a text in graph6, without headers, each one checked. Empty if the text is in another format.
// Throws InputError with the line, as does read_edge_list.
std::vector<std::string_view> graph6_lines(std::string_view text, int most_vertices);
// Vertices are named from 0. Contract: the line came from graph6_lines.
NamedGraph read_graph6(std::string_view line);
// Vertices are numbered in the order met.
NamedGraph read_edge_list(std::string_view text, int most_vertices);

}  // namespace ouro
