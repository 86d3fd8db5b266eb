#include "ouro/smt/induction.hpp"

#include <algorithm>

#include "ouro/smt/expression_terms.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/spec/rule_fields.hpp"

namespace ouro::smt {
namespace {

// An obligation is about one move, so a growth that may be anything covers one that changes between fruit.
RuleTerms rule_terms(const Conjecture& conjecture, const Number& cells, Solver& solver) {
  RuleTerms terms = RuleTerms::of(conjecture.rules, cells);
  if (!conjecture.any_rules) return terms;
  terms.tail_is_open = Truth::fresh("tail_is_open");
  terms.grows_late = Truth::fresh("grows_late");
  terms.growth = Number::fresh("growth");
  terms.growth_rise = 0;
  solver.assume(terms.growth >= 1);
  return terms;
}

Number limit_term(const MoveLimit& limit, const Number& cells, const Number& length) {
  return term_of<Number>(Expression::parse(limit.text(), Expression::Role::budget), {[&](Variable variable) {
                           require(variable == Variable::cells || variable == Variable::length,
                                   "a limit reads cells and length");
                           return variable == Variable::cells ? cells : length;
                         }});
}

bool has_every_clause(const Expression& whole, const Expression& part) {
  const std::vector<Expression> clauses = whole.standalone().clauses();
  return std::ranges::all_of(part.standalone().clauses(), [&](const Expression& clause) {
    return std::ranges::count(clauses, clause.text, &Expression::text) > 0;
  });
}

}  // namespace

Induction::Scene::Scene(const Induction& induction, Solver& owner)
    : solver(owner),
      board(induction.family_, owner),
      snake(board, rule_terms(induction.conjecture_, board.cells(), owner), owner) {}

std::optional<std::string> Induction::uncovered_rule(const Rules& rules) {
  return uncovered(
      rules, {Rule::tail, Rule::growth, Rule::growth_rise, Rule::late_growth, Rule::reverse, Rule::hunger,
              Rule::move_limit, Rule::win_meals, Rule::start_length, Rule::snake, Rule::heading});
}

bool Induction::needs_rank(const Conjecture& conjecture) {
  return conjecture.claim.forbids_circling() ||
         (conjecture.claim.forbids_starving() && conjecture.rules.limits_moves());
}

Induction::Induction(const Conjecture& conjecture, Family family)
    : conjecture_(conjecture), family_(std::move(family)) {
  require(!uncovered_rule(conjecture.rules), "an induction covers its rules");
  require(family_.tours != Family::Tours::none || !needs_rank(conjecture), "a rank has its tour");
}

std::vector<Obligation> Induction::obligations(const Expression& invariant, const Watchdog& watchdog) const {
  const std::optional<Expression>& claimed = conjecture_.claim.condition();
  require(!claimed || has_every_clause(invariant, *claimed), "an invariant includes the claim's condition");
  const Statement at_start = [&](Solver& solver) {
    Scene scene(*this, solver);
    assume_start(scene);
    return scene.snake.meets(invariant);
  };
  const Statement kept = [&](Solver& solver) {
    Scene scene(*this, solver);
    solver.assume(scene.snake.meets(invariant));
    return assume_move(scene).meets(invariant);
  };
  std::vector<Obligation> all{exhibit(kAssumptionsCanBeMet, kept, watchdog, theory()),
                              starts_are_listed()
                                  ? premise(kHoldsAtTheStart, holds_at_listed_starts(invariant, watchdog))
                                  : establish(kHoldsAtTheStart, at_start, watchdog, theory()),
                              establish(kKeptByEveryMove, kept, watchdog, theory())};
  for (const Goal& goal : goals()) {
    const Statement follows = [&](Solver& solver) {
      Scene scene(*this, solver);
      solver.assume(scene.snake.meets(invariant));
      return (this->*goal.statement)(scene);
    };
    all.push_back(establish(goal.name, follows, watchdog, theory()));
  }
  return all;
}

Solver::Theory Induction::theory() const {
  const auto is_linear = [](const std::optional<Expression>& expression) {
    return !expression || expression->is_linear();
  };
  const bool linear = is_linear(conjecture_.subject.expression) && is_linear(conjecture_.claim.condition()) &&
                      is_linear(conjecture_.claim.rule()) && is_linear(family_.sizes) &&
                      !conjecture_.rules.limits_moves();
  return linear ? Solver::Theory::linear : Solver::Theory::integers;
}

bool Induction::starts_are_listed() const {
  return conjecture_.arena && (conjecture_.arena->from || !conjecture_.rules.snake.cells.empty());
}

bool Induction::holds_at_listed_starts(const Expression& invariant, const Watchdog& watchdog) const {
  const Arena& arena = *conjecture_.arena;
  const Tour* tour = conjecture_.tour ? &*conjecture_.tour : nullptr;
  // Of the rules that may be anything, only the tail bears on a position as it stands.
  std::vector<Rules> rule_sets{arena.rules};
  if (conjecture_.any_rules)
    rule_sets.emplace_back(arena.rules).tail = arena.rules.tail == Tail::open ? Tail::solid : Tail::open;
  const auto holds = [&](const Position& start) {
    watchdog.poll();
    return std::ranges::all_of(rule_sets, [&](const Rules& rules) {
      return value_of(invariant, reference::Facts{arena.board, rules, tour, start}) != 0;
    });
  };
  return std::ranges::all_of(reference::first_snakes(arena), [&](const Position& snake) {
    return invariant.reads_any(kFruitVariables)
               ? std::ranges::all_of(reference::with_fruit(arena.board, snake), holds)
               : holds(snake);
  });
}

void Induction::assume_start(Scene& scene) const {
  const Layout& layout = conjecture_.rules.snake;
  const Number owed = conjecture_.rules.start_length - 1;
  if (layout.cells.empty())
    return scene.snake.assume_start(1, conjecture_.any_rules ? Number::fresh("owed") : owed);
  scene.snake.assume_start(std::ssize(layout.cells), owed);
  if (family_.grid && !family_.wraps) scene.snake.assume_laid_out(layout);
}

Truth Induction::may_make(Scene& scene, const AnyMove& move) const {
  return move.legal && scene.snake.allows(conjecture_.subject, move);
}

AnySnake& Induction::assume_move(Scene& scene) const {
  const AnyMove move = scene.snake.any_move();
  scene.solver.assume(may_make(scene, move) && !move.outcome.wins);
  return scene.snake.after(move);
}

std::vector<Induction::Goal> Induction::goals() const {
  const Claim& claim = conjecture_.claim;
  const Rules& rules = conjecture_.rules;
  // Without a move of its own such a player does not stop, but makes a move that the model leaves out.
  const bool strays = conjecture_.subject.improvises ||
                      (conjecture_.subject.kind == Policy::Kind::budget && rules.reverse == Reverse::ignored);
  std::vector<Goal> all;
  if (claim.forbids_death() || strays) all.push_back({kImpliesALegalMove, &Induction::has_move});
  if (claim.rule()) all.push_back({"every move obeys the rule", &Induction::obeys});
  if (claim.forbids_skipping()) all.push_back({"no move skips the fruit", &Induction::never_skips});
  if (needs_rank(conjecture_)) all.push_back({kRankFalls, &Induction::nears_fruit});
  if (claim.forbids_starving() && rules.hunger)
    all.push_back({"the rank is within the hunger limit", &Induction::eats_in_time});
  if (claim.forbids_starving() && rules.move_limit)
    all.push_back({"all the meals fit in the move limit", &Induction::wins_in_time});
  return all;
}

Truth Induction::has_move(Scene& scene) const {
  if (conjecture_.subject.kind == Policy::Kind::budget) {
    // Its shortcuts are legal, but with none it takes the tour's next cell whatever is there.
    const AnyMove move = scene.snake.any_move();
    return implies(
        move.way.exists && scene.snake.jump(move) == 1 && scene.snake.allows(conjecture_.subject, move),
        move.legal);
  }
  const Expression& rule = conjecture_.subject.expression;
  // The fewer moves Z3 is offered, the quicker it is.
  const bool by_direction =
      rule.speaks_of_places() && !rule.reads(Variable::tail_reachable) && !scene.board.has_tour();
  Truth some(false);
  for (const AnyMove& move : scene.snake.known_moves(by_direction)) some = some || may_make(scene, move);
  return some;
}

Truth Induction::obeys(Scene& scene) const {
  const AnyMove move = scene.snake.any_move();
  return implies(may_make(scene, move), scene.snake.meets(*conjecture_.claim.rule(), &move));
}

Truth Induction::never_skips(Scene& scene) const {
  const AnyMove move = scene.snake.any_move();
  const Number to_fruit = scene.snake.read(Variable::to_fruit);
  return implies(may_make(scene, move), to_fruit == 0 || scene.snake.jump(move) <= to_fruit);
}

// From 1 up. With twins, fruit that is level with the head is a lap away; and a snake right behind its tail
// may have to pass the fruit, until the last skipped cell has left its body.
Number Induction::rank(Scene& scene, AnySnake& snake) const {
  Number to_fruit = snake.read(Variable::to_fruit);
  if (!scene.board.has_twins()) return to_fruit;
  const Number& lap = scene.board.lap();
  const Number behind_gap = snake.counters().length - snake.read(Variable::unbroken);
  return select(snake.read(Variable::to_tail) == 1 && behind_gap > 0, lap + behind_gap,
                select(to_fruit == 0, lap, to_fruit));
}

// Each meal lengthens the snake, so there are at most as many meals as cells.
Truth Induction::nears_fruit(Scene& scene) const {
  const AnyMove move = scene.snake.any_move();
  const Number next = rank(scene, scene.snake.after(move));
  return implies(may_make(scene, move) && !move.eats, within(1, next, rank(scene, scene.snake)));
}

// Fewer moves than the rank go by before the meal, and the snake gains only what it owes meanwhile.
Truth Induction::eats_in_time(Scene& scene) const {
  const Counters<Number>& now = scene.snake.counters();
  const Number length = Number::fresh("length");
  return implies(
      within(now.length, length, now.length + now.pending + 1) && length < scene.board.cells(),
      rank(scene, scene.snake) <= limit_term(conjecture_.rules.hunger, scene.board.cells(), length));
}

Truth Induction::wins_in_time(Scene& scene) const {
  const Number& cells = scene.board.cells();
  const Number length = Number::fresh("length");
  const Number highest = scene.board.has_twins() ? scene.board.lap() * 2 : cells;
  return rank(scene, scene.snake) <= highest &&
         implies(within(1, length, cells),
                 cells * highest <= limit_term(conjecture_.rules.move_limit, cells, length));
}

}  // namespace ouro::smt
