#include "ouro/formats/bot_protocol.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <map>
#include <set>

#include "ouro/formats/json.hpp"
#include "ouro/formats/text.hpp"
#include "ouro/spec/rule_values.hpp"

namespace ouro {
namespace {

// Its keys are sorted, so equal values are written alike.
using SortedJson = nlohmann::json;
// A rounded number could make two states pass for one. The length of a line bounds its keys.
constexpr JsonLimits kAnswerLimits{.depth = 200, .keys = INT_MAX, .rounds = false};

// Each move named, equally likely. Empty if the text is no list of moves.
Options read_words(std::string_view text) {
  // Quotes and brackets too, for a bot that prints a string or a list as its language does.
  constexpr std::string_view kBetween = " \t\r,\"'[]";
  constexpr std::array<std::string_view, 5> kWords{"up", "down", "left", "right", "none"};
  std::array<bool, kWords.size()> named{};
  for (std::size_t at = text.find_first_not_of(kBetween); at < text.size();
       at = text.find_first_not_of(kBetween, at)) {
    const std::string_view typed = text.substr(at, text.find_first_of(kBetween, at) - at);
    at += typed.size();
    const auto found = std::ranges::find_if(kWords, [&](std::string_view name) {
      return spells(typed, name) || (name != "none" && spells(typed, name.substr(0, 1)));
    });
    if (found == kWords.end()) return {};
    named[found - kWords.begin()] = true;
  }
  Options options;
  const double chance = 1 / std::max(1.0, static_cast<double>(std::ranges::count(named, true)));
  for (std::size_t i = 0; i < kWords.size(); ++i) {
    if (named[i]) options.push_back({i < 4 ? std::optional(kDirections[i]) : std::nullopt, {}, chance});
  }
  return options;
}

SortedJson parse_answer(std::string_view line) {
  try {
    require_within(kAnswerLimits, line);
  } catch (const InputError& error) {
    throw InputError(fmt::format("answered JSON that is refused: {}", error.what()));
  }
  SortedJson json = SortedJson::parse(line, nullptr, false);
  if (json.is_discarded())
    throw InputError(
        fmt::format("answered {}, which is not JSON. Print anything else to standard error", excerpt(line)));
  return json;
}

std::string text_of(const SortedJson& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

// False if it has no chance.
bool read_entry(const SortedJson& entry, Answer& answer) {
  Options moves;
  Memory memory;
  std::optional<double> chance;
  if (!entry.is_object())
    throw InputError("answered a list with " + excerpt(entry.dump()) + " among its objects");
  for (const auto& [key, value] : entry.items()) {
    // Many libraries write null for a field that is not set.
    if (value.is_null() && (key == "chance" || key == "doubt" || key == "decline" || key == "error"))
      continue;
    if (key == "move") {
      moves = read_words(value.is_null() ? "none" : text_of(value));
    } else if (key == "memory") {
      const std::string text = value.dump();
      memory.assign(text.begin(), text.end());
    } else if (key == "chance" && value.is_number() && value > 0 && value <= 1) {
      chance = value.get<double>();
    } else if (key == "doubt") {
      answer.doubt = text_of(value);
    } else if (key == "decline" || key == "error") {
      (key == "error" ? answer.error : answer.decline) = text_of(value);
      return true;
    } else {
      throw InputError(key == "chance" ? "answered a `chance` that is not above 0 and at most 1"
                                       : "answered with the key " + excerpt(key) +
                                             "; the keys are move, memory and chance");
    }
  }
  if (moves.empty()) throw InputError("answered JSON whose `move` is not up, down, left, right or none");
  for (const Option& move : moves)
    answer.options.push_back({move.move, memory, move.chance * chance.value_or(1)});
  return chance.has_value();
}

Answer read_json(std::string_view line) {
  SortedJson entries = parse_answer(line);
  if (!entries.is_array()) entries = SortedJson::array({std::move(entries)});
  Answer answer;
  std::size_t with_chance = 0;
  for (const SortedJson& entry : entries) with_chance += read_entry(entry, answer) ? 1 : 0;
  if (answer.error || answer.decline) return answer;
  double sum = 0;
  for (const Option& option : answer.options) sum += option.chance;
  if (with_chance > 0 && (with_chance < entries.size() || std::abs(sum - 1) > 1e-6))
    throw InputError("answered chances that do not add up to 1");
  answer.weighted = with_chance > 0 || entries.size() == 1;
  std::map<std::pair<std::optional<Direction>, Memory>, double> merged;
  for (Option& option : answer.options)
    merged[{option.move, std::move(option.memory)}] += option.chance / sum;
  answer.options.clear();
  for (const auto& [what, chance] : merged) answer.options.push_back({what.first, what.second, chance});
  return answer;
}

std::string most_varied_path(const std::vector<SortedJson>& values) {
  std::map<std::string, std::vector<SortedJson>> parts;
  for (const SortedJson& value : values) {
    if (!value.is_object()) continue;
    for (const auto& [key, part] : value.items()) parts[key].push_back(part);
  }
  const auto most = std::ranges::max_element(
      parts, {}, [](const auto& part) { return std::set(part.second.begin(), part.second.end()).size(); });
  return most == parts.end() ? "" : '.' + most->first + most_varied_path(most->second);
}

}  // namespace

RequestWriter::RequestWriter(const Board& board) : opening_(dump(to_json(board))), points_(board.area()) {
  opening_.back() = ',';
  opening_ += R"("snake":[)";
  for (const Cell cell : board.open_cells()) {
    auto& [letters, size] = points_[cell];
    size =
        fmt::format_to_n(letters.data(), letters.size(), "[{},{}],", board.point(cell).x, board.point(cell).y)
            .size;
  }
}

void RequestWriter::write(const Game& game, const Memory& memory, bool new_game, std::string& to) const {
  to += opening_;
  std::size_t end = to.size();
  to.resize(end + sizeof(PointText) * game.length());
  for (int i = 0; i < game.length(); ++i) {
    const PointText& point = points_[game.segment(i)];
    std::memcpy(&to[end], &point, sizeof point);  // a fixed size is copied without a call
    end += point.size;
  }
  to.resize(end);
  to.back() = ']';
  to.append(R"(,"pending":)").append(std::to_string(game.pending()));
  to.append(R"(,"fruit":)").append(points_[game.fruit()].letters.data(), points_[game.fruit()].size - 1);
  if (game.rules().growth_rise > 0) to.append(R"(,"growth":)").append(std::to_string(game.worth()));
  if (game.heading()) to.append(R"(,"heading":")").append(name(*game.heading())) += '"';
  to.append(new_game ? R"(,"new_game":true)" : R"(,"new_game":false)");
  if (!memory.empty()) to.append(R"(,"memory":)").append(memory.begin(), memory.end());
  to.append("}\n");
}

Answer read_answer(std::string_view line) {
  if (line.find('\0') != std::string_view::npos)
    throw InputError("answered in UTF-16 or binary. Print UTF-8");
  line = without_byte_order_mark(line);
  const std::size_t first = line.find_first_not_of(" \t[");
  if (first < line.size() && line[first] == '{') return read_json(line);
  Answer answer{.options = read_words(line), .is_words = true};
  if (answer.options.empty()) {
    throw InputError(fmt::format(
        "answered {}, not up, down, left or right. Print anything else to standard error", excerpt(line)));
  }
  return answer;
}

std::string changing_part(std::span<const Memory> memories) {
  std::vector<SortedJson> values;
  for (const Memory& memory : memories) values.push_back(SortedJson::parse(memory));
  return "memory" + most_varied_path(values);
}

}  // namespace ouro
