#include "ouro/formats/json_lines.hpp"

#include <fmt/format.h>

#include "ouro/core/contract.hpp"
#include "ouro/formats/text.hpp"

namespace ouro {
namespace {

// Inside an object, a brace in quotes is text.
std::size_t next_brace(std::string_view line, std::size_t at, bool in_object) {
  for (bool quoted = false; at < line.size(); ++at) {
    if (in_object && line[at] == '"') quoted = !quoted;
    if (quoted && line[at] == '\\') ++at;
    if (!quoted && (line[at] == '{' || line[at] == '}')) break;
  }
  return at;
}

}  // namespace

JsonLines split_json_lines(std::string_view text, std::size_t most) {
  JsonLines found;
  JsonLines::Object open{};
  std::size_t depth = 0;
  std::size_t number = 0;
  std::size_t last_with_text = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    if (line.find_first_not_of(" \t,[]") == std::string_view::npos) continue;
    last_with_text = number;
    if (depth == 0 && line.find('{') == std::string_view::npos) found.skipped.push_back(number);
    for (std::size_t at = next_brace(line, 0, depth > 0); at < line.size();
         at = next_brace(line, at + 1, depth > 0)) {
      if (line[at] == '{') {
        if (depth++ == 0) open = {number, line.substr(at)};
        continue;
      }
      if (depth == 1) found.objects.push_back({open.line, {&open.text.front(), &line[at] + 1}});
      depth -= depth > 0 ? 1 : 0;
      if (found.objects.size() > most) throw InputError(fmt::format("may hold at most {} objects", most));
    }
  }
  if (depth > 0 && open.line != last_with_text) fail_at_line(open.line, open.text, "has a { without its }");
  if (depth > 0) found.skipped.push_back(open.line);
  return found;
}

}  // namespace ouro
