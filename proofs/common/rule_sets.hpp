// The rule sets that real games most often have in place of the defaults.
#pragma once

#include <set>

#include "ouro/core/tour.hpp"
#include "ouro/spec/rule_fields.hpp"

namespace ouro {

// Every mix of: either tail, late growth or not, growth 1 or 2, and a start of one cell, of one cell that
// grows to three, or of three cells laid out. `base` comes first, and those that differ least come next.
// Rules in `fixed` stay as they are in `base`.
std::vector<Rules> common_rule_sets(const Rules& base, const std::set<Rule>& fixed,
                                    const Layout& three_cells);

// Along the tour if there is one, since a tour player may fairly count on that; and else along the top row.
// Empty if that does not fit.
Layout first_three_cells(const Board& board, const std::optional<Tour>& tour);

// The options that turn `base` into `rules`.
std::vector<std::string> differences(const Rules& base, const Rules& rules);

}  // namespace ouro
