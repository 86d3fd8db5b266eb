#include "ouro/common/monitor.hpp"

namespace ouro {

Monitor::Monitor(const Question& question) : claim_(question.claim), tour_(question.tour) {
  require(tour_ || !claim_.needs_tour(), "a claim about the tour has a tour");
  if (claim_.condition()) condition_.emplace(*claim_.condition(), question.arena.board, tour_);
  if (claim_.rule()) rule_.emplace(*claim_.rule(), question.arena.board, tour_);
}

bool Monitor::passes_fruit(const Game& game, Cell target) const {
  const int to_fruit = tour_->ahead(game.head(), game.fruit());
  return to_fruit > 0 && tour_->ahead(game.head(), target) > to_fruit;
}

}  // namespace ouro
