// Any text is an expression or an InputError. An expression's own text means the same again.
#include "ouro/fuzzing/bytes.hpp"
#include "ouro/spec/expression/evaluate.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ouro;
  const auto read = [](Variable variable) { return 7 - 2 * static_cast<Integer>(variable); };
  std::optional<Expression> expression;
  Integer value = 0;
  try {
    expression = Expression::parse(fuzz::as_text(data, size), Expression::Role::invariant);
    value = value_of(*expression, read);
  } catch (const InputError&) {
    return 0;
  }
  require(value == value_of(Expression::parse(expression->text, Expression::Role::invariant), read),
          "an expression's text has its meaning");
  return 0;
}
