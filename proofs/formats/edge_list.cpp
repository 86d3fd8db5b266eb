// An edge list: two names to a line, perhaps below a title or a header.
#include <fmt/format.h>

#include <boost/algorithm/string.hpp>
#include <map>
#include <set>
#include <span>

#include "ouro/core/contract.hpp"
#include "ouro/formats/graph_file.hpp"
#include "ouro/formats/text.hpp"

namespace ouro {
namespace {

constexpr std::size_t kMaxEdgeLines = 100'000;
constexpr std::size_t kMaxEdgeLineBytes = 1000;
constexpr std::size_t kMaxTitleLines = 10;

struct EdgeLine {
  std::size_t number;
  std::string_view text;
  std::vector<std::string> names;

  [[noreturn]] void fail(std::string_view problem) const {
    throw InputError(fmt::format("line {}: {} {}", number, excerpt(text), problem));
  }
};

std::vector<std::string> split_names(std::string_view text, const char* separators) {
  std::vector<std::string> names;
  boost::split(names, text, boost::is_any_of(separators));
  for (std::string& name : names) boost::trim_if(name, boost::is_any_of(" \t\"'()[]"));
  // Dashes join the ends of an edge, and NetworkX writes {} for an edge without attributes.
  std::erase_if(names, [](const std::string& name) {
    return name.find_first_not_of('-') == std::string::npos || name == "{}";
  });
  return names;
}

// The strongest separator that divides the line, so that "New York,Saint-Denis" has two names.
std::vector<std::string> names_on(std::string_view line) {
  std::string text = boost::replace_all_copy(std::string(line.substr(0, line.find('#'))), "\xC2\xA0", " ");
  std::vector<std::string> names;
  for (const char* separators : {",;|\t", ",;|\t ", ",;|\t -"}) {
    names = split_names(text, separators);
    if (names.size() != 1) break;
  }
  return names;
}

bool is_numeric(const EdgeLine& line) {
  return std::ranges::all_of(line.names,
                             [](const std::string& name) { return boost::all(name, boost::is_digit()); });
}

std::set<std::string> all_names(std::span<const EdgeLine> lines) {
  std::set<std::string> names;
  for (const EdgeLine& line : lines) names.insert(line.names.begin(), line.names.end());
  return names;
}

bool is_header(const EdgeLine& line) {
  const std::set<std::string> headers{"source target", "target source", "from to", "to from"};
  return headers.contains(boost::to_lower_copy(boost::join(line.names, " ")));
}

// Read as an edge, a title would add two vertices that no snake can reach.
bool is_title(const EdgeLine& line, std::span<const EdgeLine> below) {
  const std::set<std::string> names = all_names(below);
  if (is_numeric(line)) {
    if (line.names == std::vector{std::to_string(names.size()), std::to_string(below.size())}) {
      line.fail("may be an edge, or count the vertices and edges; remove a count, or move an edge down");
    }
    return false;
  }
  const auto edges = std::ranges::find_if(below, is_numeric);
  if (edges != below.end() && std::all_of(edges, below.end(), is_numeric) &&
      below.end() - edges > edges - below.begin() + 1)
    return true;
  if (std::ranges::any_of(line.names, [&](const std::string& name) { return names.contains(name); }))
    return false;

  if (line.names.size() == 2 && !is_header(line) && !is_numeric(below.front())) {
    line.fail("is joined to no other edge; begin a title with #, or move an edge down");
  }
  return true;
}

std::vector<EdgeLine> edge_lines(std::string_view text) {
  std::vector<EdgeLine> lines;
  std::size_t number = 0;
  for (const std::string_view content : split_lines(text)) {
    EdgeLine line{++number, content, {}};
    if (number > kMaxEdgeLines) line.fail(fmt::format("is past the limit of {} lines", kMaxEdgeLines));
    if (content.size() > kMaxEdgeLineBytes)
      line.fail(fmt::format("is past the limit of {} bytes", kMaxEdgeLineBytes));
    line.names = names_on(content);
    if (!line.names.empty() && !content.starts_with('%') && !content.starts_with("sep=") &&
        !content.starts_with("```"))
      lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace

NamedGraph read_edge_list(std::string_view text, int most_vertices) {
  const std::vector<EdgeLine> all = edge_lines(text);
  if (std::ranges::all_of(all, is_header))
    throw InputError("there is no graph here; give an edge list or lines of graph6");
  std::span lines(all);
  for (std::size_t i = 0; i < kMaxTitleLines && lines.size() > 1 && is_title(lines.front(), lines.subspan(1));
       ++i)
    lines = lines.subspan(1);

  NamedGraph graph;
  std::map<std::string, int> numbers;
  std::set<std::string> spellings;
  for (const EdgeLine& line : lines) {
    if (line.names.size() != 2) line.fail("is neither an edge, such as \"a b\", nor graph6");
    for (const std::string& name : line.names) {
      if (!numbers.emplace(name, graph.names.size()).second) continue;
      graph.names.push_back(name);
      // Vertices a and A are usual; Oslo and oslo are more likely a slip.
      if (name.size() > 2 && !spellings.insert(boost::to_lower_copy(name)).second)
        line.fail("spells an earlier name in another letter case");
    }
    if (std::ssize(graph.names) > most_vertices)
      line.fail(fmt::format("is past the limit of {} vertices", most_vertices));
    graph.edges.emplace_back(numbers[line.names[0]], numbers[line.names[1]]);
  }
  return graph;
}

}  // namespace ouro
