// The language of budgets and invariants: its syntax tree. evaluate.hpp gives it meaning.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "ouro/core/arithmetic.hpp"

namespace ouro {

// Also bounds nesting, and so the depth of every recursion over an expression.
inline constexpr std::size_t kMaxExpressionLength = 2000;
// The numbers, variables and operators that writing out defined names may add.
inline constexpr std::size_t kMaxWrittenOut = 5000;

// A budget may read those up to `to_fruit`.
enum class Variable : std::uint8_t {
  cells,
  length,
  pending,
  empty,
  to_tail,
  to_fruit,
  ordered,
  contiguous,
  tail_reachable,
  can_move,
  unbroken
};
inline constexpr std::array<std::string_view, 11> kVariableNames{
    "cells",   "length",     "pending",        "empty",    "to_tail", "to_fruit",
    "ordered", "contiguous", "tail_reachable", "can_move", "unbroken"};

enum class Operation : std::uint8_t {
  constant,
  variable,
  unknown,
  negate,
  logical_not,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  less,
  less_equal,
  greater,
  greater_equal,
  equal,
  not_equal,
  logical_and,
  logical_or,
  conditional,
  min,
  max
};

struct Expression {
  enum class Role : std::uint8_t { budget, budget_with_unknowns, invariant };

  Operation operation = Operation::constant;
  Integer value = 0;  // of a constant
  Variable variable{};
  std::vector<Expression> operands{};
  std::string text{};  // as typed. Only a whole expression's holds the definitions of the names in it
  std::string name{};  // of an unknown

  // Throws InputError, pointing at the column. An unknown is a name that starts with a capital letter. Names
  // defined in front, as in "a = 1; a + a", are written out, so the tree has none.
  static Expression parse(std::string_view text, Role role);

  bool reads(Variable wanted) const;
  // In order of first appearance.
  std::vector<std::string> unknowns() const;
  // The budget with a number written in place of each unknown. Contract: all of them are given.
  Expression bind(const std::map<std::string, Integer>& values) const;
  // The parts joined by the outermost `&&`s.
  std::vector<Expression> clauses() const;
  // The text of "condition && this".
  std::string preceded_by(std::string_view condition) const;
};

}  // namespace ouro
