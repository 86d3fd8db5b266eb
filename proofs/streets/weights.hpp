// What the planner values, in moves, and how hard it searches. Safety rests on none of it.
#pragma once

namespace ouro::streets {

struct Weights {
  // The price of a step is `step`, plus these when they apply.
  float step;
  float turn;
  float wrong_way;
  float split;  // for parting the free cells around it
  // It falls by these for each neighbour of the cell entered. A snake that lies against cells of its own age
  // frees whole areas at once, where a straggling one leaves slivers.
  float wall;
  float trail;   // a cell of the same route
  float young;   // the body at the head,
  float middle;  // halfway,
  float old;     // and at the tail
  float fading;  // the share of the body, from the tail, that will be gone too soon to part anything
  // The price of the snake that a route leaves: these times the mean and the mean square of the moves from
  // its head to a free cell.
  float mean;
  float square;
  float freed;  // the share of the body, from the tail, that counts as free for this

  float optimism;  // what the guide takes off each step, for contacts with the trail, which it cannot see
  float beam;      // a route is dropped when it looks this much dearer than the best of its length,
  float patience;  // or this much dearer than the best finished one, per move of that one's snake price
  float margin;    // and this much more
  float slack;     // how many moves longer than the shortest a route may be

  bool leaves_streets;
  bool next_leaves_streets;
};

Weights tuned_weights(int cells, int length);

}  // namespace ouro::streets
