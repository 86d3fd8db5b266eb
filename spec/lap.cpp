#include "ouro/spec/lap.hpp"

#include <algorithm>
#include <deque>

namespace ouro::streets {
namespace {

// Whether the spare could take the place of the cell between these two moves.
bool stands_in(const Board& board, Cell spare, Cell from, Direction first, Direction second) {
  return spare != board.neighbour(from, first) && board.adjacent(from, spare) &&
         board.adjacent(spare, board.neighbour(board.neighbour(from, first), second));
}

bool has_twin(const Game& game, std::span<const Direction> lap, Cell spare) {
  Cell cell = game.head();
  for (std::size_t i = 0; i < lap.size(); cell = game.board().neighbour(cell, lap[i++])) {
    if (stands_in(game.board(), spare, cell, lap[i], lap[(i + 1) % lap.size()])) return true;
  }
  return false;
}

}  // namespace

bool is_lap(const Game& game, std::span<const Direction> lap) {
  const Board& board = game.board();
  CellMap<std::uint8_t> visited(board.area());
  Cell cell = game.head();
  int unmet = game.length();  // the next body cell to meet is segment(unmet - 1)
  Integer span = 0;
  for (const Direction move : lap) {
    cell = board.neighbour(cell, move);
    if (unmet == 0 || cell == kNoCell || visited[cell] != 0) return false;
    visited[cell] = 1;
    span += unmet < game.length() ? 1 : 0;
    unmet -= cell == game.segment(unmet - 1) ? 1 : 0;
  }
  if (unmet > 0 || !game.is_legal(lap.front()) ||
      !fits_lap<bool, Integer>(tail_makes_way(game.step_rules()), board.cells(), std::ssize(lap),
                               game.length(), game.pending(), span)) {
    return false;
  }
  if (std::ssize(lap) == board.cells()) return true;
  return has_twin(game, lap,
                  *std::ranges::find_if(board.open_cells(), [&](Cell open) { return visited[open] == 0; }));
}

std::optional<Route> lap_along(const Tour& tour, const Game& game) {
  const bool holds_spare = tour.spare() != kNoCell && !game.is_free(tour.spare());
  for (const int stride : {1, tour.lap() - 1}) {
    Route lap;
    for (Cell cell = game.head(); std::ssize(lap) < tour.lap();) {
      Cell next = tour.at((tour.position(cell) + stride) % tour.lap());
      if (holds_spare && tour.twin(next) != kNoCell) next = tour.spare();
      lap.push_back(game.board().direction(cell, next));
      cell = next;
    }
    if (is_lap(game, lap)) return lap;
  }
  return std::nullopt;
}

Route follow_lap(Game game, Route& lap) {
  const Board board = game.board();
  const Cell fruit = game.fruit();
  Cell cell = game.head();
  const bool on_spare = std::ranges::none_of(
      lap, [&](Direction move) { return (cell = board.neighbour(cell, move)) == fruit; });
  std::deque<Direction> ahead(lap.begin(), lap.end());
  Route route;
  for (Step step = Step::moved; step == Step::moved; ahead.pop_front()) {
    if (on_spare && stands_in(board, fruit, game.head(), ahead[0], ahead[1])) {
      const Direction in = board.direction(game.head(), fruit);
      const Cell twin = game.target(ahead[0]);
      if (takes_spare<bool, Integer>(game.is_legal(in), game.is_free(twin), board.cells(), game.length())) {
        ahead[0] = in;
        ahead[1] = board.direction(fruit, board.neighbour(twin, ahead[1]));
      }
    }
    step = game.step(route.emplace_back(ahead.front()));
    require(step != Step::died, "a snake that follows its lap lives");
    ahead.push_back(route.back());
  }
  lap.assign(ahead.begin(), ahead.end());
  return route;
}

}  // namespace ouro::streets
