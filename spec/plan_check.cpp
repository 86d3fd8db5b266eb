#include "ouro/spec/plan_check.hpp"

#include <algorithm>

#include "ouro/spec/streets.hpp"

namespace ouro::streets {
namespace {

bool is_street(const Board& board, Point from, Point to) {
  const auto allowed = [&](Direction move) { return allows(from, board.width(), board.height(), move); };
  if (to.x == from.x)
    return to.y == from.y - 1 ? allowed(Direction::up) : to.y == from.y + 1 && allowed(Direction::down);
  if (to.y != from.y) return false;
  return to.x == from.x - 1 ? allowed(Direction::left) : to.x == from.x + 1 && allowed(Direction::right);
}

bool is_brief(const Board& board, std::span<const Direction> route) {
  return std::ssize(route) < Integer{2} * board.cells();
}

// The free cells that every one of these routes enters. Contract: there is a route, and none is fatal.
std::vector<Cell> common_cells(const Board& board, std::span<const Cell> body,
                               std::span<const std::vector<Direction>> routes) {
  CellMap<int> entered(board.area());  // by how many of the first routes, all of them
  for (const Cell cell : body) entered[cell] = -1;
  std::vector<Cell> cells;
  for (int i = 0; i < std::ssize(routes); ++i) {
    Cell head = body.front();
    for (const Direction move : routes[i]) {
      head = board.neighbour(head, move);
      if (entered[head] != i) continue;
      entered[head] = i + 1;
      if (i + 1 == std::ssize(routes)) cells.push_back(head);
    }
  }
  return cells;
}

}  // namespace

std::optional<std::vector<Cell>> follow(const Board& board, std::span<const Cell> body, Cell fruit,
                                        std::span<const Direction> route) {
  std::vector<Cell> trail(route.size() + body.size());  // every cell visited, the latest first
  std::ranges::copy(body, trail.end() - std::ssize(body));
  std::size_t head = route.size();
  CellMap<char> occupied(board.area());
  for (const Cell cell : body) occupied[cell] = 1;
  for (const Direction move : route) {
    const Cell next = board.neighbour(trail[head], move);
    if (trail[head] == fruit || next == kNoCell) return std::nullopt;
    const Cell tail = trail.back();
    if (occupied[next] != 0 && (next != tail || body.size() < 3)) return std::nullopt;
    if (next != fruit) {
      occupied[tail] = 0;
      trail.pop_back();
    }
    occupied[next] = 1;
    trail[--head] = next;
  }
  return trail;
}

bool is_settled(const Board& board, std::span<const Cell> body) {
  Point ahead;
  int twins = 0;
  for (std::size_t i = 0; i < body.size(); ++i) {
    const Point here = board.point(body[i]);
    if (i > 0 && !is_street(board, here, ahead)) return false;
    twins += is_twin(here, board.width(), board.height()) ? 1 : 0;
    ahead = here;
  }
  return twins < 2;
}

bool is_escape(const Board& board, std::span<const Cell> body, Cell fruit, std::span<const Direction> route) {
  const auto after = follow(board, body, fruit, route);
  return is_brief(board, route) && after && after->size() == body.size() && is_settled(board, *after);
}

std::span<const Direction> until_meal(const Board& board, Cell head, Cell fruit,
                                      std::span<const Direction> route) {
  std::size_t moves = 0;
  while (moves < route.size() && head != fruit && head != kNoCell)
    head = board.neighbour(head, route[moves++]);
  return route.first(moves);
}

bool is_safe(const Board& board, std::span<const Cell> body, const EscapeFinder& escapes, int meals) {
  if (std::ssize(body) == board.cells() || is_settled(board, body)) return true;
  const std::vector<std::vector<Direction>> routes = escapes(body);
  const auto escapes_alone = [&](const auto& route) { return is_escape(board, body, kNoCell, route); };
  if (routes.empty() || !std::ranges::all_of(routes, escapes_alone)) return false;
  const std::vector<Cell> common = common_cells(board, body, routes);
  return std::ssize(common) <= meals && std::ranges::all_of(common, [&](Cell fruit) {
           const auto grown =
               follow(board, body, fruit, until_meal(board, body.front(), fruit, routes.front()));
           return grown && is_safe(board, *grown, escapes, meals - 1);
         });
}

bool is_plan(const Board& board, std::span<const Cell> body, Cell fruit, std::span<const Direction> route,
             const EscapeFinder& escapes) {
  const auto after = follow(board, body, fruit, route);
  return is_brief(board, route) && after && after->front() == fruit && is_safe(board, *after, escapes);
}

}  // namespace ouro::streets
