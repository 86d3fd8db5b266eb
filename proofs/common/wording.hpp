// The phrases that reports share.
#pragma once

#include "ouro/common/question.hpp"

namespace ouro {

// "267,489"
std::string grouped(std::uint64_t number);
// "1 move", "8 moves"
std::string counted(std::uint64_t number, std::string_view noun);

// "UULD"
std::string initials(const std::vector<Direction>& moves);

// "6x6", "5x4 with wrap and 2 walls"
std::string describe(const Board& board);
// Every rule: "open tail, growth 1, grows as it eats, ..., starts as one cell anywhere"
std::string describe(const Rules& rules);
// Those that are not about the start.
std::string describe_moves(const Rules& rules);
// Every rule, or those and "from the drawn position" if there is one.
std::string describe_rules(const Arena& arena);
// The board, the rules and the starts.
std::string describe(const Arena& arena);
// Its end, without the rules: ", every fruit placement"
std::string describe_start_and_fruit(const Arena& arena);
// "cannot lose", "never dies"
std::string_view describe_success(const Claim& claim);
// Of a bot whose state is hidden: why, and how to go further.
std::string why_no_proof(const Subject& subject);
// What a proof or a loop takes for granted, as the end of a scope. Empty for a player in C++.
std::string describe_assumption(const Subject& subject);
inline const char* noun(Identity::Kind kind) { return kind == Identity::Kind::allow ? "rule" : name(kind); }
// "shortcut", "budget `to_fruit`", "bot `./mine`"
std::string describe(const Identity& identity);

}  // namespace ouro
