// The player that may make any legal move that a rule allows. With no such move it resigns.
#pragma once

#include "ouro/common/compiled.hpp"
#include "ouro/core/players/player.hpp"

namespace ouro {

class RulePlayer final : public Player {
 public:
  RulePlayer(const Expression& rule, const Board& board, std::optional<Tour> tour)
      : tour_(std::move(tour)), rule_(rule, board, tour_) {}

  Choices choose(const Game& game, Memory& /*memory*/) override {
    Choices allowed;
    for (const Direction move : game.legal_moves()) {
      if (rule_.of(game, move) != 0) allowed.add(move);
    }
    return allowed;
  }

 private:
  std::optional<Tour> tour_;
  CompiledExpression rule_;
};

}  // namespace ouro
