#include "ouro/explain/feeding.hpp"

#include "ouro/spec/reference.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/support/questions.hpp"

namespace ouro::test {

RC_GTEST_PROP(Feeding, TheHintAgreesWithBruteForceFromTheSameStart, ()) {
  Question question = any_bool() ? any_tour_question(12) : any_free_question(9);
  if (any_bool()) question = under_real_rules(question);
  question.claim = Claim::Kind::never_dies;
  const Watchdog watchdog({});
  const Feeding feeding = feed(question, {}, any_int(1, 99), watchdog);
  RC_PRE(feeding.waiting && feeding.game.moves.empty());
  question.arena.from = feeding.waiting->position;
  const Truths truths = brute_force(question);
  const Kill kill = find_kill(question, feeding, watchdog);
  RC_LOG() << show(question);
  RC_ASSERT(kill.verdict == (truths.holds ? Verdict::refuted : Verdict::proved));
  RC_ASSERT(kill.moves == truths.shortest_breach.value_or(0));
}

RC_GTEST_PROP(Feeding, MoreFruitOnlyLengthensTheGame, ()) {
  const Question question = any_free_question(9);
  const Watchdog watchdog({});
  std::vector<Point> fruit;
  Feeding before = feed(question, fruit, 1, watchdog);
  while (before.waiting) {
    const Board& board = question.arena.board;
    const std::vector<Cell> free = reference::free_cells(board, before.waiting->position);
    fruit.push_back(board.point(*rc::gen::elementOf(free)));
    const Feeding after = feed(question, fruit, 1, watchdog);
    RC_ASSERT(!replay(after.game, question.subject.make().get()).flaw);
    RC_ASSERT(std::ranges::mismatch(before.game.moves, after.game.moves).in1 == before.game.moves.end());
    before = after;
  }
}

}  // namespace ouro::test
