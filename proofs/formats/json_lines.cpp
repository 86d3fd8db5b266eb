#include "ouro/formats/json_lines.hpp"

#include <fmt/format.h>

#include "ouro/core/contract.hpp"
#include "ouro/formats/text.hpp"

namespace ouro {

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
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
      if (depth > 0 && line[at] == '"') quoted = !quoted;
      if (quoted && line[at] == '\\') ++at;
      if (quoted) continue;
      if (line[at] == '{' && depth++ == 0) open = {number, line.substr(at)};
      if (line[at] == '}' && depth > 0 && --depth == 0)
        found.objects.push_back({open.line, {open.text.data(), line.data() + at + 1}});
      if (found.objects.size() > most) throw InputError(fmt::format("may hold at most {} objects", most));
    }
  }
  if (depth > 0 && open.line != last_with_text) fail_at_line(open.line, open.text, "has a { without its }");
  if (depth > 0) found.skipped.push_back(open.line);
  return found;
}

}  // namespace ouro
