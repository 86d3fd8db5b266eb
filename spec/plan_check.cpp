#include "ouro/spec/plan_check.hpp"

#include <algorithm>

namespace ouro::streets {
namespace {

struct Played {
  Step last = Step::moved;
  std::size_t moves = 0;
};

// Stops at a meal or a death.
Played play(Game& game, std::span<const Direction> route) {
  Played played;
  while (played.moves < route.size() && played.last == Step::moved)
    played.last = game.step(route[played.moves++]);
  return played;
}

bool is_brief(const Game& game, std::span<const Direction> route) {
  return std::ssize(route) < Integer{2} * game.board().cells();
}

// The offers that are escapes. A move that the rules would turn into another makes none.
std::vector<Escape> checked_escapes(const Game& game, const EscapeFinder& finder) {
  std::vector<Escape> escapes = finder(game);
  std::erase_if(escapes, [&](const Escape& escape) {
    if (escape.route.empty()) return !is_lap(game, escape.lap);
    Game after = game;
    const auto moves = [&](Direction move) {
      return after.is_legal(move) && after.step(move) == Step::moved;
    };
    return !is_brief(game, escape.route) || !std::ranges::all_of(escape.route, moves) ||
           !is_lap(after, escape.lap);
  });
  return escapes;
}

// The free cells that every one of these enters.
std::vector<Cell> common_cells(const Game& game, std::span<const Escape> escapes) {
  CellMap<int> entered(game.board().area());  // by how many of the first routes, all of them
  std::vector<Cell> cells;
  for (int i = 0; i < std::ssize(escapes); ++i) {
    Cell head = game.head();
    for (const Direction move : escapes[i].route) {
      head = game.board().neighbour(head, move);
      if (!game.is_free(head) || entered[head] != i) continue;
      entered[head] = i + 1;
      if (i + 1 == std::ssize(escapes)) cells.push_back(head);
    }
  }
  return cells;
}

bool ends_well(const Game& game, Step last, const EscapeFinder& finder, int meals) {
  return last == Step::won || (last == Step::ate && is_safe(game, finder, meals));
}

}  // namespace

bool is_safe(const Game& game, const EscapeFinder& finder, int meals) {
  const std::vector<Escape> escapes = checked_escapes(game, finder);
  if (escapes.empty()) return false;
  const std::vector<Cell> common = common_cells(game, escapes);
  return std::ssize(common) <= meals && std::ranges::all_of(common, [&](Cell fruit) {
           Game fed = game;
           fed.place_fruit(fruit);
           return ends_well(fed, play(fed, escapes.front().route).last, finder, meals - 1);
         });
}

bool is_plan(Game game, std::span<const Direction> route, const EscapeFinder& finder) {
  const Played played = play(game, route);
  return is_brief(game, route) && played.moves == route.size() &&
         ends_well(game, played.last, finder, kMostForcedMeals);
}

std::optional<Escape> retreat(const Game& game, const EscapeFinder& finder) {
  Position snake = game.position();
  snake.fruit = kNoCell;
  Game unfed = game;
  unfed.load(snake);
  const std::vector<Escape> escapes = checked_escapes(unfed, finder);
  if (escapes.empty()) return std::nullopt;
  for (const Escape& escape : escapes) {
    if (Game after = game; play(after, escape.route).last == Step::moved) return escape;
  }
  Game fed = game;
  Route route = escapes.front().route;
  route.resize(play(fed, route).moves);
  if (!is_plan(game, route, finder)) return std::nullopt;
  return Escape{route, {}};
}

}  // namespace ouro::streets
