// The lines of words beside a drawing or a tour: settings such as `pending 2`, and titles.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ouro/core/rules.hpp"

namespace ouro {

class Settings {
 public:
  enum class Key : std::uint8_t { wrap, pending, meals, heading };

  // Whether the line is a setting, which is then kept. Throws InputError if it is given twice or out of
  // range.
  bool read(std::string_view line, std::size_t number);
  // 0 or 1 for `wrap`, and the number of a Direction for `heading`.
  std::optional<Integer> operator[](Key key) const { return values_[static_cast<int>(key)]; }
  // Throws InputError if the setting was not given, yet a line that would pass for a title speaks of it.
  void refuse_mention(Key key) const;

 private:
  static constexpr std::size_t kKeys = 4;

  std::array<std::optional<Integer>, kKeys> values_;
  std::array<std::pair<std::size_t, std::string_view>, kKeys> mentions_{};
};

// Such as "solid tail" or "fruit: 3, 4": it would be ignored, though it says nothing else.
bool states_a_rule(std::string_view line);

}  // namespace ouro
