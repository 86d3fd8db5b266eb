#include "ouro/smt/any_board.hpp"

#include <algorithm>
#include <set>

#include "ouro/smt/expression_terms.hpp"

namespace ouro::smt {
namespace {

bool has_no_dead_end(const Board& board) {
  return std::ranges::all_of(board.open_cells(), [&](Cell cell) {
    std::set<Cell> around(board.neighbours(cell).begin(), board.neighbours(cell).end());
    around.erase(kNoCell);
    around.erase(cell);
    return around.size() >= 2;
  });
}

void gather_constants(const Expression& expression, std::set<Integer>& constants) {
  if (expression.operation == Operation::constant && expression.value < kMaxArea)
    constants.insert({expression.value - 1, expression.value, expression.value + 1});
  for (const Expression& operand : expression.operands) gather_constants(operand, constants);
}

}  // namespace

AnyBoard::AnyBoard(const Family& family, Solver& solver) : family_(family), solver_(solver) {
  if (family.board) {
    cells_ = family.board->cells();
    width_ = family.board->width();
    height_ = family.board->height();
  } else {
    solver.assume(cells_ >= 3 && width_ >= 1 && height_ >= 1);
    if (family.plain) assume_plain();
  }
  lap_ = has_twins() ? cells_ - 1 : cells_;
  if (has_twins()) solver.assume(within(0, twin_, lap_));
  if (has_tour() && family.odd_jumps) solver.assume(!is_odd(lap_));
}

// The product of the sides is not linear, so Z3 is told only some of what follows from it.
void AnyBoard::assume_plain() {
  solver_.assume(width_ >= 2 && height_ >= 2);
  std::set<Integer> sides{2};
  if (has_twins()) {
    solver_.assume(width_ >= 3 && height_ >= 3);
    sides.insert(3);
  }
  if (family_.sizes) gather_constants(*family_.sizes, sides);
  for (const Integer k : sides) {
    solver_.assume(
        implies(width_ >= k, cells_ >= height_ * k) && implies(width_ <= k, cells_ <= height_ * k) &&
        implies(height_ >= k, cells_ >= width_ * k) && implies(height_ <= k, cells_ <= width_ * k));
  }
  if (!family_.sizes && !family_.grid && !family_.odd_jumps) return;
  const Truth both_odd = is_odd(width_) && is_odd(height_);
  solver_.assume(implies(both_odd, is_odd(cells_)) && implies(is_odd(cells_), both_odd));
  if (has_tour() && !family_.wraps) solver_.assume(has_twins() ? both_odd : !both_odd);
  if (family_.sizes)
    solver_.assume(term_of<Number>(*family_.sizes, {[this](Variable variable) { return size(variable); }}) !=
                   0);
}

Number AnyBoard::size(Variable variable) const {
  if (variable == Variable::cells) return cells_;
  return variable == Variable::width ? width_ : height_;
}

Truth AnyBoard::has(const Number& cell) {
  Truth named = has_tour() ? within(0, cell, cells_) : Truth(true);
  if (!family_.grid) return named;
  Truth placed =
      within(0, x(cell), width_) && within(0, y(cell), height_) && cell_at_(x(cell), y(cell)) == cell;
  if (has_tour()) solver_.assume(implies(named, placed));
  return named && placed;
}

Truth AnyBoard::adjacent(const Number& a, const Number& b) {
  Truth joined = a != b && (edge_(a, b) == 1 || edge_(b, a) == 1);
  if (family_.grid) {
    Truth beside(false);
    for (const Direction move : kDirections) beside = beside || leads(a, move, b);
    // Most arguments need no coordinates, and are much quicker without.
    solver_.hold_back(
        implies(has(a) && has(b), implies(joined, beside) && implies(beside && a != b, joined)));
  }
  if (!has_tour()) return joined;
  solver_.assume(implies(has(a) && has(b),
                         implies(ahead(a, b) == 1 || ahead(b, a) == 1, joined) &&
                             implies(Truth(family_.odd_jumps) && joined, is_odd(place(a) + place(b)))));
  return joined;
}

Number AnyBoard::onward(const Number& from, const Number& steps) const {
  const Number sum = place(from) + steps;
  return select(sum < lap_, sum, sum - lap_);
}

Number AnyBoard::moved(const Number& coordinate, int step, const Number& side) const {
  if (step == 0) return coordinate;
  Number next = coordinate + step;
  if (!(family_.board ? family_.board->wraps() : family_.wraps)) return next;
  return step > 0 ? select(next == side, 0, next) : select(coordinate == 0, side - 1, next);
}

Truth AnyBoard::leads(const Number& from, Direction move, const Number& to) const {
  return x(to) == moved(x(from), offset_of(move).x, width_) &&
         y(to) == moved(y(from), offset_of(move).y, height_);
}

Way AnyBoard::way(const Number& from, Direction move) {
  const Point step = offset_of(move);
  const Number to_x = moved(x(from), step.x, width_);
  const Number to_y = moved(y(from), step.y, height_);
  const Number to = cell_at_(to_x, to_y);
  const Truth there = has(to) && leads(from, move, to);
  if (!family_.board || !family_.board->has_walls())
    solver_.assume(implies(within(0, to_x, width_) && within(0, to_y, height_), there));
  return {to, there && adjacent(from, to), step.x, step.y};
}

Way AnyBoard::way_to(const Number& from, const Number& to) {
  Way way{to, has(to) && adjacent(from, to), Number::fresh("dx"), Number::fresh("dy")};
  if (!family_.grid) return way;
  Truth directed(false);
  for (const Direction move : kDirections)
    directed =
        directed || (way.dx == offset_of(move).x && way.dy == offset_of(move).y && leads(from, move, to));
  solver_.assume(implies(has(from) && way.exists, directed));
  return way;
}

Way AnyBoard::any_way(const Number& from) {
  Way any = way_to(from, Number::fresh("target"));
  Truth listed(family_.jumps.empty());
  for (const int jump : family_.jumps) listed = listed || ahead(from, any.to) == jump;
  any.exists = any.exists && listed;
  return any;
}

std::vector<Way> AnyBoard::known_ways(const Number& from) {
  std::vector<Way> ways;
  if (has_tour()) {
    ways = {way_to(from, onward(from, 1)), way_to(from, onward(from, lap_ - 1))};
    if (has_twins()) ways.push_back(way_to(from, spare()));
  } else if (!family_.board || has_no_dead_end(*family_.board)) {
    ways = {way_to(from, Number::fresh("neighbour")), way_to(from, Number::fresh("neighbour"))};
    solver_.assume(implies(has(from), ways[0].to != ways[1].to && ways[0].exists && ways[1].exists));
  }
  return ways;
}

}  // namespace ouro::smt
