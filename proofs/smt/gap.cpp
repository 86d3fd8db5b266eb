#include "ouro/smt/gap.hpp"

#include "ouro/common/compiled.hpp"
#include "ouro/smt/trials.hpp"
#include "ouro/spec/reference.hpp"

namespace ouro::smt {
namespace {

constexpr int kLongestSnake = 16;
constexpr int kSnakesOfEachLength = 4000;

class GapSearch {
 public:
  GapSearch(const Question& question, const Claim& invariant)
      : question_(question),
        board_(question.arena.board),
        tour_(question.tour ? &*question.tour : nullptr),
        invariant_(invariant),
        compiled_(*invariant.condition(), board_, question.tour),
        player_(question.subject.make()),
        game_(board_, question.arena.rules) {}

  std::optional<Gap> try_one(int length, Integer pending) {
    if (!lay_out(length, pending) || compiled_.at(game_) == 0) return std::nullopt;
    const Position before = game_.position();
    Memory none;
    const Choices choices = player_->choose(game_, none);
    if (choices.empty() && question_.claim.forbids_death()) {
      Trace game = begin_trace(question_, before);
      game.outcome = Outcome::resigned;
      return Gap{game, before, before, "the player has no move"};
    }
    for (const Direction move : choices) {
      if (std::optional<Gap> gap = judge(before, move)) return gap;
    }
    return std::nullopt;
  }

 private:
  // A body that mostly follows the tour, if there is one, since few others meet an invariant.
  bool lay_out(int length, Integer pending) {
    game_.start(board_.open_cells()[dice_.roll(board_.cells())], pending);
    for (int tries = 0; game_.length() < length; ++tries) {
      if (tries == 8 * length) return false;
      const Cell next = tour_ != nullptr && dice_.roll(3) > 0
                            ? tour_->at((tour_->position(game_.tail()) + tour_->lap() - 1) % tour_->lap())
                            : board_.neighbour(game_.tail(), kDirections[dice_.roll(4)]);
      if (game_.is_free(next)) game_.extend(next);
    }
    game_.place_fruit(awkward_fruit(game_, dice_));
    const std::vector<Position> headed = reference::with_headings(board_, game_.rules(), game_.position());
    game_.load(headed[dice_.roll(static_cast<int>(headed.size()))]);
    return true;
  }

  // By the reference rules.
  std::optional<Gap> judge(const Position& before, Direction move) {
    const Rules& rules = question_.arena.rules;
    const Claim& claim = question_.claim;
    Position after = before;
    const Step step = reference::step(board_, rules, after, move);
    if (step == Step::ate) {
      game_.load(after);
      after.fruit = awkward_fruit(game_, dice_);
    }
    const reference::Facts facts{board_, rules, tour_, before};
    const bool goes_on = step == Step::moved || step == Step::ate;
    const auto clause =
        goes_on ? reference::Facts{board_, rules, tour_, after}.false_clause(invariant_) : std::nullopt;
    const bool ranks = claim.forbids_circling() && tour_ != nullptr && tour_->spare() == kNoCell;
    std::string problem;
    if (clause) {
      problem = "makes `" + *clause + "` false";
    } else if (step == Step::died && claim.forbids_death()) {
      problem = "is fatal";
    } else if (const auto broken = facts.broken_by(claim, move)) {
      problem = "breaks `" + *broken + '`';
    } else if (ranks && facts.skips_fruit(move)) {
      problem = "skips the fruit, so the rank does not fall";
    } else {
      return std::nullopt;
    }
    Trace game = begin_trace(question_, before);
    game.claim = clause ? std::optional(invariant_) : std::nullopt;
    game.moves = {move};
    game.outcome = outcome_after(step);
    if (step == Step::ate) game.fruit.push_back(after.fruit);
    return Gap{game, before, after, problem};
  }

  const Question& question_;
  const Board& board_;
  const Tour* tour_;
  const Claim& invariant_;
  CompiledExpression compiled_;
  std::unique_ptr<Player> player_;
  Game game_;
  Dice dice_{1};
};

}  // namespace

std::optional<Gap> find_gap(const Question& question, const Claim& invariant, const Watchdog& watchdog) {
  GapSearch search(question, invariant);
  // A gap that needs no growth owed is easier to believe in.
  for (const Integer pending : {0, 1, 2}) {
    for (int length = 1; length <= std::min(kLongestSnake, question.arena.board.cells() - 1); ++length) {
      for (int i = 0; i < kSnakesOfEachLength; ++i) {
        watchdog.poll();
        if (std::optional<Gap> gap = search.try_one(length, pending)) return gap;
      }
    }
  }
  return std::nullopt;
}

}  // namespace ouro::smt
