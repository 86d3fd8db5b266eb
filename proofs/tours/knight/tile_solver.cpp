#include "ouro/tours/knight/tile_solver.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace ouro {
namespace {

constexpr double kOtherSquares = kTileCells - 1;
constexpr double kLeastWeight = 0.01 / kOtherSquares;

struct TileGraph {
  std::array<Squares, kTileCells> reach{};
  // [a][b]: which of a's neighbours b is, and 1 if it is one at all.
  std::array<std::array<std::uint8_t, kTileCells>, kTileCells> slot{};
  std::array<std::array<std::uint8_t, kTileCells>, kTileCells> joined{};
  std::array<std::uint8_t, kTileCells> degree{};
};

constexpr TileGraph kTileGraph = [] {
  TileGraph graph;
  for (int from = 0; from < kTileCells; ++from) {
    for (const Point step : kKnightSteps) {
      const auto [x, y] = Point{from % kTileSide, from / kTileSide} + step;
      if (x < 0 || x >= kTileSide || y < 0 || y >= kTileSide) continue;
      const int to = y * kTileSide + x;
      graph.reach[from] |= only(to);
      graph.slot[from][to] = graph.degree[from]++;
      graph.joined[from][to] = 1;
    }
  }
  return graph;
}();

// 1 / (1 + onward degree)^4
constexpr std::array<double, 9> kPrior = [] {
  std::array<double, 9> prior{};
  for (int i = 1; i <= 9; ++i) prior[i - 1] = 1.0 / (i * i * i * i);
  return prior;
}();

using OnwardDegrees = std::array<std::uint8_t, kTileCells>;

// Walks from the entry until it is stuck. The last free exit is kept for the last step, so a walk of
// full length keeps the contract. `choose(from, candidates, onward degrees)` picks each step.
template <class Choose>
TileWalk walk_tile(const TileContract& contract, Choose choose) {
  TileWalk walk;
  OnwardDegrees onward = kTileGraph.degree;
  Squares free = ~Squares{0};
  for (int at = contract.entry;;) {
    walk.squares[walk.length++] = at;
    free &= ~only(at);
    for (int square = 0; square < kTileCells; ++square) onward[square] -= kTileGraph.joined[at][square];
    const Squares exits = free & contract.exits;
    Squares candidates = kTileGraph.reach[at] & free;
    if (walk.length == kTileCells - 1) {
      candidates &= exits;
    } else if ((exits & (exits - 1)) == 0) {
      candidates &= ~exits;
    }
    if (candidates == 0) return walk;
    at = choose(at, candidates, onward);
  }
}

TileWalk warnsdorff_walk(const TileContract& contract, Dice& dice) {
  return walk_tile(contract, [&](int /*from*/, Squares candidates, const OnwardDegrees& onward) {
    std::uint64_t ties = dice.next();
    unsigned best = UINT32_MAX;  // the degree, a random byte and the square, so that one comparison does
    for (; candidates != 0; candidates &= candidates - 1, ties >>= 8U) {
      const unsigned square = std::countr_zero(candidates);
      best = std::min(best,
                      unsigned{onward[square]} << 16U | static_cast<unsigned>(ties & 0xffU) << 8U | square);
    }
    return static_cast<int>(best & 0xffU);
  });
}

std::optional<TilePath> solve_by_warnsdorff(const TileSolver& solver, const TileContract& contract,
                                            Dice& dice, TileEffort& effort) {
  for (int attempt = 0; attempt < solver.max_attempts; ++attempt) {
    const TileWalk walk = warnsdorff_walk(contract, dice);
    ++effort.attempts;
    effort.lengths.push_back(walk.length);
    if (walk.length == kTileCells) return walk.squares;
  }
  return std::nullopt;
}

std::optional<TilePath> solve_by_coin(const TileSolver& solver, const TileContract& contract, Dice& dice,
                                      TileEffort& effort) {
  EdgeWeights weights;
  std::vector<TileWalk> generation;
  for (int attempt = 0; attempt < solver.max_attempts; ++attempt) {
    if (std::ssize(generation) == solver.population) {
      weights.learn(generation, solver.learning_rate);
      generation.clear();
    }
    if (generation.empty()) ++effort.generations;
    const TileWalk& walk = generation.emplace_back(weights.walk(contract, dice));
    ++effort.attempts;
    effort.lengths.push_back(walk.length);
    if (walk.length == kTileCells) return walk.squares;
  }
  return std::nullopt;
}

}  // namespace

EdgeWeights::EdgeWeights() {
  for (auto& row : weights_) row.fill(1 / kOtherSquares);
}

double EdgeWeights::operator()(Square from, Square to) const {
  return weights_[from][kTileGraph.slot[from][to]];
}

void EdgeWeights::learn(std::span<const TileWalk> generation, double rate) {
  std::vector<std::size_t> ranked(generation.size());
  std::iota(ranked.begin(), ranked.end(), 0);
  // With no ties, so that every library sorts alike.
  std::ranges::sort(ranked, {}, [&](std::size_t i) { return std::pair(-generation[i].length, i); });
  std::array<std::array<int, 8>, kTileCells> merit{};  // rewards less punishments
  const auto tally = [&](const TileWalk& walk, int vote) {
    for (int i = 1; i < walk.length; ++i) {
      const Square from = walk.squares[i - 1];
      merit[from][kTileGraph.slot[from][walk.squares[i]]] += vote;
    }
  };
  for (std::size_t i = 0; i < ranked.size() / 4; ++i) {
    tally(generation[ranked[i]], 1);
    tally(generation[ranked[ranked.size() - 1 - i]], -1);
  }
  for (int from = 0; from < kTileCells; ++from) {
    int row_merit = 0;
    for (const int edge_merit : merit[from]) row_merit += edge_merit;
    for (int slot = 0; slot < kTileGraph.degree[from]; ++slot) {
      const double change = rate / kOtherSquares * (merit[from][slot] - row_merit / kOtherSquares);
      weights_[from][slot] = std::max(kLeastWeight, weights_[from][slot] + change);
    }
  }
}

TileWalk EdgeWeights::walk(const TileContract& contract, Dice& dice) const {
  return walk_tile(contract, [&](int from, Squares candidates, const OnwardDegrees& onward) {
    std::array<int, 8> squares{};
    std::array<double, 8> running_total{};
    double total = 0;
    int count = 0;
    for (; candidates != 0; candidates &= candidates - 1, ++count) {
      const int to = squares[count] = std::countr_zero(candidates);
      running_total[count] = total += (*this)(from, to) * kPrior[onward[to]];
    }
    const double drawn = dice.fraction() * total;
    int passed = 0;  // counted without branches, which would be mispredicted
    for (int i = 0; i < 7; ++i)
      passed += static_cast<int>(i + 1 < count) & static_cast<int>(running_total[i] <= drawn);
    return squares[passed];
  });
}

std::optional<TilePath> solve_tile(const TileSolver& solver, const TileContract& contract, Dice& dice,
                                   TileEffort& effort) {
  return solver.method == TileMethod::coin ? solve_by_coin(solver, contract, dice, effort)
                                           : solve_by_warnsdorff(solver, contract, dice, effort);
}

}  // namespace ouro
