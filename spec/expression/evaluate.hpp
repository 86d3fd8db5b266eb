// The meaning of an expression, written once for machine integers and for Z3's terms.
#pragma once

#include <type_traits>

#include "ouro/core/contract.hpp"
#include "ouro/core/players/budgets.hpp"
#include "ouro/spec/expression/expression.hpp"

namespace ouro {

// A mathematical integer, as far as 64 bits reach: beyond them it throws instead of wrapping.
struct Checked {
  Integer value;
  auto operator<=>(const Checked&) const = default;

  [[noreturn]] static void overflow() { throw InputError("an expression overflows 64-bit integers"); }

  friend Checked operator+(Checked a, Checked b) {
    if (__builtin_add_overflow(a.value, b.value, &a.value)) overflow();
    return a;
  }
  friend Checked operator-(Checked a, Checked b) {
    if (__builtin_sub_overflow(a.value, b.value, &a.value)) overflow();
    return a;
  }
  friend Checked operator*(Checked a, Checked b) {
    if (__builtin_mul_overflow(a.value, b.value, &a.value)) overflow();
    return a;
  }
  friend Checked quotient(Checked a, Checked b) {
    return b.value == -1 ? Checked{0} - a : Checked{ouro::quotient(a.value, b.value)};
  }
  // Has the sign of a, and x % 0 is 0.
  friend Checked remainder(Checked a, Checked b) {
    return {b.value == 0 || b.value == -1 ? 0 : a.value % b.value};
  }
  friend Checked select(bool condition, Checked then, Checked otherwise) {
    return condition ? then : otherwise;
  }
};

// `world.constant(Integer)` and `world.variable(Variable)` give values of one integer type, which has the
// operations of Checked. So does `world.look(Expression)`, for a whole `next(...)` or `links(...)`; a world
// for budgets needs none. Contract: the expression has no unknowns.
template <class World>
auto evaluate(const Expression& expression, const World& world) -> decltype(world.constant(0)) {
  using Int = decltype(world.constant(0));
  const auto operand = [&](std::size_t i) -> Int {
    const Expression& inner = expression.operands[i];
    if (inner.operation == Operation::constant) return world.constant(inner.value);
    if (inner.operation == Operation::variable) return world.variable(inner.variable);
    return evaluate(inner, world);
  };
  const auto zero = [&] { return world.constant(0); };
  const auto one = [&] { return world.constant(1); };
  const auto number = [&](const auto& truth) -> Int { return select(truth, one(), zero()); };
  const auto second_is_true = [&] { return number(operand(1) != zero()); };
  // A branch that is not taken must not overflow, so machine integers leave it alone.
  const auto branch = [&](const auto& then, const auto& otherwise) -> Int {
    const auto condition = operand(0) != zero();
    if constexpr (std::is_same_v<decltype(condition), const bool>) {
      return condition ? then() : otherwise();
    } else {
      return select(condition, then(), otherwise());
    }
  };

  switch (expression.operation) {
    case Operation::constant: return world.constant(expression.value);
    case Operation::variable: return world.variable(expression.variable);
    case Operation::negate: return zero() - operand(0);
    case Operation::logical_not: return number(operand(0) == zero());
    case Operation::add: return operand(0) + operand(1);
    case Operation::subtract: return operand(0) - operand(1);
    case Operation::multiply: return operand(0) * operand(1);
    case Operation::divide: return quotient(operand(0), operand(1));
    case Operation::remainder: return remainder(operand(0), operand(1));
    case Operation::less: return number(operand(0) < operand(1));
    case Operation::less_equal: return number(operand(0) <= operand(1));
    case Operation::greater: return number(operand(0) > operand(1));
    case Operation::greater_equal: return number(operand(0) >= operand(1));
    case Operation::equal: return number(operand(0) == operand(1));
    case Operation::not_equal: return number(operand(0) != operand(1));
    case Operation::logical_and: return branch(second_is_true, zero);
    case Operation::logical_or: return branch(one, second_is_true);
    case Operation::conditional: return branch([&] { return operand(1); }, [&] { return operand(2); });
    case Operation::min: return least(operand(0), operand(1));
    case Operation::max: {
      const Int a = operand(0);
      const Int b = operand(1);
      return select(a < b, b, a);
    }
    case Operation::next:
    case Operation::links:
      if constexpr (requires { world.look(expression); }) return world.look(expression);
      break;
    case Operation::unknown: break;
  }
  throw std::logic_error("every part of an expression has a value where it is evaluated");
}

// Contract: the variable is one that a budget may read.
template <class Int>
Int read_gauge(const Gauges<Int>& gauges, Variable variable) {
  switch (variable) {
    case Variable::cells: return gauges.cells;
    case Variable::length: return gauges.length;
    case Variable::pending: return gauges.pending;
    case Variable::empty: return gauges.empty();
    case Variable::to_tail: return gauges.to_tail;
    case Variable::to_fruit: return gauges.to_fruit;
    default: throw std::logic_error("a budget reads gauges only");
  }
}

template <class Read>
concept Looks = requires(const Read& read, const Expression& part) { read.look(part); };

template <class Read>
struct MachineWorld {
  const Read& read;
  static Checked constant(Integer value) { return {value}; }
  Checked variable(Variable which) const { return {read(which)}; }
  Checked look(const Expression& part) const
    requires Looks<Read>
  {
    return {read.look(part)};
  }
};

// The value in machine integers, where `read(Variable)` gives each variable.
template <class Read>
Integer value_of(const Expression& expression, const Read& read) {
  return evaluate(expression, MachineWorld<Read>{read}).value;
}

inline Budget as_budget(Expression expression) {
  return [budget = std::move(expression)](const Gauges<Integer>& gauges) {
    return value_of(budget, [&](Variable variable) { return read_gauge(gauges, variable); });
  };
}

}  // namespace ouro
