// Follows a tour, and cuts it short as far as a budget allows.
#pragma once

#include "ouro/core/players/budgets.hpp"
#include "ouro/core/players/player.hpp"
#include "ouro/core/tour.hpp"

namespace ouro {

[[gnu::always_inline]] inline Gauges<Integer> read_gauges(const Game& game, const Tour& tour) {
  return {game.board().cells(), game.length(), game.pending(), tour.ahead(game.head(), game.tail()),
          tour.ahead(game.head(), game.fruit())};
}

class TourPlayer final : public Player {
 public:
  struct Cut {
    int jump = 0;
    Cell to;
  };

  TourPlayer(const Board& board, Tour tour, Budget budget);

  Choices choose(const Game& game, Memory& /*memory*/) override { return game.way_to(next_cell(game)); }

  // The legal move with the largest jump within the budget. With none, the next cell, even if that kills.
  [[gnu::always_inline]] Cell next_cell(const Game& game) const {
    if (budget_) {
      const auto legal = [&](const Cut& cut) { return may_land(game, cut.to); };
      if (const Cut* cut = longest_cut(game.head(), budget_(read_gauges(game, tour_)), legal)) return cut->to;
    }
    return game.head() == before_twins_ ? twin_to_walk_to(game) : onward_[game.head()];
  }

  // The choice itself, for a caller that keeps the body in another form.
  template <class Legal>
  const Cut* longest_cut(Cell head, Integer budget, const Legal& legal) const {
    if (budget <= 1) return nullptr;
    for (const Cut& cut : cuts_[head]) {
      if (within_budget<Integer>(cut.jump, budget) && legal(cut)) return &cut;
    }
    return nullptr;
  }

 private:
  bool may_land(const Game& game, Cell cell) const {
    return game.can_enter(cell) &&
           (tour_.spare() == kNoCell || tour_.twin(cell) == kNoCell || cell == preferred_twin(game));
  }
  Cell preferred_twin(const Game& game) const;
  Cell twin_to_walk_to(const Game& game) const;

  Tour tour_;
  Budget budget_;
  CellMap<Cell> onward_;
  CellMap<std::array<Cut, 4>> cuts_;  // longest first, then zeros
  Cell before_twins_;
};

}  // namespace ouro
