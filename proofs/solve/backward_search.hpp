// Values the snakes between two meals, given the values of the snakes after the second.
#pragma once

#include "ouro/runtime/limits.hpp"
#include "ouro/solve/graph.hpp"
#include "ouro/solve/objective.hpp"

namespace ouro::solve {

// A move that eats nothing, stored with the snake that it leads to. Snakes are numbered.
struct Arrival {
  std::uint32_t from;
  std::uint16_t symmetry;  // maps the snake after the move to its stored image
  Vertex tail;             // of `from`: the one cell that is free after the move but cannot hold the fruit
};

inline constexpr std::uint8_t kManyMoves = UINT8_MAX;

struct Meal {
  double value;  // of the snake after it
  std::uint32_t snake;
  Vertex fruit;
  std::uint8_t moves = 0;  // on the way to it, up to kManyMoves
};

// The snakes that have eaten equally often, and the moves among them.
struct Stage {
  int meals = 0;
  std::vector<std::uint16_t> free_cells;  // for each snake
  std::vector<std::uint32_t> first;       // snake s has arrivals[first[s]] up to arrivals[first[s + 1]]
  std::vector<Arrival> arrivals;
  bool wants_lengths = false;
};

struct StageValues {
  std::vector<double> values;
  std::vector<std::uint8_t> lengths;  // if wanted: of a best route, for each snake and each vertex
};

// The value of each snake before the fruit falls: the mean or the worst, over its free cells, of the best
// route to a meal there. `meals` lists those of finite value.
StageValues search_backwards(const Graph& graph, const Stage& stage, std::vector<Meal> meals,
                             Objective objective, const Watchdog& watchdog);

}  // namespace ouro::solve
