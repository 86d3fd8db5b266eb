// Which rectangles have a closed knight's tour (Allen Schwenk, 1991).
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace ouro {

// The clause of the theorem that forbids a tour, if one does.
constexpr std::optional<std::string_view> schwenk_objection(int width, int height) {
  const int shorter = std::min(width, height);
  const int longer = std::max(width, height);
  if (shorter % 2 == 1 && longer % 2 == 1) return "both sides are odd";
  if (shorter == 1 || shorter == 2 || shorter == 4) return "the shorter side is 1, 2 or 4";
  if (shorter == 3 && longer <= 8) return "the shorter side is 3 and the longer is 4, 6 or 8";
  return std::nullopt;
}

}  // namespace ouro
