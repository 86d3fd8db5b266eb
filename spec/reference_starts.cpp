// How a game may begin.
#include <set>

#include "ouro/core/contract.hpp"
#include "ouro/spec/reference.hpp"

namespace ouro::reference {
namespace {

// A cell that is off the board becomes kNoCell, which `flaw` names.
Position laid_out(const Board& board, const std::vector<Point>& offsets, Point anchor, int quarter_turns,
                  bool wraps) {
  Position snake{};
  for (Point offset : offsets) {
    for (int turn = 0; turn < quarter_turns; ++turn) offset = {-offset.y, offset.x};
    Point p{anchor.x + offset.x, anchor.y + offset.y};
    if (wraps) p = {(p.x + board.width()) % board.width(), (p.y + board.height()) % board.height()};
    snake.body.push_back(board.contains(p) ? board.cell(p) : kNoCell);
  }
  return snake;
}

std::vector<Position> laid_out(const Board& board, const Layout& layout) {
  if (layout.anchor != Layout::Anchor::anywhere) {
    const Point centre{board.width() / 2, board.height() / 2};
    const Position snake =
        laid_out(board, layout.cells, layout.anchor == Layout::Anchor::centre ? centre : Point{}, 0,
                 board.wraps() && layout.anchor == Layout::Anchor::centre);
    if (const auto fault = flaw(board, snake))
      throw UnplayableBoard("the starting snake does not fit: " + *fault);
    return {snake};
  }
  std::set<Position> snakes;  // two turns may give one snake
  for (const Cell cell : board.open_cells()) {
    for (int turns = 0; turns < 4; ++turns) {
      const Position snake = laid_out(board, layout.cells, board.point(cell), turns, board.wraps());
      if (!flaw(board, snake)) snakes.insert(snake);
    }
  }
  if (snakes.empty()) throw UnplayableBoard("the starting snake fits nowhere on this board");
  return {snakes.begin(), snakes.end()};
}

// From the neck to the head. Across a wrapped side of 2, it is the way that does not wrap.
Direction last_move(const Board& board, const Position& snake) {
  const Direction move = board.direction(snake.body[1], snake.body[0]);
  const bool either_way = target(board, snake.body[1], opposite(move)) == snake.body[0];
  return either_way && snake.body[0] > snake.body[1] ? opposite(move) : move;
}

}  // namespace

std::vector<Position> with_headings(const Board& board, const Rules& rules, Position snake) {
  const bool one_cell = snake.body.size() == 1;
  if (!rules.has_headings() || (one_cell && rules.heading == Heading::none)) {
    snake.heading.reset();
    return {snake};
  }
  if (!snake.heading && !one_cell) snake.heading = last_move(board, snake);
  if (rules.heading == Heading::free) return {snake};
  if (!snake.heading && rules.heading != Heading::any) snake.heading = static_cast<Direction>(rules.heading);
  if (snake.heading) return {snake};
  std::vector<Position> snakes;
  for (const Direction heading : kDirections) snakes.emplace_back(snake).heading = heading;
  return snakes;
}

std::vector<Position> first_snakes_of_one_cell(const Arena& arena, Cell head) {
  return with_headings(arena.board, arena.rules, {{head}, arena.rules.start_length - 1, kNoCell});
}

std::vector<Position> first_snakes(const Arena& arena) {
  if (arena.from) return with_headings(arena.board, arena.rules, *arena.from);
  std::vector<Position> snakes;
  const auto add = [&](const std::vector<Position>& more) {
    snakes.insert(snakes.end(), more.begin(), more.end());
  };
  if (arena.rules.snake.cells.empty()) {
    for (const Cell cell : arena.board.open_cells()) add(first_snakes_of_one_cell(arena, cell));
  } else {
    for (Position& snake : laid_out(arena.board, arena.rules.snake)) {
      snake.pending = arena.rules.start_length - 1;
      add(with_headings(arena.board, arena.rules, snake));
    }
  }
  return snakes;
}

}  // namespace ouro::reference
