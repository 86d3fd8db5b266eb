// graph6, as Brendan McKay's nauty defines it: the number of vertices, then the upper triangle of the
// adjacency matrix column by column, six bits to a character from '?'.
#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "ouro/core/contract.hpp"
#include "ouro/formats/graph_file.hpp"
#include "ouro/formats/text.hpp"

namespace ouro {
namespace {

struct Graph6 {
  int vertices;
  std::string_view matrix;

  bool bit(std::size_t index) const { return (((matrix[index / 6] - '?') >> (5 - index % 6)) & 1) != 0; }
};

std::optional<Graph6> as_graph6(std::string_view line) {
  if (line.empty() || !std::ranges::all_of(line, [](char c) { return c >= '?' && c <= '~'; }))
    return std::nullopt;
  const bool large = line.front() == '~';
  if (large && line.size() < 4) return std::nullopt;
  Graph6 graph{0, line.substr(large ? 4 : 1)};
  for (const char digit : large ? line.substr(1, 3) : line.substr(0, 1))
    graph.vertices = 64 * graph.vertices + digit - '?';
  const auto bits = static_cast<std::size_t>(std::int64_t{graph.vertices} * (graph.vertices - 1) / 2);
  if (graph.matrix.size() != (bits + 5) / 6) return std::nullopt;
  for (std::size_t padding = bits; padding % 6 != 0; ++padding) {
    if (graph.bit(padding)) return std::nullopt;
  }
  return graph;
}

// Empty for a blank line, a comment, or the lines in which nauty's programs report their work.
std::string_view graph6_content(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t\""), line.size()));
  line = line.substr(0, line.find_last_not_of(" \t\"") + 1);
  if (line.starts_with(">>graph6<<")) line.remove_prefix(10);
  return line.starts_with('#') || line.starts_with(">A ") || line.starts_with(">Z ") ? "" : line;
}

void refuse_relatives(std::string_view line, std::size_t number) {
  const bool is_sparse6 =
      line.starts_with(">>sparse6<<") || (line.starts_with(':') && line.find(' ') == std::string_view::npos);
  if (is_sparse6)
    throw InputError(fmt::format("line {} is sparse6; `nauty-copyg -g` converts it to graph6", number));
  if (line.starts_with(">>digraph6<<") || line.starts_with('&')) {
    throw InputError(fmt::format("line {} is digraph6, but a snake plays on an undirected graph", number));
  }
}

}  // namespace

std::vector<std::string_view> graph6_lines(std::string_view text, int most_vertices) {
  std::vector<std::string_view> lines = split_lines(text);
  std::ranges::transform(lines, lines.begin(), graph6_content);
  for (std::size_t i = 0; i < lines.size(); ++i) refuse_relatives(lines[i], i + 1);
  if (std::ranges::none_of(lines, [](std::string_view line) { return as_graph6(line).has_value(); }))
    return {};
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].empty()) continue;
    const std::optional<Graph6> graph = as_graph6(lines[i]);
    if (!graph) {
      throw InputError(fmt::format("line {}: {} is not graph6, as other lines are; begin a comment with #",
                                   i + 1, excerpt(lines[i])));
    }
    if (graph->vertices < 2 || graph->vertices > most_vertices) {
      throw InputError(fmt::format("line {}: a graph needs from 2 to {} vertices, and this has {}", i + 1,
                                   most_vertices, graph->vertices));
    }
  }
  std::erase(lines, "");
  return lines;
}

NamedGraph read_graph6(std::string_view line) {
  const Graph6 packed = as_graph6(line).value();
  NamedGraph graph;
  std::size_t index = 0;
  for (int column = 0; column < packed.vertices; ++column) {
    graph.names.push_back(std::to_string(column));
    for (int row = 0; row < column; ++row) {
      if (packed.bit(index++)) graph.edges.emplace_back(row, column);
    }
  }
  return graph;
}

}  // namespace ouro
