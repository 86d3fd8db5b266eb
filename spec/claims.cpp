#include "ouro/spec/claims.hpp"

#include <algorithm>

#include "ouro/spec/expression/evaluate.hpp"
#include "ouro/spec/nearest.hpp"
#include "ouro/spec/reference.hpp"

namespace ouro {

Claim::Claim(Kind kind) : kind_(kind) {
  require(kind != Kind::invariant, "an invariant has a text");
  if (kind == Kind::tail_reachable)
    condition_ = Expression::parse("tail_reachable", Expression::Role::invariant);
  if (kind == Kind::never_overtakes_tail)
    condition_ = Expression::parse("ordered", Expression::Role::invariant);
}

Claim Claim::named(std::string_view name) {
  const auto* const found = std::ranges::find(kClaimNames, name);
  if (found == kClaimNames.end()) throw InputError(unknown_name("claim", name, kClaimNames));
  return static_cast<Kind>(found - kClaimNames.begin());
}

Claim Claim::invariant(std::string_view text) {
  Claim claim;
  claim.kind_ = Kind::invariant;
  claim.condition_ = Expression::parse(text, Expression::Role::invariant);
  return claim;
}

std::string_view Claim::name() const {
  return kind_ == Kind::invariant ? "invariant" : kClaimNames[static_cast<int>(kind_)];
}

std::string Claim::statement() const {
  switch (kind_) {
    case Kind::cannot_lose: return "every game is won";
    case Kind::never_dies: return "no game ends in death";
    case Kind::tail_reachable: return "the tail is always reachable";
    case Kind::never_overtakes_tail: return "the body stays in tour order";
    case Kind::never_skips_fruit: return "no move jumps past the fruit";
    case Kind::invariant: break;
  }
  return "`" + condition_->text + "` always holds";
}

bool Claim::needs_tour() const {
  constexpr std::array kOnTour{Variable::to_tail, Variable::to_fruit, Variable::ordered, Variable::contiguous,
                               Variable::unbroken};
  return forbids_skipping() ||
         (condition_ && std::ranges::any_of(kOnTour, [&](Variable v) { return condition_->reads(v); }));
}

namespace reference {

Integer Facts::operator()(Variable variable) const {
  switch (variable) {
    case Variable::cells: return board.cells();
    case Variable::length: return std::ssize(position.body);
    case Variable::pending: return position.pending;
    case Variable::empty: return board.cells() - std::ssize(position.body) - 1;
    case Variable::to_tail: return ahead(position.body.front(), position.body.back());
    case Variable::to_fruit: return ahead(position.body.front(), position.fruit);
    case Variable::ordered: return ordered() ? 1 : 0;
    case Variable::contiguous: return unbroken() == std::ssize(position.body) ? 1 : 0;
    case Variable::unbroken: return unbroken();
    case Variable::tail_reachable: return tail_reachable() ? 1 : 0;
    case Variable::can_move: break;
  }
  return can_move() ? 1 : 0;
}

int Facts::ahead(Cell from, Cell to) const {
  require(tour != nullptr, "this fact needs a tour");
  return (tour->position(to) - tour->position(from) + tour->lap()) % tour->lap();
}

bool Facts::tail_reachable() const {
  if (position.body.size() == 1 || std::ssize(position.body) == board.cells()) return true;
  std::vector<bool> closed(board.area());
  for (const Cell cell : position.body) closed[cell.index] = true;
  std::vector<Cell> reached;
  for (const Direction move : kDirections) {
    if (is_legal(board, rules, position, move))
      reached.push_back(*target(board, position.body.front(), move));
  }
  while (!reached.empty()) {
    const Cell cell = reached.back();
    reached.pop_back();
    if (cell == position.body.back()) return true;
    if (closed[cell.index]) continue;
    closed[cell.index] = true;
    for (const Direction move : kDirections) {
      if (const auto next = target(board, cell, move)) reached.push_back(*next);
    }
  }
  return false;
}

bool Facts::ordered() const {
  const Cell tail = position.body.back();
  const auto out_of_order = [&](Cell front, Cell back) { return ahead(tail, front) <= ahead(tail, back); };
  return std::ranges::adjacent_find(position.body, out_of_order) == position.body.end();
}

int Facts::unbroken() const {
  const auto apart = [&](Cell front, Cell back) { return ahead(back, front) != 1; };
  const auto before_gap = std::ranges::adjacent_find(position.body, apart) - position.body.begin();
  return static_cast<int>(std::min(before_gap + 1, std::ssize(position.body)));
}

bool Facts::can_move() const {
  return std::ranges::any_of(kDirections,
                             [&](Direction move) { return is_legal(board, rules, position, move); });
}

bool Facts::skips_fruit(Direction move) const {
  move = move_made(rules, position, move);
  const Cell head = position.body.front();
  // Fruit on the head's twin is level with it, not ahead.
  const int to_fruit = ahead(head, position.fruit);
  return is_legal(board, rules, position, move) && to_fruit > 0 &&
         ahead(head, *target(board, head, move)) > to_fruit;
}

std::optional<std::string> Facts::false_clause(const Claim& claim) const {
  if (!claim.condition() || value_of(*claim.condition(), *this) != 0) return std::nullopt;
  const std::vector<Expression> clauses = claim.condition()->clauses();
  return std::ranges::find_if(clauses, [&](const Expression& c) { return value_of(c, *this) == 0; })->text;
}

}  // namespace reference
}  // namespace ouro
