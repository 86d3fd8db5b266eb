// The language of budgets, invariants and move rules: its syntax tree. evaluate.hpp gives it meaning.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ouro/core/arithmetic.hpp"

namespace ouro {

// Also bounds nesting, and so the depth of every recursion over an expression.
inline constexpr std::size_t kMaxExpressionLength = 2000;
// The numbers, variables and operators that writing out defined names may add.
inline constexpr std::size_t kMaxWrittenOut = 5000;

// A budget may read those up to `to_fruit`, an invariant those up to `fruit_y`, and a move rule all.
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
  unbroken,
  width,
  height,
  x,
  y,
  tail_x,
  tail_y,
  fruit_x,
  fruit_y,
  dx,
  dy,
  jump,
  eats
};
inline constexpr std::array<std::string_view, 23> kVariableNames{
    "cells",          "length",   "pending",  "empty", "to_tail", "to_fruit", "ordered", "contiguous",
    "tail_reachable", "can_move", "unbroken", "width", "height",  "x",        "y",       "tail_x",
    "tail_y",         "fruit_x",  "fruit_y",  "dx",    "dy",      "jump",     "eats"};
// How many of them, from the first, are about a position and not about a move.
inline constexpr std::size_t kPositionVariables = static_cast<std::size_t>(Variable::dx);

inline constexpr std::array kTourVariables{Variable::to_tail,    Variable::to_fruit, Variable::ordered,
                                           Variable::contiguous, Variable::unbroken, Variable::jump};
inline constexpr std::array kFruitVariables{Variable::to_fruit, Variable::fruit_x, Variable::fruit_y,
                                            Variable::eats};
// These tell where on the board something is, or which way it goes.
inline constexpr std::array kPlaceVariables{Variable::x,      Variable::y,       Variable::tail_x,
                                            Variable::tail_y, Variable::fruit_x, Variable::fruit_y,
                                            Variable::dx,     Variable::dy};
inline constexpr std::array kSizeVariables{Variable::cells, Variable::width, Variable::height};
// What `links` may read beside those.
inline constexpr std::array kLinkVariables{Variable::x, Variable::y, Variable::dx, Variable::dy};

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
  max,
  next,  // the operand's value after the move
  links  // the operand holds of each step along the body
};

constexpr bool is_comparison(Operation operation) {
  return operation >= Operation::less && operation <= Operation::not_equal;
}

struct Expression {
  enum class Role : std::uint8_t {
    budget,
    budget_with_unknowns,
    invariant,
    move_rule,
    move_rule_with_unknowns,
    boards
  };

  Operation operation = Operation::constant;
  Integer value = 0;  // of a constant
  Variable variable{};
  std::vector<Expression> operands{};
  std::string text{};      // as typed. Only a whole expression's holds the definitions of the names in it
  std::string name{};      // of an unknown
  std::size_t column = 0;  // of the text, from 0

  // Throws InputError, pointing at the column. An unknown is a name that starts with a capital letter. Names
  // defined in front, as in "a = 1; a + a", are written out, so the tree has none.
  static Expression parse(std::string_view text, Role role);

  // `parse` refuses what C reads one way and people another, such as "1 < x < 3". A file may hold it, with
  // C's meaning, and this adds the brackets that say so.
  static std::string with_brackets(std::string_view text, Role role);
  // Its text is written afresh, with no more brackets than it needs.
  static Expression of(Operation operation, std::vector<Expression> operands);
  // The same, for a part of an expression, whose text may use names that only the whole defines.
  Expression standalone() const;

  bool reads(Variable wanted) const;
  bool reads_any(std::span<const Variable> wanted) const;
  bool uses(Operation wanted) const;
  // It may tell where on the board something is, or which way it goes.
  bool speaks_of_places() const { return reads_any(kPlaceVariables) || uses(Operation::links); }
  // It multiplies and divides by constants only.
  bool is_linear() const;
  // In order of first appearance.
  std::vector<std::string> unknowns() const;
  // The budget or move rule with a number written in place of each unknown. Contract: all of them are given.
  Expression bind(const std::map<std::string, Integer>& values) const;
  // The parts joined by the outermost `&&`s.
  std::vector<Expression> clauses() const;
};

}  // namespace ouro
