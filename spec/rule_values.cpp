#include "ouro/spec/rule_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "ouro/core/contract.hpp"
#include "ouro/spec/expression/evaluate.hpp"
#include "ouro/spec/tour_graph.hpp"

namespace ouro {
namespace {

std::vector<std::string_view> words_of_layout(std::string_view text) {
  constexpr std::string_view kBetween = " \t\r\n,;:()[]";
  std::vector<std::string_view> words;
  for (std::size_t at = text.find_first_not_of(kBetween); at < text.size();
       at = text.find_first_not_of(kBetween, at)) {
    words.push_back(text.substr(at, text.find_first_of(kBetween, at) - at));
    at += words.back().size();
  }
  return words;
}

std::vector<Point> in_a_row(Integer length, Direction facing) {
  const Point back = kSnakeSteps[number(opposite(facing))];
  std::vector<Point> cells(length);
  for (int i = 0; i < length; ++i) cells[i] = {i * back.x, i * back.y};
  return cells;
}

// Of a layout that can be written as a length.
std::optional<Direction> facing_of(const Layout& layout) {
  for (const Direction facing : {Direction::right, Direction::left, Direction::up, Direction::down}) {
    if (layout.anchor != Layout::Anchor::corner && layout.cells == in_a_row(std::ssize(layout.cells), facing))
      return facing;
  }
  return std::nullopt;
}

}  // namespace

bool spells(std::string_view text, std::string_view word) {
  return std::ranges::equal(text, word,
                            [](unsigned char typed, char letter) { return std::tolower(typed) == letter; });
}

std::size_t read_name(std::string_view text, std::span<const std::string_view> names) {
  const auto found = std::ranges::find_if(names, [&](std::string_view name) { return spells(text, name); });
  if (found == names.end())
    throw InputError(fmt::format("takes one of {}, not '{:.60}'", fmt::join(names, ", "), text));
  return found - names.begin();
}

Integer read_number(std::string_view text, Integer least, Integer most) {
  Integer value = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  if (error != std::errc{} || stop != end || value < least || value > most)
    throw InputError(fmt::format("takes a whole number from {} to {}, not '{:.60}'", least, most, text));
  return value;
}

MoveLimit read_move_limit(std::string_view text) {
  if (spells(text, "none")) return {};
  Expression expression;
  try {
    expression = Expression::parse(text, Expression::Role::invariant);
  } catch (const InputError& error) {
    throw InputError(fmt::format("takes a number or an expression of cells and length; {}", error.what()));
  }
  for (std::size_t i = 0; i < kVariableNames.size(); ++i) {
    const auto variable = static_cast<Variable>(i);
    if (variable != Variable::cells && variable != Variable::length && expression.reads(variable))
      throw InputError(fmt::format("may use only cells and length, not {}", kVariableNames[i]));
  }
  if (expression.uses(Operation::links)) throw InputError("may use only cells and length, not links");
  const MoveLimit limit(expression.text, [expression](Integer cells, Integer length) {
    return value_of(expression,
                    [&](Variable variable) { return variable == Variable::cells ? cells : length; });
  });
  if (!expression.reads(Variable::cells) && !expression.reads(Variable::length) && limit.at(0, 0) < 1)
    throw InputError("must be at least 1; for no limit, leave it out or write none");
  return limit;
}

std::string write_move_limit(const MoveLimit& limit) { return std::string(limit.text()); }

Layout read_layout(std::string_view text) try {
  if (spells(text, "none")) return {};
  const std::vector<std::string_view> all = words_of_layout(text);
  std::span words(all);
  Layout layout;
  if (!words.empty() && std::isalpha(static_cast<unsigned char>(words[0][0])) != 0) {
    const bool anywhere =
        read_name(words[0], std::array<std::string_view, 3>{"anywhere", "centre", "center"}) == 0;
    layout.anchor = anywhere ? Layout::Anchor::anywhere : Layout::Anchor::centre;
    words = words.subspan(1);
    const bool faces =
        !anywhere && words.size() == 2 && std::isalpha(static_cast<unsigned char>(words[1][0])) != 0;
    if (words.size() == 1 || faces) {
      layout.cells = in_a_row(read_number(words[0], 1, 1024),
                              faces ? kDirections[read_name(words[1], kDirectionNames)] : Direction::right);
      return layout;
    }
  }
  if (words.empty() || words.size() % 2 == 1) throw InputError("");
  const auto coordinate = [&](std::size_t i) {
    return static_cast<int>(read_number(words[i], -kMaxArea, kMaxArea));
  };
  for (std::size_t i = 0; i < words.size(); i += 2)
    layout.cells.push_back({coordinate(i), coordinate(i + 1)});
  return layout;
} catch (const InputError&) {
  throw InputError(fmt::format(
      "takes the body's cells head first, as in '3,0 2,0 1,0', or 'centre 3', 'centre 3 up' or 'anywhere 3' "
      "with up to 1024 cells; not '{:.60}'",
      text));
}

std::string write_layout(const Layout& layout) {
  if (layout.cells.empty()) return "none";
  std::vector<std::string> words;
  if (layout.anchor != Layout::Anchor::corner)
    words.emplace_back(layout.anchor == Layout::Anchor::centre ? "centre" : "anywhere");
  if (const std::optional<Direction> facing = facing_of(layout)) {
    words.push_back(std::to_string(layout.cells.size()));
    if (facing != Direction::right && layout.anchor == Layout::Anchor::centre)
      words.emplace_back(name(*facing));
  } else {
    for (const Point cell : layout.cells) words.push_back(fmt::format("{},{}", cell.x, cell.y));
  }
  return fmt::format("{}", fmt::join(words, " "));
}

std::string describe_layout(const Layout& layout) {
  const bool central = layout.anchor == Layout::Anchor::centre;
  if (const std::optional<Direction> facing = facing_of(layout)) {
    if (layout.cells.size() == 1) return central ? "as one cell in the centre" : "as one cell anywhere";
    return fmt::format(
        "laid out as {} cells in a row {}", layout.cells.size(),
        central ? fmt::format("facing {} with the head in the centre", name(*facing)) : "anywhere");
  }
  std::string text = layout.cells.size() == 1 ? "as one cell at" : "laid out as";
  for (const Point cell : layout.cells) text += ' ' + to_string(cell);
  if (layout.anchor == Layout::Anchor::corner) return text;
  return text + (central ? " from the centre" : " from any cell and turned any way");
}

}  // namespace ouro
