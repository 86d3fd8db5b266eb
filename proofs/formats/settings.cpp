#include "ouro/formats/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "ouro/formats/text.hpp"
#include "ouro/spec/nearest.hpp"

namespace ouro {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t kMaxSettingBytes = 1000;

// `list` has a space before and after each word.
bool among(std::string_view list, const std::string& word) {
  return list.find(' ' + word + ' ') != std::string_view::npos;
}

// The runs of letters and of digits, in small letters, but for those that add nothing to a setting.
Words telling_words(std::string_view line) {
  Words words;
  char last = ' ';
  for (const char c : line.substr(0, kMaxSettingBytes)) {
    const bool continues = is_letter(c) ? is_letter(last) : is_decimal(last);
    if (is_letter(c) || is_decimal(c)) {
      if (!continues) words.emplace_back(is_decimal(c) && last == '-' ? "-" : "");
      words.back() += static_cast<char>(std::tolower(c));
    }
    last = c;
  }
  std::erase_if(words, [](const std::string& word) {
    return among(" a an the is are has does of at with board edges around round cell cells still ", word);
  });
  return words;
}

struct SettingWords {
  std::string_view name;
  std::string_view spellings;
  std::string_view hints;  // words that may mean it, or may be a title
  std::string_view usage;
};

// In the order of Settings::Key.
constexpr std::array<SettingWords, 4> kSettingWords{
    {{"wrap", " wrap wraps wrapped wrapping wraparound ", " torus toroidal periodic ", "`wrap` or `wrap no`"},
     {"pending", " pending owed ", " owes ", "`pending N`"},
     {"meals", " meals meal eaten ", " ", "`meals N`"},
     {"heading", " heading facing direction ", " ", "`heading up`, `down`, `left` or `right`"}}};

// From the words that stand beside the setting's name. None if they are not plainly a value.
std::optional<Integer> setting_value(Settings::Key key, Words rest) {
  if (key == Settings::Key::wrap) {
    if (rest.empty() || (rest.size() == 1 && among(" yes true on 1 ", rest[0]))) return 1;
    if (rest.size() == 1 && among(" no not without false off 0 ", rest[0])) return 0;
    return std::nullopt;
  }
  if (key == Settings::Key::heading) {
    for (const Direction way : kDirections) {
      if (rest == Words{name(way)}) return number(way);
    }
    return std::nullopt;
  }
  std::erase(rest, key == Settings::Key::pending ? "growth" : "eaten");
  return rest.size() == 1 ? whole_number(rest[0]) : std::nullopt;
}

// "Trap" is a title, and "warp" is not.
bool is_misspelt(const std::string& word, std::string_view name) {
  if (name.size() > 5) return edit_distance(word, name) <= 2;
  return word[0] == name[0] && (edit_distance(word, name) == 1 || std::ranges::is_permutation(word, name));
}

void require_in_range(Settings::Key key, Integer value, std::string_view line, std::size_t number) {
  const Integer most = key == Settings::Key::meals ? kMaxArea : kMaxPending;
  if (value < 0 || value > most)
    fail_at_line(number, line, fmt::format("needs a whole number from 0 to {}", most));
}

}  // namespace

bool Settings::read(std::string_view line, std::size_t number) {
  const Words words = telling_words(line);
  for (std::size_t index = 0; index < kKeys; ++index) {
    const auto& [name, spellings, hints, usage] = kSettingWords[index];
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (among(hints, words[i])) mentions_[index] = {number, line};
      const bool named = among(spellings, words[i]);
      if (!named && (words.size() > 3 || !is_misspelt(words[i], name))) continue;
      Words rest = words;
      rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
      const std::optional<Integer> value = setting_value(static_cast<Key>(index), rest);
      if (named && value) {
        require_in_range(static_cast<Key>(index), *value, line, number);
        if (values_[index].value_or(*value) != *value)
          fail_at_line(number, line, fmt::format("contradicts an earlier `{}`", name));
        values_[index] = value;
        return true;
      }
      if (named || value) mentions_[index] = {number, line};
    }
  }
  return false;
}

void Settings::refuse_mention(Key key) const {
  const auto& [number, line] = mentions_[static_cast<int>(key)];
  if (number == 0 || (*this)[key]) return;
  fail_at_line(number, line,
               fmt::format("is no setting, but speaks of one; say what holds in a line of its own: {}",
                           kSettingWords[static_cast<int>(key)].usage));
}

bool states_a_rule(std::string_view line) {
  const Words words = telling_words(line);
  const auto is_rule = [](const std::string& word) {
    return among(" tail growth grow grows hunger reverse limit length fruit apple food head wall walls ",
                 word);
  };
  const auto is_value = [](const std::string& word) {
    return whole_number(word) ||
           among(" solid open late rise by x y move start collides ignored fatal swaps ", word);
  };
  return std::ranges::any_of(words, is_rule) && std::ranges::any_of(words, is_value) &&
         std::ranges::all_of(words, [&](const std::string& word) { return is_rule(word) || is_value(word); });
}

}  // namespace ouro
