#include "ouro/formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "ouro/core/contract.hpp"

namespace ouro {

void refuse_binary(std::string_view text) {
  if (text.find('\0') != std::string_view::npos)
    throw InputError("this is UTF-16 or binary; save it as UTF-8 text");
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::vector<std::string_view> split_lines(std::string_view text, char other_end) {
  refuse_binary(text);
  text = without_byte_order_mark(text);
  std::vector<std::string_view> lines;
  const auto is_end = [=](char c) { return c == '\n' || c == '\r' || c == other_end; };
  int short_lines = 0;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::ranges::find_if(text, is_end) - text.begin()));
    // They would take many times more memory than the file.
    if (lines.back().size() < 3 && ++short_lines > 4'000'000)
      throw InputError("a file may have at most 4,000,000 lines that are empty or nearly so");
    text.remove_prefix(lines.back().size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  }
  return lines;
}

bool has_word(std::string_view text) { return !std::ranges::search_n(text, 3, true, {}, is_letter).empty(); }

bool spells_key(std::string_view typed, std::string_view key) {
  const auto letters = [](std::string_view text) {
    std::string kept;
    for (const unsigned char c : text) {
      if (c != '_' && c != '-' && c != ' ') kept += static_cast<char>(std::tolower(c));
    }
    return kept;
  };
  return typed == key || letters(typed) == letters(key);
}

std::optional<std::int64_t> whole_number(std::string_view text) {
  std::int64_t value = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

void fail_at_line(std::size_t line, std::string_view text, std::string_view problem) {
  throw InputError(fmt::format("line {}: {} {}", line, excerpt(text), problem));
}

std::string excerpt(std::string_view text, std::size_t limit) {
  return fmt::format("{:?}{}", text.substr(0, limit), text.size() > limit ? "..." : "");
}

}  // namespace ouro
