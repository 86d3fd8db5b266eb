// Houdini (Flanagan and Leino, 2001), led by the claim as in Sorcar (Neider and others, 2019). The candidates
// are all clauses of a few atoms that are true of the positions admitted so far, at first those of real
// games. When Z3 shows a position from which the proof fails, the shortest candidate that rules it out is
// added. If none does, the position and the next are admitted, and the clauses that they break are dropped.
#include "ouro/smt/invariant_search.hpp"

#include <algorithm>
#include <bit>

#include "ouro/smt/atoms.hpp"

namespace ouro::smt {
namespace {

constexpr int kLongestClause = 3;
constexpr int kMostRounds = 120;
constexpr double kWorkForOneSearch = 6'000'000;

// Some of these atoms differ from the position that it rules out.
struct Clause {
  Valuation atoms;
  Valuation ruled_out;

  bool holds(Valuation position) const { return ((position ^ ruled_out) & atoms) != 0; }
  bool operator==(const Clause&) const = default;
};
using Clauses = std::vector<Clause>;

bool has(Valuation bits, std::size_t atom) { return (bits >> atom & 1U) != 0; }

Expression negated(Expression atom) {
  using enum Operation;
  for (const auto& [one, other] :
       {std::pair{equal, not_equal}, {less, greater_equal}, {greater, less_equal}}) {
    if (atom.operation == one || atom.operation == other)
      return Expression::of(atom.operation == one ? other : one, std::move(atom.operands));
  }
  return Expression::of(logical_not, {std::move(atom)});
}

void join(std::optional<Expression>& whole, Operation operation, Expression part) {
  whole = whole ? Expression::of(operation, {std::move(*whole), std::move(part)}) : std::move(part);
}

// The atoms of one symbolic position.
class View {
 public:
  View(Solver& solver, AnySnake& snake, const std::vector<Expression>& atoms) : solver_(solver) {
    for (const Expression& atom : atoms) {
      const Truth value = snake.meets(atom);
      const Truth& name = truths_.emplace_back(Truth::fresh("atom"));
      solver.assume(implies(name, value) && implies(value, name));
    }
  }

  Truth meets(const Clauses& clauses) const {
    Truth all(true);
    for (const Clause& clause : clauses) {
      Truth some(false);
      for (std::size_t i = 0; i < truths_.size(); ++i) {
        if (has(clause.atoms, i)) some = some || (has(clause.ruled_out, i) ? !truths_[i] : truths_[i]);
      }
      all = all && some;
    }
    return all;
  }

  Valuation in_model() const {
    Valuation valuation = 0;
    for (std::size_t i = 0; i < truths_.size(); ++i) valuation |= Valuation{solver_.holds(truths_[i])} << i;
    return valuation;
  }

 private:
  Solver& solver_;
  std::vector<Truth> truths_;
};

// One kind of question, asked again and again of one solver.
struct Probe {
  Probe(const Induction& induction, const Watchdog& watchdog)
      : solver(induction.theory(), watchdog, kWorkForOneQuery), scene(induction, solver) {}

  Solver solver;
  Induction::Scene scene;
  std::optional<View> now;
  std::optional<View> next;
};

class InvariantSearch {
 public:
  InvariantSearch(const Induction& induction, const Watchdog& watchdog)
      : induction_(induction),
        watchdog_(watchdog),
        atoms_(atoms_for(induction.conjecture(), induction.family())) {
    if (induction.conjecture().claim.condition()) own_ = {{1, 0}};
  }

  Guess run() {
    watchdog_.report("looking for an invariant");
    Samples samples = sample_games(induction_.conjecture(), induction_.family(), atoms_, watchdog_);
    admitted_ = std::move(samples.seen);
    if (samples.saw_a_loss) return {written(plausible()), false, true};
    pose();
    if (!close()) return {written(tried_.value_or(plausible()))};
    for (const Clause& clause : Clauses(found_.rbegin(), found_.rend())) {
      Clauses fewer = found_;
      std::erase(fewer, clause);
      if (ask_goals(fewer) == z3::unsat && ask_step(fewer) == z3::unsat) found_ = std::move(fewer);
    }
    return {written(found_), true};
  }

 private:
  void pose() {
    for (std::optional<Probe>* probe : {&start_, &goals_, &step_}) {
      Probe& made = probe->emplace(induction_, watchdog_);
      if (probe == &start_ && induction_.starts_are_listed()) continue;
      if (probe == &start_) induction_.assume_start(made.scene);
      made.now.emplace(made.solver, made.scene.snake, atoms_);
    }
    Truth met(true);
    for (const Induction::Goal& goal : induction_.goals())
      met = met && (induction_.*goal.statement)(goals_->scene);
    goals_->solver.assume(!met);
    step_->next.emplace(step_->solver, induction_.assume_move(step_->scene), atoms_);
  }

