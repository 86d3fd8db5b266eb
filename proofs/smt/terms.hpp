// Z3's Booleans and integers, with the operations of core/arithmetic.hpp and spec/evaluate.hpp.
#pragma once

#include <z3++.h>

#include <optional>

#include "ouro/core/arithmetic.hpp"

namespace ouro::smt {

// Terms belong to the innermost Session of their thread, and must not outlive it.
class Session {
 public:
  Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  static z3::context& context();
  // Unlike any other of the session.
  static std::string fresh_name(const std::string& stem);

 private:
  z3::context context_;
  Session* outer_;
  int names_ = 0;
};

// A z3::expr that is copied where it would be moved. In Z3 4.8.12 a move onto a term leaks it, and a context
// that holds deep leaked terms is very slow to end, past any limit.
class Term : public z3::expr {
 public:
  explicit Term(z3::expr term) : z3::expr(std::move(term)) {}
  Term(const Term&) = default;
  Term& operator=(const Term&) = default;
  ~Term() = default;
};

// A z3::expr converts to bool silently, so `if (term)` would compile and lie. This does not.
class Truth {
 public:
  explicit Truth(bool value) : expr_(Session::context().bool_val(value)) {}
  explicit Truth(z3::expr expr) : expr_(std::move(expr)) {}
  static Truth fresh(const std::string& name);

  const z3::expr& expr() const { return expr_; }
  bool is(bool value) const { return z3::eq(expr_, expr_.ctx().bool_val(value)); }

  friend Truth operator!(const Truth& a);
  friend Truth operator&&(const Truth& a, const Truth& b);
  friend Truth operator||(const Truth& a, const Truth& b);

 private:
  Term expr_;
};

inline Truth implies(const Truth& a, const Truth& b) { return !a || b; }

// The other comparisons, from < and ==.
template <class Int>
class Comparable {
  Comparable() = default;
  friend Int;
  friend Truth operator>(const Int& a, const Int& b) { return b < a; }
  friend Truth operator<=(const Int& a, const Int& b) { return !(b < a); }
  friend Truth operator>=(const Int& a, const Int& b) { return !(a < b); }
  friend Truth operator!=(const Int& a, const Int& b) { return !(a == b); }
};

// A mathematical integer.
class Number : Comparable<Number> {
 public:
  Number(Integer value) : expr_(Session::context().int_val(value)) {}
  explicit Number(z3::expr expr) : expr_(std::move(expr)) {}
  static Number fresh(const std::string& name);

  const z3::expr& expr() const { return expr_; }

  friend Number operator+(const Number& a, const Number& b) { return Number(a.expr_ + b.expr_); }
  friend Number operator-(const Number& a, const Number& b) { return Number(a.expr_ - b.expr_); }
  friend Number operator*(const Number& a, const Number& b) { return Number(a.expr_ * b.expr_); }
  friend Truth operator<(const Number& a, const Number& b) { return Truth(a.expr_ < b.expr_); }
  friend Truth operator==(const Number& a, const Number& b) { return Truth(a.expr_ == b.expr_); }
  friend Number select(const Truth& condition, const Number& then, const Number& otherwise);
  friend Number quotient(const Number& a, const Number& b);
  friend Number remainder(const Number& a, const Number& b);

 private:
  Term expr_;
};

inline Truth is_odd(const Number& number) { return Truth(z3::mod(number.expr(), 2) == 1); }

// low <= value < high
template <class Int>
Truth within(const std::type_identity_t<Int>& low, const Int& value, const std::type_identity_t<Int>& high) {
  return low <= value && value < high;
}

// A function from integers to integers, about which nothing is known.
class Function {
 public:
  Function(const std::string& name, unsigned arity);
  Number operator()(const Number& a) const { return Number(declaration_(a.expr())); }
  Number operator()(const Number& a, const Number& b) const {
    return Number(declaration_(a.expr(), b.expr()));
  }

 private:
  z3::func_decl declaration_;
};

}  // namespace ouro::smt
