// What every reader of text shares.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ouro {

// Throws InputError for UTF-16 or binary data.
void refuse_binary(std::string_view text);

// Splits at LF, CR LF or CR, after dropping a byte order mark. Refuses binary data.
std::vector<std::string_view> split_lines(std::string_view text);

// For quoting in a message: at most `limit` bytes, with control characters and stray bytes escaped.
std::string excerpt(std::string_view text, std::size_t limit = 60);

}  // namespace ouro
