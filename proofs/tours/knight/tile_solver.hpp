// Finds a knight's path through one tile that keeps a contract, by random attempts.
#pragma once

#include "ouro/core/dice.hpp"
#include "ouro/spec/tile.hpp"

namespace ouro {

enum class TileMethod : std::uint8_t {
  coin,       // draws each step in proportion to a learnt weight / (1 + onward degree)^4
  warnsdorff  // takes a step of least onward degree, and breaks ties at random
};

struct TileSolver {
  TileMethod method = TileMethod::coin;
  double learning_rate = 0.05;  // COIN's k; at 0 only the prior is left
  int population = 100;         // attempts in one generation of COIN; at least 4
  int max_attempts = 2000;      // on one contract, before its seam counts as failed
};

// Adds up over every contract tried on a tile.
struct TileEffort {
  std::int64_t attempts = 0;
  std::int64_t generations = 0;         // begun; none for Warnsdorff
  std::vector<std::uint8_t> lengths{};  // of each attempt
};

// One attempt: a path from the entry, as far as it got.
struct TileWalk {
  TilePath squares{};
  int length = 0;
};

// COIN's matrix of directed edges (Wattanapornprom and Chongstitvatana, 2013). Only the entries for knight's
// moves are kept, since no other is ever drawn.
class EdgeWeights {
 public:
  EdgeWeights();
  double operator()(Square from, Square to) const;
  // Rewards the edges of the longest quarter of a generation, and punishes those of the shortest.
  void learn(std::span<const TileWalk> generation, double rate);
  TileWalk walk(const TileContract& contract, Dice& dice) const;

 private:
  std::array<std::array<double, 8>, kTileCells> weights_{};  // by square, then by which of its neighbours
};

std::optional<TilePath> solve_tile(const TileSolver& solver, const TileContract& contract, Dice& dice,
                                   TileEffort& effort);

}  // namespace ouro
