#include "ouro/formats/drawing.hpp"

#include <fmt/format.h>

#include <utility>

#include "ouro/core/contract.hpp"
#include "ouro/formats/drawing_rows.hpp"

namespace ouro {
namespace {

constexpr std::string_view kArrows = "^v<>";  // in the order of Direction

Cell only_square(std::span<const DrawnSquare> squares, char symbol, std::string_view what) {
  Cell found;
  for (std::uint32_t i = 0; i < squares.size(); ++i) {
    if (squares[i].symbol != symbol) continue;
    if (found != kNoCell) squares[i].fail(fmt::format("this is a second {}", what));
    found = {i};
  }
  return found;
}

// Head first. Empty if no snake is drawn.
std::vector<Cell> drawn_body(const Board& board, std::span<const DrawnSquare> squares) {
  const Cell head = only_square(squares, '@', "head");
  CellMap<Cell> behind(board.area());
  std::vector<Cell> arrows;
  for (const Cell cell : board.open_cells()) {
    const DrawnSquare& square = squares[cell.index];
    const std::size_t arrow = kArrows.find(square.symbol);
    if (arrow == std::string_view::npos) continue;
    if (head == kNoCell) square.fail("this body has no head; draw it as @");
    const Cell ahead = board.neighbour(cell, kDirections[arrow]);
    if (ahead == kNoCell) square.fail("this arrow points at a wall or off the board");
    if (squares[ahead.index].symbol == '.' || squares[ahead.index].symbol == '*')
      square.fail("this arrow points at a free square; arrows point towards the head");
    if (behind[ahead] != kNoCell) square.fail("the body forks: another arrow points at the same square");
    behind[ahead] = cell;
    arrows.push_back(cell);
  }
  std::vector<Cell> body;
  for (Cell cell = head; cell != kNoCell; cell = std::exchange(behind[cell], kNoCell)) body.push_back(cell);
  for (const Cell cell : arrows) {
    if (behind[cell] != kNoCell)
      squares[cell.index].fail("this arrow is in a ring that never reaches the head");
  }
  return body;
}

}  // namespace

Drawing read_drawing(std::string_view text, bool wrap) {
  using Key = Settings::Key;
  const auto [width, squares, settings] = read_rows(text);
  if (!wrap) settings.refuse_mention(Key::wrap);
  std::vector<Point> walls;
  for (int i = 0; i < std::ssize(squares); ++i) {
    if (squares[i].symbol == '#') walls.push_back({i % width, i / width});
  }
  const Board board(width, static_cast<int>(squares.size()) / width, wrap || settings[Key::wrap] == 1, walls);
  Position position;
  position.fruit = only_square(squares, '*', "fruit");
  position.body = drawn_body(board, squares);
  if (position.body.empty()) return {board, std::nullopt};
  for (const Key key : {Key::pending, Key::meals, Key::heading}) settings.refuse_mention(key);
  position.pending = settings[Key::pending].value_or(0);
  position.meals = settings[Key::meals].value_or(0);
  if (const std::optional<Integer> heading = settings[Key::heading]) {
    position.heading = kDirections[*heading];
    if (position.body.size() > 1 && board.neighbour(position.body[1], *position.heading) != position.body[0])
      throw InputError(
          fmt::format("`heading {}` does not lead from the neck to the head", name(*position.heading)));
  }
  return {board, position};
}

std::string symbols(const Board& board, const Position& position) {
  std::string squares(board.area(), '#');
  for (const Cell cell : board.open_cells()) squares[cell.index] = cell == position.fruit ? '*' : '.';
  for (std::size_t i = 0; i < position.body.size(); ++i) {
    const Cell cell = position.body[i];
    squares[cell.index] = i == 0 ? '@' : kArrows[number(board.direction(cell, position.body[i - 1]))];
  }
  return squares;
}

std::string write_drawing(const Board& board, const Position& position) {
  const std::string squares = symbols(board, position);
  std::string text;
  for (std::size_t row = 0; row < squares.size(); row += board.width()) {
    text += fmt::format("{}\n", fmt::join(std::string_view(squares).substr(row, board.width()), " "));
  }
  if (position.pending > 0) text += fmt::format("pending {}\n", position.pending);
  if (position.meals > 0) text += fmt::format("meals {}\n", position.meals);
  if (position.heading) text += fmt::format("heading {}\n", name(*position.heading));
  return board.wraps() ? text + "wrap\n" : text;
}

std::string write_drawing(const Board& board, const Rules& rules, Position position) {
  if (rules.growth_rise == 0 && rules.win_meals == 0) position.meals = 0;
  return write_drawing(board, position);
}

}  // namespace ouro
