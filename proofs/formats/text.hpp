// What every reader of text shares.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ouro {

// Throws InputError for UTF-16 or binary data.
void refuse_binary(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

// Splits at LF, CR LF, CR or `other_end`, after dropping a byte order mark. Refuses binary data.
std::vector<std::string_view> split_lines(std::string_view text, char other_end = '\n');

constexpr bool is_decimal(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

// Whether three letters stand together somewhere, as in a title and not in a row of symbols or numbers.
bool has_word(std::string_view text);

// Whether these are one key as programs spell it, such as new_game, newGame and New-Game.
bool spells_key(std::string_view typed, std::string_view key);

// None unless the whole text is a number in decimal that fits.
std::optional<std::int64_t> whole_number(std::string_view text);

// Throws InputError. Lines count from 1.
[[noreturn]] void fail_at_line(std::size_t line, std::string_view text, std::string_view problem);

// For quoting in a message: at most `limit` bytes, with control characters and stray bytes escaped.
std::string excerpt(std::string_view text, std::size_t limit = 60);

}  // namespace ouro
