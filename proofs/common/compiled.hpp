// An expression made ready to be asked of a live game many times. spec/claims.hpp says what it must answer.
#pragma once

#include "ouro/core/game.hpp"
#include "ouro/core/tour.hpp"
#include "ouro/spec/expression/expression.hpp"

namespace ouro {

// One thread uses one. Both questions throw InputError if a value overflows.
class CompiledExpression {
 public:
  // What a part of the expression is asked about.
  struct Scene;
  using Code = std::function<Integer(const Scene&)>;

  CompiledExpression(const Expression&, const Board&, std::optional<Tour>&&) = delete;
  // The tour may be absent unless a variable needs it, and must outlive this. Contract: there are no
  // unknowns.
  CompiledExpression(const Expression& expression, const Board& board, const std::optional<Tour>& tour);

  // Contract: it is no move rule.
  Integer at(const Game& game) const;
  // Contract: the move is legal.
  Integer of(const Game& game, Direction move) const;

 private:
  Code code_;
};

}  // namespace ouro
