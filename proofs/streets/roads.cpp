#include "ouro/streets/roads.hpp"

#include <algorithm>

#include "ouro/core/zigzag.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/spec/tour_check.hpp"
#include "ouro/streets/splice.hpp"
#include "ouro/streets/tour_through.hpp"

namespace ouro::streets {
namespace {

// Checking a start takes time in proportion to the cells. This is a limit on starts times cells.
constexpr Integer kMostStartWork = Integer{1} << 30;

[[noreturn]] void refuse(const std::string& what) {
  throw UnplayableBoard("the guarantee of `streets` does not cover " + what +
                        ". `ouro solve` tells whether any player is safe there");
}

Tour base_tour(const Board& board, const std::optional<Tour>& given) {
  if (!has_grid_streets(board) && !given) refuse("walls or a side of 1 without a tour");
  if (given && (given->spare() == kNoCell || !has_grid_streets(board))) return *given;
  if (std::optional<Tour> zigzag = zigzag_tour(board)) return *std::move(zigzag);
  // Two odd sides with wrap have no zig-zag, but their streets have a lap.
  std::vector<Cell> cycle{board.open_cells().front()};
  for (const Direction move : splice_lap(StreetMap(board), cycle))
    cycle.push_back(board.neighbour(cycle.back(), move));
  cycle.pop_back();
  require(!tour_flaw(board, cycle), "the streets' lap is a tour");
  return {board, cycle};
}

// The starts that need a check. A snake of one cell fits a tour wherever it is, unless it owes growth and the
// tour has a spare.
std::vector<Position> doubtful_starts(const Arena& arena, const Tour& tour) {
  const bool one_cell = !arena.from && arena.rules.snake.cells.empty();
  if (one_cell && (tour.spare() == kNoCell || arena.rules.start_length == 1)) return {};
  std::vector<Position> starts = reference::first_snakes(arena);
  if (std::ssize(starts) * arena.board.cells() > kMostStartWork)
    throw UnplayableBoard(
        "`streets` checks each start before it plays, and this board has too many; give one with --snake");
  return starts;
}

// Why some game from these starts has no first route, if one has none.
std::optional<std::string> doubt(Driver& driver, Game game, std::span<const Position> starts) {
  for (const Position& start : starts) {
    game.load(start);
    if (const Cell fruit = driver.unanswered_fruit(game); fruit != kNoCell) {
      return "this start: with the head at " + to_string(game.board().point(game.head())) +
             " and the first fruit at " + to_string(game.board().point(fruit)) +
             ", it finds no sure route that leaves the snake along a tour";
    }
  }
  return std::nullopt;
}

}  // namespace

std::shared_ptr<const Roads> choose_roads(const Arena& arena, const std::optional<Tour>& given,
                                          const PlannerFactory& planners) {
  const Board& board = arena.board;
  Tour tour = base_tour(board, given);
  Game first(board, arena.rules);
  if (tour.lap() < 3) refuse("a board of two cells");
  if (tour.spare() != kNoCell && !tail_makes_way(first.step_rules()))
    refuse(
        "a board with no full tour, such as one with two odd sides, unless the tail is open and growth is 1 "
        "and not late");
  const std::vector<Position> starts = doubtful_starts(arena, tour);
  if (!starts.empty()) {
    Position snake = starts.front();
    snake.fruit = kNoCell;
    first.load(snake);
    if (starts.size() == 1 && tour.spare() == kNoCell && !lap_along(tour, first))
      tour = tour_through(first).value_or(tour);
  }

  // The grid is the quickest. Failing that, the streets follow the tour, either way round.
  const Tour backwards(board, {tour.cycle().rbegin(), tour.cycle().rend()}, tour.spare());
  std::vector<std::function<StreetMap()>> maps;
  if (has_grid_streets(board)) maps.emplace_back([&] { return StreetMap(board); });
  for (const Tour* way : {&std::as_const(tour), &backwards})
    maps.emplace_back([&, way] { return StreetMap(board, *way); });

  // A snake that lies along the tour is safe on any streets, but is quick only on those that it can join.
  std::shared_ptr<const Roads> slow;
  std::optional<std::string> reason;
  for (const auto& make_map : maps) {
    auto roads = std::make_shared<const Roads>(Roads{tour, make_map()});
    if (starts.empty()) return roads;
    Driver driver(roads, planners);
    if (const auto why = doubt(driver, first, starts)) {
      reason = reason.value_or(*why);
    } else if (!lap_along(tour, first) || driver.can_join_streets(first)) {
      return roads;
    } else if (!slow) {
      slow = roads;
    }
  }
  if (!slow) refuse(*reason);
  return slow;
}

}  // namespace ouro::streets
