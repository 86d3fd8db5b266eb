// Quoting, for commands that a user may copy.
#pragma once

#include <string>
#include <string_view>

namespace ouro {

// As one word of a shell command.
std::string shell_word(std::string_view text);

}  // namespace ouro
