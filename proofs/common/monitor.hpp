// Judges a claim on a live game, quickly. spec/claims.hpp says what it must answer.
#pragma once

#include "ouro/common/compiled.hpp"
#include "ouro/common/question.hpp"

namespace ouro {

class Monitor {
 public:
  // The question must outlive the monitor.
  explicit Monitor(const Question& question);

  // Whether this unfinished position meets the claim's condition.
  bool holds(const Game& game) const { return !condition_ || condition_->at(game) != 0; }
  // Whether asking for this move breaks the claim, the limits on moves aside.
  bool forbids(const Game& game, Direction move) const {
    const Direction made = game.steered(move);
    if (!game.is_legal(made)) return claim_.forbids_death();
    if (rule_ && rule_->of(game, made) == 0) return true;
    return claim_.forbids_skipping() && passes_fruit(game, game.target(made));
  }

 private:
  bool passes_fruit(const Game& game, Cell target) const;

  const Claim& claim_;
  const std::optional<Tour>& tour_;
  std::optional<CompiledExpression> condition_;
  std::optional<CompiledExpression> rule_;
};

}  // namespace ouro
