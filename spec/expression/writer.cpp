// Writes a tree as text that parses back to it.
#include <fmt/format.h>

#include "ouro/spec/expression/expression.hpp"

namespace ouro {
namespace {

// From the loosest to the tightest.
enum class Binding : std::uint8_t { choice, either, both, comparison, sum, product, sign, whole };

struct Spelling {
  Binding binding;
  const char* sign = "";
};

Spelling spelling_of(Operation operation) {
  switch (operation) {
    case Operation::negate: return {Binding::sign, "-"};
    case Operation::logical_not: return {Binding::sign, "!"};
    case Operation::add: return {Binding::sum, "+"};
    case Operation::subtract: return {Binding::sum, "-"};
    case Operation::multiply: return {Binding::product, "*"};
    case Operation::divide: return {Binding::product, "/"};
    case Operation::remainder: return {Binding::product, "%"};
    case Operation::less: return {Binding::comparison, "<"};
    case Operation::less_equal: return {Binding::comparison, "<="};
    case Operation::greater: return {Binding::comparison, ">"};
    case Operation::greater_equal: return {Binding::comparison, ">="};
    case Operation::equal: return {Binding::comparison, "=="};
    case Operation::not_equal: return {Binding::comparison, "!="};
    case Operation::logical_and: return {Binding::both, "&&"};
    case Operation::logical_or: return {Binding::either, "||"};
    case Operation::conditional: return {Binding::choice};
    case Operation::min: return {Binding::whole, "min"};
    case Operation::max: return {Binding::whole, "max"};
    case Operation::next: return {Binding::whole, "next"};
    case Operation::links: return {Binding::whole, "links"};
    default: return {Binding::whole};
  }
}

bool needs_brackets(const Expression& parent, std::size_t i) {
  const Operation operation = parent.operands[i].operation;
  const Binding outer = spelling_of(parent.operation).binding;
  const Binding inner = spelling_of(operation).binding;
  if (outer == Binding::whole) return false;
  if (outer == Binding::comparison) return inner <= outer || (i == 0 && operation == Operation::logical_not);
  const bool joins = outer == Binding::either || outer == Binding::both;
  if (joins && i == 0 && inner == Binding::comparison)
    return parent.operands[1].operation == Operation::constant;
  return inner < outer || (inner == outer && (i > 0 || outer == Binding::choice));
}

// Contract: its operands are written already.
std::string written(const Expression& node) {
  if (node.operation == Operation::constant) return std::to_string(node.value);
  if (node.operation == Operation::variable)
    return std::string(kVariableNames[static_cast<int>(node.variable)]);
  if (node.operation == Operation::unknown) return node.name;
  std::vector<std::string> parts;
  parts.reserve(node.operands.size());
  for (std::size_t i = 0; i < node.operands.size(); ++i)
    parts.push_back(needs_brackets(node, i) ? '(' + node.operands[i].text + ')' : node.operands[i].text);
  const auto [binding, sign] = spelling_of(node.operation);
  if (binding == Binding::whole) return fmt::format("{}({})", sign, fmt::join(parts, ", "));
  if (binding == Binding::sign) return sign + parts[0];
  if (binding == Binding::choice) return fmt::format("{} ? {} : {}", parts[0], parts[1], parts[2]);
  return fmt::format("{} {} {}", parts[0], sign, parts[1]);
}

void rewrite(Expression& node) {
  for (Expression& operand : node.operands) rewrite(operand);
  node.text = written(node);
}

}  // namespace

Expression Expression::of(Operation operation, std::vector<Expression> operands) {
  Expression node{.operation = operation, .operands = std::move(operands)};
  rewrite(node);
  return node;
}

Expression Expression::standalone() const {
  Expression copy = *this;
  rewrite(copy);
  return copy;
}

}  // namespace ouro
