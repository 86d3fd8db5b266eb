// The values of rules as text. Each reader throws InputError, with a message that follows the rule's name.
#pragma once

#include <span>

#include "ouro/core/rules.hpp"

namespace ouro {

// Whether the text is this lower-case word, in any letter case.
bool spells(std::string_view text, std::string_view word);
// In any letter case. Gives the index of the name.
std::size_t read_name(std::string_view text, std::span<const std::string_view> names);
Integer read_number(std::string_view text, Integer least, Integer most);

// An expression of `cells` and `length`, or "none".
MoveLimit read_move_limit(std::string_view text);
std::string write_move_limit(const MoveLimit& limit);

// "3,0 2,0 1,0"; or "centre" or "anywhere", and then either offsets, or a length and perhaps the way that the
// head points; or "none".
Layout read_layout(std::string_view text);
std::string write_layout(const Layout& layout);
// "laid out as (3,0) (2,0) (1,0)", "as 3 cells in a row in the centre, facing right"
std::string describe_layout(const Layout& layout);

}  // namespace ouro
