// A quick search for Hamiltonian paths of a rectangle. It is incomplete: a failure proves nothing.
#pragma once

#include "ouro/core/dice.hpp"
#include "ouro/spec/tour_graph.hpp"

namespace ouro {

// Grows a path by Warnsdorff's rule. When that is stuck, or ends in the wrong place, it moves the path's
// end by Pósa's rotation: join the end to an earlier cell, and reverse what came after that cell.
class PathSearch {
 public:
  // Contract: no holes.
  explicit PathSearch(TourGraph graph);

  // One bounded attempt at a path through every cell. Contract: the two ends differ.
  std::optional<std::vector<Point>> path(Point first, Point last, Dice& dice);
  // Tries until it succeeds, from the top left corner. Contract: the graph has a closed tour.
  std::vector<Point> cycle(Dice& dice);

 private:
  void take(int cell, int place);
  bool extend(Dice& dice);
  bool rotate(Point goal, Dice& dice);

  TourGraph graph_;
  std::vector<Neighbours> neighbours_;
  std::vector<int> path_;
  std::vector<int> place_;   // of each cell in path_
  std::vector<int> onward_;  // free neighbours
};

}  // namespace ouro
