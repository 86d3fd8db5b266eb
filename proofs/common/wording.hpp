// The phrases that reports share.
#pragma once

#include "ouro/common/question.hpp"

namespace ouro {

// "267,489"
std::string grouped(std::uint64_t number);
// "1 move", "8 moves"
std::string counted(std::uint64_t number, std::string_view noun);

// "6x6", "5x4 with wrap and 2 walls"
std::string describe(const Board& board);
// "open tail, growth 1, start length 1"
std::string describe(const Rules& rules);
// The same, but with "from the drawn position" in place of the start length if there is one.
std::string describe_rules(const Arena& arena);
// The board, the rules and the starts.
std::string describe(const Arena& arena);
// "cannot lose", "never dies"
std::string_view describe_success(const Claim& claim);
// "shortcut", "budget `to_fruit`", "bot `./mine`"
std::string describe(const Identity& identity);

}  // namespace ouro
