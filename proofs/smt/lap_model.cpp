#include "ouro/smt/lap_model.hpp"

#include "ouro/spec/lap.hpp"

namespace ouro::smt {

Truth LapModel::is_at(const Number& segment, const Number& steps) const {
  return within(0, segment, before.counters.length) && before.place(segment) + lap == before.place(0) + steps;
}

Truth LapModel::enters_spare() const {
  return fruit_on_spare && before.to_fruit == 1 &&
         streets::takes_spare(!(spare_is_behind && rules.bars_reversing), !is_at(blocker, 1), rules.cells,
                              before.counters.length);
}

Truth LapModel::eats() const { return enters_spare() || (!fruit_on_spare && before.to_fruit == 1); }

Transition<Truth, Number> LapModel::outcome() const {
  const Truth spare = enters_spare();
  const Truth blocked = !spare && is_at(blocker, 1);
  return transition<Truth, Number>(rules, before.counters,
                                   {blocked, blocked && blocker == before.counters.length - 1, eats(),
                                    (spare && spare_is_behind) || (!spare && before.to_last == 1)});
}

// A spare that is entered takes its twin's place on the lap.
LapSnake LapModel::after() const {
  return {[place = before.place](const Number& i) { return select(i == 0, place(0) + 1, place(i - 1)); },
          outcome().after, select(before.to_fruit == 1, to_next_twin, before.to_fruit - 1), before.moves + 1,
          lap - 1};
}

}  // namespace ouro::smt