  Truth meets(const std::optional<View>& view, const Clauses& clauses) const {
    return view->meets(own_) && view->meets(clauses);
  }
  z3::check_result ask_goals(const Clauses& clauses) {
    return goals_->solver.check(meets(goals_->now, clauses));
  }
  z3::check_result ask_step(const Clauses& clauses) {
    return step_->solver.check(meets(step_->now, clauses) && !meets(step_->next, clauses));
  }
  z3::check_result ask_start() {
    return start_->now ? start_->solver.check(!meets(start_->now, found_)) : z3::unsat;
  }

  bool close() {
    const double work_before = step_->solver.work_done();
    for (int round = 0; round < kMostRounds && step_->solver.work_done() - work_before < kWorkForOneSearch;
         ++round) {
      if (const z3::check_result result = meets_goals_ ? z3::unsat : ask_goals(found_); result != z3::unsat) {
        if (result == z3::unknown || !rule_out(goals_->now->in_model())) return false;
        continue;
      }
      meets_goals_ = true;
      if (const z3::check_result result = ask_step(found_); result != z3::unsat) {
        if (result == z3::unknown) return false;
        const Valuation now = step_->now->in_model();
        if (!rule_out(now) && !(admit(now) && admit(step_->next->in_model()))) return false;
        continue;
      }
      const z3::check_result result = ask_start();
      if (result == z3::unsat) return true;
      if (result == z3::unknown || !admit(start_->now->in_model())) return false;
    }
    return false;
  }

  // False if the position breaks the claim's own condition.
  bool admit(Valuation position) {
    // Large boards give no samples, and of no positions even `false` is plausible.
    if (!tried_ && !admitted_.empty()) tried_ = plausible();
    admitted_.insert(position);
    const auto is_broken = [&](const Clause& clause) { return !clause.holds(position); };
    if (std::erase_if(found_, is_broken) > 0) meets_goals_ = false;
    return std::ranges::none_of(own_, is_broken);
  }

  bool rule_out(Valuation position) {
    for (int size = 1; size <= kLongestClause; ++size) {
      if (const std::optional<Valuation> atoms = separating_atoms(position, 0, size)) {
        found_.push_back({*atoms, position & *atoms});
        return true;
      }
    }
    return false;
  }

  // The earliest atoms, `more` at most beside those chosen, that tell the position from every one admitted.
  std::optional<Valuation> separating_atoms(Valuation position, Valuation chosen, int more) const {
    const auto alike =
        std::ranges::find_if(admitted_, [&](Valuation other) { return ((other ^ position) & chosen) == 0; });
    if (alike == admitted_.end()) return chosen;
    std::optional<Valuation> best;
    for (std::size_t i = 0; more > 0 && i < atoms_.size(); ++i) {
      if (!has(*alike ^ position, i)) continue;
      const std::optional<Valuation> atoms = separating_atoms(position, chosen | Valuation{1} << i, more - 1);
      if (atoms && (!best || *atoms < *best)) best = atoms;
    }
    return best;
  }

  // What has been found, with each of the plainest atoms that no admitted position breaks.
  Clauses plausible() const {
    Clauses clauses = found_;
    for (std::size_t i = own_.size(); i < atoms_.size() && atoms_[i].text != kFirstFineAtom; ++i) {
      const Clause unit{Valuation{1} << i, 0};
      const auto holds = [&](Valuation position) { return unit.holds(position); };
      if (std::ranges::all_of(admitted_, holds) && std::ranges::count(clauses, unit) == 0)
        clauses.push_back(unit);
    }
    return clauses;
  }

  Expression written(Clauses clauses) const {
    std::ranges::sort(clauses, {},
                      [](const Clause& c) { return std::pair(std::countr_zero(c.atoms), c.atoms); });
    std::optional<Expression> all;
    for (const Clause& clause : clauses) {
      std::optional<Expression> some;
      for (std::size_t i = 0; i < atoms_.size(); ++i) {
        if (has(clause.atoms, i))
          join(some, Operation::logical_or, has(clause.ruled_out, i) ? negated(atoms_[i]) : atoms_[i]);
      }
      join(all, Operation::logical_and,
           some.value_or(Expression::parse("false", Expression::Role::invariant)));
    }
    if (const auto& condition = induction_.conjecture().claim.condition()) {
      if (!all) return *condition;
      for (Expression& clause : condition->clauses()) join(all, Operation::logical_and, std::move(clause));
    }
    return all.value_or(Expression::parse("true", Expression::Role::invariant));
  }

  const Induction& induction_;
  const Watchdog& watchdog_;
  std::vector<Expression> atoms_;
  std::set<Valuation> admitted_;
  Clauses own_;  // the claim's condition, which is the first atom
  Clauses found_;
  std::optional<Clauses> tried_;  // before Z3's positions were mixed with real ones
  bool meets_goals_ = false;
  std::optional<Probe> start_, goals_, step_;
};

}  // namespace

Guess search_invariant(const Induction& induction, const Watchdog& watchdog) {
  return InvariantSearch(induction, watchdog).run();
}

bool loses_in_samples(const Conjecture& conjecture, const Family& family, const Watchdog& watchdog) {
  return sample_games(conjecture, family, {}, watchdog).saw_a_loss;
}

}  // namespace ouro::smt
