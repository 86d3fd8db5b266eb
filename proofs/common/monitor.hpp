// Judges a claim on a live game, quickly. spec/claims.hpp says what it must answer.
#pragma once

#include "ouro/common/question.hpp"
#include "ouro/core/players/flood.hpp"

namespace ouro {

class Monitor {
 public:
  // The question must outlive the monitor.
  explicit Monitor(const Question& question);

  // Whether this unfinished position meets the claim's condition.
  bool holds(const Game& game) { return !claim_.condition() || meets(game, *claim_.condition()); }
  // Whether asking for this move breaks the claim, the limits on moves aside.
  bool forbids(const Game& game, Direction move) const {
    const Direction made = game.steered(move);
    if (!game.is_legal(made)) return claim_.forbids_death();
    return claim_.forbids_skipping() && passes_fruit(game, game.target(made));
  }

  Integer read(const Game& game, Variable variable);

 private:
  bool meets(const Game& game, const Expression& condition);
  bool passes_fruit(const Game& game, Cell target) const;
  bool ordered(const Game& game) const;
  int unbroken(const Game& game) const;

  const Claim& claim_;
  const std::optional<Tour>& tour_;
  std::unique_ptr<Flood> flood_;
};

}  // namespace ouro
