// What an expression may speak of, in each of its roles.
#pragma once

#include <optional>

#include "ouro/spec/expression/expression.hpp"

namespace ouro {

// Why the variable may not be read, if it may not. `inside` is the nearest `next` or `links` around it.
std::optional<std::string> refusal(Variable variable, Expression::Role role, std::optional<Operation> inside);

struct Misuse {
  std::size_t column;
  std::string problem;
};
std::optional<Misuse> first_misuse(const Expression& expression, Expression::Role role,
                                   std::optional<Operation> inside = std::nullopt);

}  // namespace ouro
