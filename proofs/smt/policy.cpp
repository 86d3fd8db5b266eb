#include "ouro/smt/policy.hpp"

#include <map>

namespace ouro {

Policy::Policy(Identity named) : identity(std::move(named)) {
  using Role = Expression::Role;
  static const std::map<std::string_view, BuiltInBudget> budgets{{"zigzag", BuiltInBudget::none},
                                                                 {"shortcut", BuiltInBudget::shortcut},
                                                                 {"whole-gap", BuiltInBudget::whole_gap},
                                                                 {"sturdy", BuiltInBudget::sturdy}};
  const std::string& text = identity.text;
  if (identity.kind == Identity::Kind::budget) {
    kind = Kind::budget;
    expression = Expression::parse(text, Role::budget_with_unknowns);
  } else if (identity.kind == Identity::Kind::allow) {
    kind = Kind::rule;
    expression = Expression::parse(text, Role::move_rule_with_unknowns);
  } else if (identity.kind != Identity::Kind::player) {
    return;
  } else if (budgets.contains(text)) {
    kind = Kind::budget;
    built_in = budgets.at(text);
  } else if (text == "streets") {
    kind = Kind::streets;
  } else if (text == "cautious" || text == "safe" || text == "safe/no-spin" || text == "safe/steer") {
    kind = Kind::rule;
    expression = Expression::parse("next(tail_reachable)", Role::move_rule);
    improvises = true;
    exact = text == "cautious";
    rests_on =
        exact ? "the player's definition: it takes a move that keeps the tail reachable whenever there is one"
              : "the player's code, which Z3 does not read: it chases the fruit only by a first step that "
                "keeps "
                "the tail reachable, and otherwise prefers any such move to every other";
  }
}

}  // namespace ouro
