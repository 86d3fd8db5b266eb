// What the planner values, in moves, and how hard it searches. Safety rests on none of it.
#pragma once

#include <array>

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

  float optimism;  // what the guide takes off each step, for contacts with the trail, which it cannot see
  float beam;      // a route is dropped when it looks this much dearer than the best of its length,
  float patience;  // or this much dearer than the best finished one, per move of that one's snake price
  float margin;    // and this much more
  float slack;     // how many moves longer than the shortest a route may be
  float width;     // about how many routes of one length are kept
  float stall;     // the price expected of each move spent waiting for a pocket to open
  float grace;     // how many moves after the meal a pocket may open

  bool leaves_streets;
  bool next_leaves_streets;
  bool minds_pockets = false;
};

// What the weights depend on.
struct Stage {
  int cells;
  int length;
  bool minds_pockets;
};

// A row has the length up to which the snake leaves the streets, and then the numbers of Weights in order, in
// units that suit any size of board. The rows are for a board that is empty, a fifth full, and so on.
// tests/bench/tuner fits them.
using WeightRow = std::array<double, 21>;
using WeightTable = std::array<WeightRow, 6>;

WeightTable fitted_table(int cells, bool minds_pockets);
Weights weights_from(const WeightTable& table, const Stage& stage);
Weights fitted_weights(const Stage& stage);

}  // namespace ouro::streets
