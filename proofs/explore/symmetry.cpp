#include "ouro/explore/symmetry.hpp"

#include <set>

#include "ouro/common/seat.hpp"
#include "ouro/common/start.hpp"
#include "ouro/explore/reflections.hpp"
#include "ouro/spec/rule_fields.hpp"

namespace ouro::explore {
namespace {

class Witness {
 public:
  explicit Witness(const Question& question)
      : subject_(question.subject),
        player_(subject_.make()),
        game_(question.arena.board, question.arena.rules) {}

  void try_mirror(const Position& position, const Mirror& mirror) {
    Position image = position;
    for (Cell& cell : image.body) cell = mirror(game_.board(), cell);
    image.fruit = mirror(game_.board(), image.fruit);
    if (moves(position, mirror) != moves(image, {})) fail("symmetric");
  }

 private:
  // All fatal moves count as one.
  std::set<std::optional<Direction>> moves(const Position& position, const Mirror& mirror) {
    game_.load(position);
    Memory memory;
    std::set<std::optional<Direction>> all;
    for (const Direction move : player_->choose(game_, memory))
      all.insert(game_.is_legal(game_.steered(move)) ? std::optional(mirror(move)) : std::nullopt);
    if (!memory.empty()) fail("free of memory");
    return all;
  }

  [[noreturn]] void fail(const std::string& promise) const {
    throw InputError(subject_.identity.text + " is declared to be " + promise + ", and is not");
  }

  const Subject& subject_;
  std::unique_ptr<Player> player_;
  Game game_;
};

}  // namespace

bool is_symmetric(const Question& question) {
  const Rules& rules = question.arena.rules;
  return question.subject.symmetric && !question.arena.from && !question.claim.needs_tour() &&
         !question.claim.speaks_of_places() && !rules.has_headings() &&
         !uncovered(rules,
                    {Rule::tail, Rule::growth, Rule::growth_rise, Rule::late_growth, Rule::reverse,
                     Rule::hunger, Rule::move_limit, Rule::win_meals, Rule::start_length, Rule::heading});
}

void test_symmetry(const Question& question) {
  const Board& board = question.arena.board;
  const std::vector<Mirror> mirrors = mirrors_of(board);
  const Starts starts(question.arena);
  Witness witness(question);
  Game game(board, question.arena.rules);
  Dice dice(0);
  Step step = Step::died;
  for (int moves = 0; moves < std::min(500, 100'000 / board.cells()); ++moves) {
    if (step == Step::died || step == Step::won) starts.deal(game, dice);
    // Fruit close by makes the snake long.
    const Cell ahead = game.target(*pick(any_move(game), dice));
    game.place_fruit(game.is_free(ahead) && dice.roll(2) == 0 ? ahead : game.random_free_cell(dice));
    witness.try_mirror(game.position(), mirrors[moves % mirrors.size()]);
    step = game.step(*pick(any_move(game), dice));
  }
}

}  // namespace ouro::explore
