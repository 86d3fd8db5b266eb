#include "ouro/smt/word.hpp"

#include <algorithm>
#include <bit>

#include "ouro/runtime/limits.hpp"
#include "ouro/spec/expression/evaluate.hpp"

namespace ouro::smt {
namespace {

// An end of a range.
Integer bound(__int128 value) {
  if (value < -INT64_MAX || value > INT64_MAX)
    throw Stopped("an expression is too wide for the bit-precise model");
  return static_cast<Integer>(value);
}

}  // namespace

unsigned Word::width(Integer least, Integer most) {
  const auto bits = [](Integer value) {
    return static_cast<unsigned>(std::bit_width(static_cast<std::uint64_t>(value < 0 ? ~value : value)));
  };
  return least < 0 ? 1 + std::max(bits(least), bits(most)) : std::max(1U, bits(most));
}

z3::expr Word::resized(unsigned width) const {
  const unsigned own = Word::width(least_, most_);
  if (width == own) return bits_;
  if (width < own) return bits_.extract(width - 1, 0);
  return least_ < 0 ? z3::sext(bits_, width - own) : z3::zext(bits_, width - own);
}

Word Word::fresh(const std::string& name, Integer most) {
  if (most == 0) return 0;
  const unsigned bits = width(0, most);
  return {Session::context().bv_const(Session::fresh_name(name).c_str(), bits), 0, (Integer{1} << bits) - 1};
}

Word Word::narrowed(Integer most) const {
  return least_ >= 0 && most_ <= most ? *this : Word(resized(width(0, most)), 0, most);
}

Integer Word::value_in(const z3::model& model) const {
  return static_cast<Integer>(model.eval(resized(64), true).get_numeral_uint64());
}

template <class Operation>
Word Word::combine(const Word& a, const Word& b, Integer least, Integer most, const Operation& operation) {
  if (least == most) return least;
  const unsigned bits = width(least, most);
  return {operation(a.resized(bits), b.resized(bits)), least, most};
}

Word operator+(const Word& a, const Word& b) {
  return Word::combine(a, b, bound(__int128{a.least_} + b.least_), bound(__int128{a.most_} + b.most_),
                       std::plus{});
}

Word operator-(const Word& a, const Word& b) {
  return Word::combine(a, b, bound(__int128{a.least_} - b.most_), bound(__int128{a.most_} - b.least_),
                       std::minus{});
}

Word operator*(const Word& a, const Word& b) {
  const auto times = [](Integer x, Integer y) { return bound(__int128{x} * y); };
  const auto [least, most] = std::minmax({times(a.least_, b.least_), times(a.least_, b.most_),
                                          times(a.most_, b.least_), times(a.most_, b.most_)});
  return Word::combine(a, b, least, most, std::multiplies{});
}

Truth operator<(const Word& a, const Word& b) {
  if (a.most_ < b.least_ || a.least_ >= b.most_) return Truth(a.most_ < b.least_);
  const Integer least = std::min(a.least_, b.least_);
  const unsigned bits = Word::width(least, std::max(a.most_, b.most_));
  return Truth(least < 0 ? z3::slt(a.resized(bits), b.resized(bits))
                         : z3::ult(a.resized(bits), b.resized(bits)));
}

Truth operator==(const Word& a, const Word& b) {
  if (a.most_ < b.least_ || b.most_ < a.least_) return Truth(false);
  if (a.is_constant() && b.is_constant()) return Truth(true);
  const unsigned bits = Word::width(std::min(a.least_, b.least_), std::max(a.most_, b.most_));
  return Truth(a.resized(bits) == b.resized(bits));
}

Word select(const Truth& condition, const Word& then, const Word& otherwise) {
  if (condition.is(true) || condition.is(false)) return condition.is(true) ? then : otherwise;
  return Word::combine(then, otherwise, std::min(then.least_, otherwise.least_),
                       std::max(then.most_, otherwise.most_),
                       [&](const z3::expr& a, const z3::expr& b) { return z3::ite(condition.expr(), a, b); });
}

// bvsdiv truncates and bvsrem has the dividend's sign, as we want. Neither result is larger than the
// dividend.
Word Word::divide(const Word& a, const Word& b, bool keep_remainder) {
  if (a.is_constant() && b.is_constant()) {
    const Checked x{a.least_};
    const Checked y{b.least_};
    return (keep_remainder ? remainder(x, y) : quotient(x, y)).value;
  }
  const Integer size = std::max(a.most_, bound(__int128{0} - a.least_));
  const Integer least = a.least_ < 0 || b.least_ < 0 ? -size : 0;
  const unsigned bits = 1 + width(std::min({a.least_, b.least_, Integer{-1}}), std::max(size, b.most_));
  const z3::expr result =
      keep_remainder ? z3::srem(a.resized(bits), b.resized(bits)) : a.resized(bits) / b.resized(bits);
  return select(b == 0, 0, Word(result.extract(width(least, size) - 1, 0), least, size));
}

Word quotient(const Word& a, const Word& b) { return Word::divide(a, b, false); }
Word remainder(const Word& a, const Word& b) { return Word::divide(a, b, true); }

}  // namespace ouro::smt
