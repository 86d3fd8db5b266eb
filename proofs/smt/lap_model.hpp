// One move of a snake that follows its lap (spec/lap.hpp), on a board of any size.
#pragma once

#include "ouro/core/transition.hpp"
#include "ouro/smt/terms.hpp"

namespace ouro::smt {

// A place is a number of steps along the lap, counted on past its end. So the places rise from the tail to
// the head, and two are one cell when they are a lap apart.
struct LapSnake {
  std::function<Number(const Number&)> place;  // of each segment; 0 is the head
  Counters<Number> counters;
  Number to_fruit;  // steps along the lap from the head to the fruit, or to the twin of a fruit on the spare
  Number moves;     // made on this lap since the fruit fell
  Number to_last;   // steps along the lap from the head to the cell that it has just left, or 0 if none

  Number span() const { return place(0) - place(counters.length - 1); }
};

struct LapModel {
  StepRules<Truth, Number> rules;
  Number lap;  // its number of cells
  LapSnake before;
  Truth fruit_on_spare;
  Number to_next_twin;    // from one twin of the spare, for it may have several
  Truth spare_is_behind;  // a move into it would be against the heading
  Number blocker;         // the segment on the lap's next cell. If there is none, anything

  // Whether the segment is on the cell this many steps ahead of the head, from 1 to a lap.
  Truth is_at(const Number& segment, const Number& steps) const;
  Truth enters_spare() const;
  Transition<Truth, Number> outcome() const;
  Truth eats() const;
  // After a meal, its `to_fruit` and `moves` mean nothing.
  LapSnake after() const;
};

}  // namespace ouro::smt
