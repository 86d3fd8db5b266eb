#include "ouro/spec/expression/expression.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ouro {

bool Expression::reads(Variable wanted) const {
  return (operation == Operation::variable && variable == wanted) ||
         std::ranges::any_of(operands, [&](const Expression& operand) { return operand.reads(wanted); });
}

bool Expression::reads_any(std::span<const Variable> wanted) const {
  return std::ranges::any_of(wanted, [this](Variable one) { return reads(one); });
}

bool Expression::uses(Operation wanted) const {
  return operation == wanted ||
         std::ranges::any_of(operands, [&](const Expression& operand) { return operand.uses(wanted); });
}

bool Expression::is_linear() const {
  const auto varies = [&](std::size_t i) { return operands[i].uses(Operation::variable); };
  if (operation == Operation::multiply && varies(0) && varies(1)) return false;
  if ((operation == Operation::divide || operation == Operation::remainder) && varies(1)) return false;
  return std::ranges::all_of(operands, &Expression::is_linear);
}

std::vector<std::string> Expression::unknowns() const {
  if (operation == Operation::unknown) return {name};
  std::vector<std::string> names;
  for (const Expression& operand : operands) {
    for (const std::string& found : operand.unknowns()) {
      if (std::ranges::count(names, found) == 0) names.push_back(found);
    }
  }
  return names;
}

Expression Expression::bind(const std::map<std::string, Integer>& values) const {
  // Through the text, so that the result can be printed, stored and typed again.
  const auto in_name = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; };
  std::string bound;
  for (auto at = text.begin(); at != text.end();) {
    const auto end = std::max(std::find_if_not(at, text.end(), in_name), at + 1);
    const std::string token(at, end);
    const auto found = values.find(token);
    if (found == values.end()) {
      bound += token;
    } else {
      bound += found->second < 0 ? fmt::format("({})", found->second) : std::to_string(found->second);
    }
    at = end;
  }
  return parse(bound, Role::move_rule);  // which may read all that a budget may
}

std::vector<Expression> Expression::clauses() const {
  if (operation != Operation::logical_and) return {*this};
  std::vector<Expression> all = operands[0].clauses();
  for (Expression& clause : operands[1].clauses()) all.push_back(std::move(clause));
  return all;
}

}  // namespace ouro
