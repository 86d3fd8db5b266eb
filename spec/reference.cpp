#include "ouro/spec/reference.hpp"

#include <algorithm>
#include <set>

namespace ouro::reference {
namespace {

bool covers(const std::vector<Cell>& body, Cell cell) { return std::ranges::count(body, cell) > 0; }
void push_front(std::vector<Cell>& body, Cell cell) { body.insert(body.begin(), cell); }

}  // namespace

std::optional<Cell> target(const Board& board, Cell from, Direction move) {
  Point p = board.point(from);
  if (move == Direction::up) --p.y;
  if (move == Direction::down) ++p.y;
  if (move == Direction::left) --p.x;
  if (move == Direction::right) ++p.x;
  if (board.wraps()) p = {(p.x + board.width()) % board.width(), (p.y + board.height()) % board.height()};
  if (!board.contains(p) || board.is_wall(board.cell(p))) return std::nullopt;
  return board.cell(p);
}

template <class P>
bool is_free(const Board& board, const P& position, Cell cell) {
  return !board.is_wall(cell) && !covers(position.body, cell);
}

std::vector<Cell> free_cells(const Board& board, const Position& position) {
  std::vector<Cell> cells;
  for (const Cell cell : board.open_cells()) {
    if (is_free(board, position, cell)) cells.push_back(cell);
  }
  return cells;
}

template <class P>
bool is_legal(const Board& board, const Rules& rules, const P& position, Direction move) {
  const bool reverses = position.heading == opposite(move);
  if (reverses && (rules.reverse == Reverse::ignored || rules.reverse == Reverse::fatal)) return false;
  const std::optional<Cell> cell = target(board, position.body.front(), move);
  if (!cell) return false;
  if (is_free(board, position, *cell)) return true;
  const std::size_t shortest = rules.reverse == Reverse::swaps ? 2 : 3;
  return *cell == position.body.back() && rules.tail == Tail::open && position.body.size() >= shortest &&
         position.pending == 0;
}

template <class P>
Direction move_made(const Rules& rules, const P& position, Direction move) {
  return rules.reverse == Reverse::ignored && position.heading == opposite(move) ? opposite(move) : move;
}

template <class P>
Step step(const Board& board, const Rules& rules, P& position, Direction move) {
  move = move_made(rules, position, move);
  if (!is_legal(board, rules, position, move)) return Step::died;
  const Cell head = *target(board, position.body.front(), move);
  const bool eats = head == position.fruit;
  const Integer gain = eats ? rules.growth + rules.growth_rise * position.meals : 0;
  if (!rules.late_growth) position.pending += gain;
  push_front(position.body, head);
  if (position.pending > 0) {
    --position.pending;
  } else {
    position.body.pop_back();
  }
  if (rules.late_growth) position.pending += gain;
  if (rules.has_headings() && (position.body.size() > 1 || rules.heading != Heading::none))
    position.heading = move;
  if (eats) {
    ++position.meals;
    position.fruit = kNoCell;
  }
  if (std::ssize(position.body) == board.cells() || (eats && position.meals == rules.win_meals))
    return Step::won;
  return eats ? Step::ate : Step::moved;
}

template <class P>
Step step(const Board& board, const Rules& rules, P& position, Clock& clock, Direction move) {
  const Step result = step(board, rules, position, move);
  if (result == Step::died || result == Step::won) return result;
  const Integer length = std::ssize(position.body);
  if (result == Step::ate) clock.hunger = 0;
  if (rules.hunger && result == Step::moved && ++clock.hunger >= rules.hunger.at(board.cells(), length))
    return Step::starved;
  if (rules.move_limit && ++clock.moves >= rules.move_limit.at(board.cells(), length)) return Step::starved;
  return result;
}

template bool is_free(const Board&, const Position&, Cell);
template bool is_free(const Board&, const LongPosition&, Cell);
template bool is_legal(const Board&, const Rules&, const Position&, Direction);
template Direction move_made(const Rules&, const Position&, Direction);
template Step step(const Board&, const Rules&, Position&, Direction);
template Step step(const Board&, const Rules&, Position&, Clock&, Direction);
template Step step(const Board&, const Rules&, LongPosition&, Clock&, Direction);

std::vector<Position> with_fruit(const Board& board, const Position& position) {
  if (position.fruit != kNoCell) return {position};
  std::vector<Position> positions;
  for (const Cell cell : free_cells(board, position)) positions.emplace_back(position).fruit = cell;
  return positions;
}

std::optional<std::string> flaw(const Board& board, const Position& position) {
  const auto is_open = [&](Cell cell) {
    return cell.index < static_cast<unsigned>(board.area()) && !board.is_wall(cell);
  };
  if (position.body.empty()) return "the snake has no cells";
  if (position.pending < 0) return "pending growth is negative";
  std::set<Cell> seen;
  Cell previous;
  for (const Cell cell : position.body) {
    if (!is_open(cell)) return "the snake is on a wall or off the board";
    const std::string place = to_string(board.point(cell));
    if (!seen.insert(cell).second) return "the snake crosses itself at " + place;
    const auto joins = [&](Direction move) { return target(board, previous, move) == cell; };
    if (previous != kNoCell && std::ranges::none_of(kDirections, joins))
      return "the snake is broken at " + place;
    previous = cell;
  }
  if (std::ssize(position.body) == board.cells()) return "the snake already covers the board";
  if (position.heading && position.body.size() > 1 &&
      target(board, position.body[1], *position.heading) != position.body[0])
    return "the heading does not lead from the neck to the head";
  if (position.fruit != kNoCell && (!is_open(position.fruit) || seen.contains(position.fruit))) {
    return "the fruit is not on a free cell";
  }
  return std::nullopt;
}

std::optional<std::string> flaw(const Board& board, const Rules& rules, const Position& position) {
  if (auto fault = flaw(board, position)) return fault;
  if (rules.win_meals > 0 && position.meals >= rules.win_meals)
    return "the snake has already had the meal that wins";
  if (rules.heading == Heading::free && position.body.size() == 1 && !position.heading) return std::nullopt;
  const bool has_heading =
      rules.has_headings() && (position.body.size() > 1 || rules.heading != Heading::none);
  if (position.heading.has_value() == has_heading) return std::nullopt;
  return has_heading ? "the snake needs a heading under these rules"
                     : "the snake has no heading under these rules";
}

}  // namespace ouro::reference
