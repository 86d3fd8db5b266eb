#include "ouro/spec/nearest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace ouro {

std::size_t edit_distance(std::string_view typed, std::string_view name) {
  std::vector<std::size_t> row(name.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char letter : typed) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (std::tolower(letter) == name[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::string unknown_name(std::string_view kind, std::string_view typed,
                         std::span<const std::string_view> names) {
  const auto distance = [&](std::string_view name) { return edit_distance(typed, name); };
  const std::string_view best = std::ranges::min(names, {}, distance);
  if (distance(best) * 2 <= best.size())
    return fmt::format("unknown {} '{}'; did you mean '{}'?", kind, typed, best);
  return fmt::format("unknown {} '{}'; choose from {}", kind, typed, fmt::join(names, ", "));
}

}  // namespace ouro
