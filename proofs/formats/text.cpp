#include "ouro/formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ouro/core/contract.hpp"

namespace ouro {

void refuse_binary(std::string_view text) {
  if (text.find('\0') != std::string_view::npos)
    throw InputError("this is UTF-16 or binary; save it as UTF-8 text");
}

std::vector<std::string_view> split_lines(std::string_view text) {
  refuse_binary(text);
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::vector<std::string_view> lines;
  int short_lines = 0;
  while (!text.empty()) {
    lines.push_back(text.substr(
        0, std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin()));
    // They would take many times more memory than the file.
    if (lines.back().size() < 3 && ++short_lines > 4'000'000)
      throw InputError("a file may have at most 4,000,000 lines that are empty or nearly so");
    text.remove_prefix(lines.back().size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

std::string excerpt(std::string_view text, std::size_t limit) {
  return fmt::format("{:?}{}", text.substr(0, limit), text.size() > limit ? "..." : "");
}

}  // namespace ouro
