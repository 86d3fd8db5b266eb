#include "ouro/spec/claims.hpp"

#include <algorithm>

#include "ouro/spec/expression/evaluate.hpp"
#include "ouro/spec/nearest.hpp"
#include "ouro/spec/reference.hpp"

namespace ouro {

Claim::Claim(Kind kind) : kind_(kind) {
  require(kind < Kind::invariant, "an invariant or a rule has a text");
  if (kind == Kind::tail_reachable)
    condition_ = Expression::parse("tail_reachable", Expression::Role::invariant);
  if (kind == Kind::never_overtakes_tail)
    condition_ = Expression::parse("ordered", Expression::Role::invariant);
}

Claim Claim::named(std::string_view name) {
  const auto found = std::ranges::find(kClaimNames, name);
  if (found == kClaimNames.end()) throw InputError(unknown_name("claim", name, kClaimNames));
  return static_cast<Kind>(found - kClaimNames.begin());
}

Claim Claim::invariant(std::string_view text) {
  Claim claim;
  claim.kind_ = Kind::invariant;
  claim.condition_ = Expression::parse(text, Expression::Role::invariant);
  return claim;
}

Claim Claim::obeys(std::string_view text) {
  Claim claim;
  claim.kind_ = Kind::obeys;
  claim.rule_ = Expression::parse(text, Expression::Role::move_rule);
  return claim;
}

std::string_view Claim::name() const {
  if (kind_ == Kind::obeys) return "obeys";
  return kind_ == Kind::invariant ? "invariant" : kClaimNames[static_cast<int>(kind_)];
}

std::optional<std::string> Claim::own_text() const {
  if (rule_) return rule_->text;
  return kind_ == Kind::invariant ? std::optional(condition_->text) : std::nullopt;
}

std::string Claim::statement() const {
  switch (kind_) {
    case Kind::cannot_lose: return "every game is won";
    case Kind::never_dies: return "no game ends in death";
    case Kind::tail_reachable: return "the tail is always reachable";
    case Kind::never_overtakes_tail: return "the body stays in tour order";
    case Kind::never_skips_fruit: return "no move jumps past the fruit";
    case Kind::obeys: return "every move is legal and meets `" + rule_->text + '`';
    case Kind::invariant: break;
  }
  return "`" + condition_->text + "` always holds";
}

bool Claim::needs_tour() const {
  return forbids_skipping() || (condition_ && condition_->reads_any(kTourVariables)) ||
         (rule_ && rule_->reads_any(kTourVariables));
}

bool Claim::speaks_of_places() const {
  return (condition_ && condition_->speaks_of_places()) || (rule_ && rule_->speaks_of_places());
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
    case Variable::can_move: return can_move() ? 1 : 0;
    case Variable::width: return board.width();
    case Variable::height: return board.height();
    case Variable::x: return board.point(position.body.front()).x;
    case Variable::y: return board.point(position.body.front()).y;
    case Variable::tail_x: return board.point(position.body.back()).x;
    case Variable::tail_y: return board.point(position.body.back()).y;
    case Variable::fruit_x: return board.point(position.fruit).x;
    case Variable::fruit_y: return board.point(position.fruit).y;
    case Variable::dx: return (move == Direction::right ? 1 : 0) - (move == Direction::left ? 1 : 0);
    case Variable::dy: return (move == Direction::down ? 1 : 0) - (move == Direction::up ? 1 : 0);
    case Variable::jump:
      return ahead(position.body.front(), *target(board, position.body.front(), move.value()));
    case Variable::eats: break;
  }
  return target(board, position.body.front(), move.value()) == position.fruit ? 1 : 0;
}

Integer Facts::look(const Expression& part) const {
  if (part.operation == Operation::links) return links_hold(part.operands[0]) ? 1 : 0;
  Position after = position;
  step(board, rules, after, move.value());
  return value_of(part.operands[0], Facts{board, rules, tour, after});
}

// Across a wrapped side of 2, two directions make one link, and either will do.
bool Facts::links_hold(const Expression& condition) const {
  for (std::size_t i = 1; i < position.body.size(); ++i) {
    const Position from{{position.body[i]}, 0, kNoCell};
    const auto fits = [&](Direction way) {
      return target(board, position.body[i], way) == position.body[i - 1] &&
             value_of(condition, Facts{board, rules, tour, from, way}) != 0;
    };
    if (std::ranges::none_of(kDirections, fits)) return false;
  }
  return true;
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
  for (const Direction way : kDirections) {
    if (is_legal(board, rules, position, way)) reached.push_back(*target(board, position.body.front(), way));
  }
  while (!reached.empty()) {
    const Cell cell = reached.back();
    reached.pop_back();
    if (cell == position.body.back()) return true;
    if (closed[cell.index]) continue;
    closed[cell.index] = true;
    for (const Direction way : kDirections) {
      if (const auto next = target(board, cell, way)) reached.push_back(*next);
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
                             [&](Direction way) { return is_legal(board, rules, position, way); });
}

bool Facts::skips_fruit(Direction asked) const {
  const Direction made = move_made(rules, position, asked);
  const Cell head = position.body.front();
  // Fruit on the head's twin is level with it, not ahead.
  const int to_fruit = ahead(head, position.fruit);
  return is_legal(board, rules, position, made) && to_fruit > 0 &&
         ahead(head, *target(board, head, made)) > to_fruit;
}

bool Facts::allows(const Expression& rule, Direction made) const {
  return is_legal(board, rules, position, made) &&
         value_of(rule, Facts{board, rules, tour, position, made}) != 0;
}

std::optional<std::string> Facts::broken_by(const Claim& claim, Direction asked) const {
  if (claim.forbids_skipping() && skips_fruit(asked)) return "never-skips-fruit";
  const Direction made = move_made(rules, position, asked);
  if (!claim.rule() || !is_legal(board, rules, position, made)) return std::nullopt;
  return Facts{board, rules, tour, position, made}.first_false(*claim.rule());
}

std::optional<std::string> Facts::false_clause(const Claim& claim) const {
  return claim.condition() ? first_false(*claim.condition()) : std::nullopt;
}

std::optional<std::string> Facts::first_false(const Expression& whole) const {
  if (value_of(whole, *this) != 0) return std::nullopt;
  const std::vector<Expression> clauses = whole.clauses();
  return std::ranges::find_if(clauses, [&](const Expression& c) { return value_of(c, *this) == 0; })->text;
}

}  // namespace reference
}  // namespace ouro
