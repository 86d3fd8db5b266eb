// Any text is an expression or an InputError. An expression's own text means the same again.
#include "ouro/fuzzing/bytes.hpp"
#include "ouro/spec/expression/evaluate.hpp"

namespace {

struct Reader {
  ouro::Integer operator()(ouro::Variable variable) const {
    return 7 - 2 * static_cast<ouro::Integer>(variable);
  }
  ouro::Integer look(const ouro::Expression& part) const { return ouro::value_of(part.operands[0], *this); }
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ouro;
  const Reader read;
  std::optional<Expression> expression;
  Integer value = 0;
  try {
    expression = Expression::parse(fuzz::as_text(data, size), Expression::Role::move_rule);
    value = value_of(*expression, read);
  } catch (const InputError&) {
    return 0;
  }
  require(value == value_of(Expression::parse(expression->text, Expression::Role::move_rule), read),
          "an expression's text has its meaning");
  const std::string rewritten = expression->standalone().text;
  require(rewritten.size() > kMaxExpressionLength ||
              value == value_of(Expression::parse(rewritten, Expression::Role::move_rule), read),
          "an expression that is written afresh keeps its meaning");
  return 0;
}
