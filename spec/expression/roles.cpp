#include "ouro/spec/expression/roles.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ouro {
namespace {

using Role = Expression::Role;

bool is_budget(Role role) { return role == Role::budget || role == Role::budget_with_unknowns; }
bool is_move_rule(Role role) { return role == Role::move_rule || role == Role::move_rule_with_unknowns; }

}  // namespace

std::optional<std::string> refusal(Variable variable, Role role, std::optional<Operation> inside) {
  const auto among = [&](const auto& list) { return std::ranges::count(list, variable) > 0; };
  const auto since = [&](const char* why) {
    return fmt::format(fmt::runtime(why), kVariableNames[static_cast<int>(variable)]);
  };
  const bool of_move = static_cast<std::size_t>(variable) >= kPositionVariables;
  if (inside == Operation::links) {
    if (among(kLinkVariables) || among(kSizeVariables)) return std::nullopt;
    return since("links(...) may read x, y, dx, dy, width, height and cells, but not '{}'");
  }
  if (inside && among(kFruitVariables))
    return since("next(...) may not read '{}': after a meal, the fruit is not known");
  if (inside && of_move) return since("next(...) may not read '{}': the move after this one is not known");
  if (role == Role::boards && !among(kSizeVariables))
    return since("boards are chosen by width, height and cells, and not by '{}'");
  if (of_move && !is_move_rule(role)) return since("only a move rule, or links(...), may read '{}'");
  if (is_budget(role) && variable > Variable::to_fruit)
    return since("only an invariant or a move rule may read '{}'");
  return std::nullopt;
}

std::optional<Misuse> first_misuse(const Expression& expression, Role role, std::optional<Operation> inside) {
  std::optional<std::string> problem;
  if (expression.operation == Operation::variable) problem = refusal(expression.variable, role, inside);
  if (expression.operation == Operation::next) {
    if (inside) problem = "next(...) cannot stand inside next(...) or links(...)";
    if (!is_move_rule(role)) problem = "only a move rule may use next(...)";
    inside = Operation::next;
  }
  if (expression.operation == Operation::links) {
    if (inside == Operation::links) problem = "links(...) cannot stand inside links(...)";
    if (is_budget(role) || role == Role::boards)
      problem = "only an invariant or a move rule may use links(...)";
    inside = Operation::links;
  }
  if (problem) return Misuse{expression.column, *problem};
  for (const Expression& operand : expression.operands) {
    if (auto misuse = first_misuse(operand, role, inside)) return misuse;
  }
  return std::nullopt;
}

}  // namespace ouro
