// An integer of known range, as a bit-vector just wide enough for it. So it never wraps, and means the same
// as a mathematical integer.
#pragma once

#include "ouro/smt/terms.hpp"

namespace ouro::smt {

// Throws Stopped when a range passes 64 bits, since no game need reach such a value.
class Word : Comparable<Word> {
 public:
  Word(Integer value) : Word(Session::context().bv_val(value, width(value, value)), value, value) {}
  // Any number from 0 to at least `most`. The caller says which are allowed.
  static Word fresh(const std::string& name, Integer most);

  // Sheds the slack that a range gathers over many steps. Contract: the value is from 0 to `most`.
  Word narrowed(Integer most) const;
  Integer value_in(const z3::model& model) const;

  friend Word operator+(const Word& a, const Word& b);
  friend Word operator-(const Word& a, const Word& b);
  friend Word operator*(const Word& a, const Word& b);
  friend Truth operator<(const Word& a, const Word& b);
  friend Truth operator==(const Word& a, const Word& b);
  friend Word select(const Truth& condition, const Word& then, const Word& otherwise);
  friend Word quotient(const Word& a, const Word& b);
  friend Word remainder(const Word& a, const Word& b);

 private:
  // Two's complement if `least` is negative, else unsigned.
  Word(z3::expr bits, Integer least, Integer most) : bits_(std::move(bits)), least_(least), most_(most) {}
  static unsigned width(Integer least, Integer most);
  // Exact if the value fits, and otherwise right modulo 2^width.
  z3::expr resized(unsigned width) const;
  bool is_constant() const { return least_ == most_; }
  // Applies an operation that is right modulo any power of two, and whose result lies in the range.
  template <class Operation>
  static Word combine(const Word& a, const Word& b, Integer least, Integer most, const Operation& operation);
  static Word divide(const Word& a, const Word& b, bool keep_remainder);

  Term bits_;
  Integer least_;
  Integer most_;
};

}  // namespace ouro::smt
