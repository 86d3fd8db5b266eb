// "Did you mean ...?"
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ouro {

// The letters to add, drop or change, whatever their case as typed. Contract: the name is in small letters.
std::size_t edit_distance(std::string_view typed, std::string_view name);

// "unknown KIND 'typed'", then the nearest name if one is near, or else all of them.
std::string unknown_name(std::string_view kind, std::string_view typed,
                         std::span<const std::string_view> names);

}  // namespace ouro
