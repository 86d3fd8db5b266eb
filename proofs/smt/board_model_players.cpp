// The moves that each encoded player may make.
#include "ouro/smt/board_model.hpp"
#include "ouro/smt/expression_terms.hpp"

namespace ouro::smt {

std::vector<Truth> BoardModel::tour_choice(const BoardSnake& snake, const std::vector<Spot>& targets) const {
  const Tour& tour = *question_.tour;
  const Word budget = budget_term<Word>(policy_, {board_.cells(), snake.length(), snake.counters.pending,
                                                  snake.tail().ahead, snake.fruit.ahead});
  // The twin to keep out of, when cutting and when walking.
  Word shunned = -1;
  Word passed = -1;
  if (tour.spare() != kNoCell) {
    const Word spare = name(tour.spare());
    shunned = select(snake.fruit.name == spare, name(tour.twin(tour.spare())), spare);
    const Truth follows_tail = snake.tail().ahead == snake.fruit.ahead && snake.length() + 1 < board_.cells();
    passed = select(follows_tail, snake.fruit.name, shunned);
  }
  std::vector<Truth> cuts;
  cuts.reserve(4);
  for (const Spot& to : targets)
    cuts.push_back(within_budget(to.ahead, budget) && can_enter(snake, to) && to.name != shunned);
  std::vector<Truth> choice;
  for (int i = 0; i < 4; ++i) {
    Truth best = cuts[i] || (!any_of(cuts) && targets[i].ahead == 1 && targets[i].name != passed);
    for (int k = 0; k < 4; ++k)
      best = k == i ? best : best && !(cuts[k] && targets[k].ahead > targets[i].ahead);
    // Of two directions to one cell, on a wrapped side of 2, it names the first.
    choice.push_back(i % 2 == 1 && board_.wraps() ? best && targets[i].name != targets[i - 1].name : best);
  }
  return choice;
}

std::vector<Truth> BoardModel::rule_choices(const BoardSnake& snake, const std::vector<Spot>& targets) const {
  std::vector<Truth> legal;
  std::vector<Truth> allowed;
  for (int i = 0; i < 4; ++i) {
    legal.push_back(can_enter(snake, targets[i]));
    allowed.push_back(legal.back() && allows(snake, policy_.expression, i, targets[i]));
  }
  if (!policy_.improvises) return allowed;
  std::vector<Truth> choices;
  choices.reserve(4);
  for (int i = 0; i < 4; ++i)
    choices.push_back(allowed[i] || (!any_of(allowed) && legal[i]) || (!any_of(legal) && Truth(i == 0)));
  return choices;
}

}  // namespace ouro::smt
