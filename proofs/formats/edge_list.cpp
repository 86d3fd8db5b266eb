// An edge list: two names to a line, perhaps below a title or a header.
#include <fmt/format.h>

#include <algorithm>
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

  [[noreturn]] void fail(std::string_view problem) const { fail_at_line(number, text, problem); }
};

std::vector<std::string> split_names(std::string_view text, const char* separators) {
  std::vector<std::string> names;
  boost::split(names, text, boost::is_any_of(separators));
  for (std::string& name : names) boost::trim_if(name, boost::is_any_of(" \t\"'()[]"));
  // A spreadsheet may write 7 as 7.0 in one column only.
  for (std::string& name : names) {
    if (name.ends_with(".0") && whole_number(name.substr(0, name.size() - 2))) name.resize(name.size() - 2);
  }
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

bool is_header(const EdgeLine& line) {
  const std::set<std::string> headers{"source target", "target source", "from to",        "to from",
                                      "src dst",       "node1 node2",   "vertex1 vertex2"};
  return line.names.size() == 2 && headers.contains(boost::to_lower_copy(boost::join(line.names, " ")));
}

std::set<std::string> all_names(std::span<const EdgeLine> lines) {
  std::set<std::string> names;
  for (const EdgeLine& line : lines) {
    if (line.names.size() == 2 && !is_header(line)) names.insert(line.names.begin(), line.names.end());
  }
  return names;
}

// "4 3", above three edges among at most four vertices.
bool could_be_counts(const EdgeLine& line, const std::set<std::string>& vertices, std::size_t edges) {
  const std::int64_t stated = whole_number(line.names[0]).value_or(0);
  return line.names[1] == std::to_string(edges) &&
         (stated == std::ssize(vertices) ||
          (stated > std::ssize(vertices) && !vertices.contains(line.names[0])));
}

// Only a line that cannot be an edge is a title. One that could be either is an error.
bool is_title(const EdgeLine& line, std::span<const EdgeLine> below) {
  const std::set<std::string> vertices = all_names(below);
  const std::vector<std::string>& names = line.names;
  const auto is_vertex = [&](const std::string& name) { return vertices.contains(name); };
  // Among vertices such as 7 or b, a word stands out.
  const bool stands_out = std::ranges::any_of(names, has_word) && std::ranges::none_of(vertices, has_word);
  if (names.size() == 1) return stands_out || names[0].ends_with(':');
  if (names.size() > 2) {
    // These are where an edge with a weight, or with a space in one name, would show a vertex.
    return std::ranges::any_of(names, has_word) && !is_vertex(names[0]) && !is_vertex(names[1]) &&
           !is_vertex(names.back());
  }
  const bool joined = std::ranges::any_of(names, is_vertex);
  if (!joined && is_header(line)) return true;
  if (could_be_counts(line, vertices, below.size()))
    line.fail("may be an edge, or count the vertices and edges; remove a count, or move an edge down");
  const bool numeric =
      std::ranges::all_of(names, [](const std::string& name) { return whole_number(name).has_value(); });
  if (stands_out || (!joined && !numeric))
    line.fail("may be an edge or a title; begin a title with #, or move an edge down");
  return false;
}

// Such as "Total,5" below vertices that are numbers.
void refuse_footer(std::span<const EdgeLine> lines) {
  const std::set<std::string> above = all_names(lines.first(lines.size() - 1));
  const std::vector<std::string>& names = lines.back().names;
  if (!above.empty() && std::ranges::none_of(above, has_word) && std::ranges::any_of(names, has_word) &&
      std::ranges::none_of(names, [&](const std::string& name) { return above.contains(name); }))
    lines.back().fail("may be an edge or a note; begin a note with #, or move an edge up");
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

  refuse_footer(lines);

  NamedGraph graph;
  std::map<std::string, int> numbers;
  std::set<std::string> spellings;
  for (const EdgeLine& line : lines) {
    if (line.names.size() != 2)
      line.fail("is neither an edge, such as \"a b\", nor graph6; begin a title with #");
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
