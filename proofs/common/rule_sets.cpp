#include "ouro/common/rule_sets.hpp"

#include <algorithm>

#include "ouro/spec/reference.hpp"

namespace ouro {

std::vector<Rules> common_rule_sets(const Rules& base, const std::set<Rule>& fixed,
                                    const Layout& three_cells) {
  const Rules other{
      .tail = Tail::solid, .growth = 2, .start_length = 3, .late_growth = true, .snake = three_cells};
  std::vector<Rules> sets{base};
  const auto vary = [&](std::initializer_list<Rule> alternatives) {
    if (std::ranges::any_of(alternatives, [&](Rule rule) { return fixed.contains(rule); })) return;
    const std::size_t known = sets.size();
    for (const Rule rule : alternatives) {
      for (std::size_t i = 0; i < known && !field_of(rule).is_default(other); ++i)
        field_of(rule).copy(sets.emplace_back(Rules(sets[i])), other);
    }
  };
  vary({Rule::tail});
  vary({Rule::late_growth});
  vary({Rule::growth});
  vary({Rule::start_length, Rule::snake});
  std::ranges::stable_sort(sets, {}, [&](const Rules& rules) { return differences(base, rules).size(); });
  return sets;
}

Layout first_three_cells(const Board& board, const std::optional<Tour>& tour) {
  if (board.cells() <= 3 || (!tour && board.width() < 3)) return {};
  Position snake{};
  Layout layout;
  for (const int i : {2, 1, 0}) {
    snake.body.push_back(tour ? tour->at(i) : board.cell({i, 0}));
    layout.cells.push_back(board.point(snake.body.back()));
  }
  return reference::flaw(board, snake) ? Layout{} : layout;
}

std::vector<std::string> differences(const Rules& base, const Rules& rules) {
  std::vector<std::string> options;
  for (const RuleField& field : rule_fields()) {
    if (field.get(base) != field.get(rules)) options.push_back(field.as_option(rules));
  }
  return options;
}

}  // namespace ouro
