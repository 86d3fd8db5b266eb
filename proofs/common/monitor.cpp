#include "ouro/common/monitor.hpp"

#include "ouro/spec/expression/evaluate.hpp"

namespace ouro {

Monitor::Monitor(const Question& question)
    : claim_(question.claim), tour_(question.tour), flood_(Flood::for_board(question.arena.board)) {
  require(tour_ || !claim_.needs_tour(), "a claim about the tour has a tour");
}

bool Monitor::meets(const Game& game, const Expression& condition) {
  return value_of(condition, [&](Variable variable) { return read(game, variable); }) != 0;
}

Integer Monitor::read(const Game& game, Variable variable) {
  switch (variable) {
    case Variable::to_tail: return tour_->ahead(game.head(), game.tail());
    case Variable::to_fruit: return tour_->ahead(game.head(), game.fruit());
    case Variable::ordered: return ordered(game) ? 1 : 0;
    case Variable::contiguous: return unbroken(game) == game.length() ? 1 : 0;
    case Variable::unbroken: return unbroken(game);
    case Variable::tail_reachable: return flood_->tail_reachable(game) ? 1 : 0;
    case Variable::can_move: return game.legal_moves().empty() ? 0 : 1;
    default:
      return read_gauge<Integer>({game.board().cells(), game.length(), game.pending(), 0, 0}, variable);
  }
}

bool Monitor::passes_fruit(const Game& game, Cell target) const {
  const int to_fruit = tour_->ahead(game.head(), game.fruit());
  return to_fruit > 0 && tour_->ahead(game.head(), target) > to_fruit;
}

int Monitor::unbroken(const Game& game) const {
  int cells = 1;
  while (cells < game.length() && tour_->ahead(game.segment(cells), game.segment(cells - 1)) == 1) ++cells;
  return cells;
}

bool Monitor::ordered(const Game& game) const {
  // Twins are never neighbours, so each link spans at least one position.
  int span = 0;
  for (int i = 1; i < game.length() && span < tour_->lap(); ++i) {
    span += tour_->ahead(game.segment(i), game.segment(i - 1));
  }
  return span < tour_->lap();
}

}  // namespace ouro
