#include "ouro/smt/atoms.hpp"

#include <algorithm>

#include "ouro/common/compiled.hpp"
#include "ouro/common/monitor.hpp"
#include "ouro/smt/trials.hpp"
#include "ouro/spec/expression/roles.hpp"
#include "ouro/spec/reference.hpp"

namespace ouro::smt {
namespace {

constexpr std::size_t kMostAtoms = 40;
constexpr int kMovesOnEachBoard = 4000;

class Vocabulary {
 public:
  std::vector<Expression> atoms;

  void add(const Expression& atom) {
    const Expression own = atom.standalone();
    if (atoms.size() < kMostAtoms && std::ranges::count(atoms, own.text, &Expression::text) == 0)
      atoms.push_back(own);
  }
  void add(std::initializer_list<const char*> texts) {
    for (const char* text : texts) add(Expression::parse(text, Expression::Role::invariant));
  }

  // The parts that are used as truths.
  void add_parts(const Expression& whole, bool is_truth) {
    const Operation operation = whole.operation;
    const bool joins = operation == Operation::logical_and || operation == Operation::logical_or ||
                       operation == Operation::logical_not;
    if (is_truth && is_about_a_step(whole)) return add(Expression::of(Operation::links, {whole}));
    const bool is_atom = is_comparison(operation) || (is_truth && !joins && operation != Operation::constant);
    if (is_atom && !first_misuse(whole, Expression::Role::invariant)) add(whole);
    if (operation == Operation::links) return;
    for (std::size_t i = 0; i < whole.operands.size(); ++i) {
      const bool passes_on = operation == Operation::next || operation == Operation::conditional;
      add_parts(whole.operands[i],
                joins || (passes_on && is_truth) || (operation == Operation::conditional && i == 0));
    }
  }

 private:
  static bool is_about_a_step(const Expression& part) {
    return (part.reads(Variable::dx) || part.reads(Variable::dy)) &&
           !first_misuse(part, Expression::Role::invariant, Operation::links);
  }
};

class Sampler {
 public:
  Sampler(const Question& question, const std::vector<Expression>& atoms)
      : question_(question),
        player_(question.subject.make()),
        monitor_(question),
        game_(question.arena.board, question.arena.rules) {
    for (const Expression& atom : atoms) atoms_.emplace_back(atom, question.arena.board, question.tour);
  }

  void play(Samples& samples, const Watchdog& watchdog) {
    const Arena& arena = question_.arena;
    const std::vector<Position> starts = reference::first_snakes(arena);
    for (int left = kMovesOnEachBoard; left > 0 && !samples.saw_a_loss;) {
      game_.load(starts[dice_.roll(static_cast<int>(starts.size()))]);
      const int moves = 1 + dice_.roll(kMovesOnEachBoard / 8);
      const bool awkward = dice_.roll(2) == 0;
      for (int i = 0; i < moves && left-- > 0 && turn(samples, awkward); ++i) watchdog.poll();
    }
  }

 private:
  // False once the game is over.
  bool turn(Samples& samples, bool awkward) {
    if (game_.fruit() == kNoCell)
      game_.place_fruit(awkward ? awkward_fruit(game_, dice_) : game_.random_free_cell(dice_));
    Valuation valuation = 0;
    for (std::size_t i = 0; i < atoms_.size(); ++i) valuation |= Valuation{atoms_[i].at(game_) != 0} << i;
    samples.seen.insert(valuation);
    Memory none;
    const Choices choices = player_->choose(game_, none);
    if (choices.empty()) {
      samples.saw_a_loss = question_.claim.forbids_death();
      return false;
    }
    const Direction move = choices[dice_.roll(choices.size())];
    samples.saw_a_loss = !monitor_.holds(game_) || monitor_.forbids(game_, move);
    if (samples.saw_a_loss) return false;
    const Step step = game_.step(move);
    return step == Step::moved || step == Step::ate;
  }

  const Question& question_;
  std::unique_ptr<Player> player_;
  Monitor monitor_;
  Game game_;
  std::vector<CompiledExpression> atoms_;
  Dice dice_{1};
};

}  // namespace

std::vector<Expression> atoms_for(const Conjecture& conjecture, const Family& family) {
  const Claim& claim = conjecture.claim;
  const bool on_tour = family.tours != Family::Tours::none;
  Vocabulary words;
  if (claim.condition()) words.add(*claim.condition());
  if (on_tour) words.add({"ordered", "to_tail != 1", "contiguous"});
  if (!on_tour && !family.grid) words.add({"tail_reachable"});
  if (!on_tour) words.add_parts(conjecture.subject.expression, true);
  words.add({"length >= 3", "pending == 0", kFirstFineAtom});
  if (on_tour)
    words.add({"unbroken > length - to_fruit", "unbroken >= length - to_fruit", "to_fruit < to_tail"});
  words.add({"pending <= 1"});
  const Rules& rules = conjecture.rules;
  if (on_tour &&
      (conjecture.any_rules || rules.start_length > 1 || rules.growth > 1 || rules.growth_rise > 0))
    words.add({"to_fruit > pending", "to_tail > pending", "unbroken > length + pending - to_fruit",
               "pending <= 2"});
  words.add_parts(conjecture.subject.expression, conjecture.subject.kind == Policy::Kind::rule);
  if (claim.condition()) words.add_parts(*claim.condition(), true);
  if (claim.rule()) words.add_parts(*claim.rule(), true);
  return words.atoms;
}

Samples sample_games(const Conjecture& conjecture, const Family& family, const std::vector<Expression>& atoms,
                     const Watchdog& watchdog) {
  const bool twins = family.tours == Family::Tours::twin;
  Samples samples;
  for (const Arena& arena : trial_arenas(conjecture, twins)) {
    const int cells = arena.board.cells();
    if (samples.saw_a_loss || (!conjecture.arena && (cells > 100 || (twins && cells % 2 == 0)))) continue;
    try {
      const Question question = question_on(conjecture, arena);
      Sampler(question, atoms).play(samples, watchdog);
    } catch (const InputError&) {
      break;  // a part of an expression overflows, though the whole may not
    }
  }
  return samples;
}

}  // namespace ouro::smt
