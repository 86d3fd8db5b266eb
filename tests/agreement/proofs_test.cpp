// `prove` against brute force, over random budgets, move rules, claims, boards and rules.
#include <fmt/core.h>

#include "ouro/common/catalogue.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/smt/board_model.hpp"
#include "ouro/smt/theorems.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/support/questions.hpp"

namespace ouro::test {
namespace {

Question any_provable_question() {
  const int kind = any_int(0, 9);
  if (kind < 5) return kind < 4 ? any_tour_question(10) : any_walled_tour_question(10);
  if (kind < 9) return any_rule_question(9);
  const Question question = any_free_question(9);
  return make_question(question.arena, {Identity::Kind::player, "cautious"}, question.claim);
}

Conjecture about(const Question& question) {
  const Arena& arena = question.arena;
  const Board& board = arena.board;
  Conjecture conjecture{question.subject.identity, question.claim, arena.rules};
  conjecture.wrap = board.wraps();
  const bool is_plain = !arena.from && !board.has_walls() && std::min(board.width(), board.height()) >= 2;
  if (!is_plain || any_bool()) {
    conjecture.arena = arena;
    conjecture.tour = question.tour;
  } else if (any_bool() || board.cells() % 2 == 1) {
    const std::string sizes =
        fmt::format("width % 2 == {} && height >= {}", board.width() % 2, any_int(0, board.height()));
    conjecture.boards = Expression::parse(sizes, Expression::Role::boards);
  }
  return conjecture;
}

}  // namespace

TEST(Proofs, NoInductionProvesWhatIsFalse) {
  const smt::Session session;
  const Watchdog watchdog({});
  std::map<std::string, int> seen;
  EXPECT_TRUE(rc::check([&] {
    Question question = any_provable_question();
    if (any_int(0, 2) == 2) question = under_real_rules(question);
    Conjecture conjecture = about(question);
    Rules& rules = question.arena.rules;
    conjecture.any_rules = any_int(0, 4) == 4;
    if (conjecture.any_rules) {  // not those that the prover is shown
      const Rules other = any_rules();
      for (const Rule rule : kAnyRules) {
        if (rule != Rule::start_length || rules.snake.cells.empty()) field_of(rule).copy(rules, other);
      }
      rules.late_growth = any_bool();
    }
    RC_LOG() << show(question);
    const bool proved = smt::induction(conjecture, watchdog).verdict == Verdict::proved;
    const bool holds = brute_force(question).holds;
    RC_ASSERT(holds || !proved);
    if (proved) ++seen[conjecture.subject.kind == Policy::Kind::budget ? "budget proved" : "rule proved"];
    seen["false"] += holds ? 0 : 1;
  }));
  for (const char* event : {"budget proved", "rule proved", "false"}) EXPECT_GT(seen[event], 8) << event;
}

// The search would never offer an invariant that real games break, so it could hide a fault in the
// obligations.
TEST(Proofs, NoInvariantOfYourOwnIsProvedWhenFalse) {
  const smt::Session session;
  const Watchdog watchdog({});
  std::map<bool, int> seen;
  EXPECT_TRUE(rc::check([&] {
    Question question = any_provable_question();
    if (any_bool()) question = under_real_rules(question);
    std::string invariant = any_bool() ? "pending == 0" : "length > 0";
    if (question.tour)
      invariant += any_bool() ? " && ordered" : " && unbroken > length - to_fruit && to_tail != 1";
    // Z3 is slow where a tour and coordinates meet.
    invariant += std::array{"", " && tail_reachable", " && can_move",
                            " && links(dx != 1 || y % 2 == 0)"}[any_int(0, question.tour ? 2 : 3)];
    question.claim = Claim::invariant(invariant);
    RC_PRE(!question.tour || !Policy(question.subject.identity).expression.speaks_of_places());
    const Conjecture conjecture{.subject = question.subject.identity,
                                .claim = question.claim,
                                .rules = question.arena.rules,
                                .arena = question.arena,
                                .tour = question.tour,
                                .alone = true};
    RC_LOG() << show(question);
    const bool proved = smt::induction(conjecture, watchdog).verdict == Verdict::proved;
    RC_ASSERT(!proved || brute_force(question).holds);
    ++seen[proved];
  }));
  EXPECT_GT(seen[true], 8);
  EXPECT_GT(seen[false], 8);
}

// Looks at that one obligation, so that a fault in it cannot hide behind another that fails.
TEST(Proofs, NoInductionMisjudgesADrawnStart) {
  const smt::Session session;
  const Watchdog watchdog({});
  int tail_matters = 0;
  EXPECT_TRUE(rc::check([&] {
    const Board board = any_bool() ? Board(3, 2) : any_even_board(4);
    const Position start = any_position(board);
    const std::optional<Tour> tour = zigzag_tour(board);
    const auto variable = static_cast<Variable>(any_int(0, 3) > 0 ? any_int(8, 9) : any_int(0, 10));
    const auto value_under = [&](const Rules& rules) {
      return reference::Facts{board, rules, &*tour, start}(variable);
    };
    const Rules shown = any_rules();
    const bool any = any_bool();
    const bool differs = value_under({Tail::open}) != value_under({Tail::solid});
    const Claim claim = Claim::invariant(
        fmt::format("{} == {}", kVariableNames[static_cast<int>(variable)], value_under(shown)));
    const Proof proof = smt::induction({Identity{Identity::Kind::player, "zigzag"}, claim, shown, any, false,
                                        Arena{board, shown, start}, tour, true},
                                       watchdog);
    const auto at_start = std::ranges::find(proof.obligations, "holds at the start", &Obligation::name);
    RC_ASSERT((at_start->verdict == Verdict::proved) == !(any && differs));
    tail_matters += any && differs ? 1 : 0;
  }));
  EXPECT_GT(tail_matters, 3);
}

TEST(Proofs, BoundedSearchFindsExactlyTheShortGames) {
  const Watchdog watchdog({});
  int found = 0;
  EXPECT_TRUE(rc::check([&] {
    Question question = any_provable_question();
    if (any_int(0, 2) == 2) question = under_real_rules(question);
    RC_PRE(!smt::BoardModel::uncovered_rule(question.arena.rules));
    const auto depth = static_cast<std::size_t>(any_int(0, 5));
    RC_LOG() << show(question);
    const Truths truths = brute_force(question);
    const Proof proof = prove_bounded(question, static_cast<int>(depth), watchdog);
    RC_ASSERT(proof.verdict != Verdict::proved);
    if (truths.shortest_breach.value_or(SIZE_MAX) <= depth) {
      ++found;
      RC_ASSERT(proof.counterexample &&
                replay(*proof.counterexample).breach->moves == *truths.shortest_breach);
    } else {
      RC_ASSERT(!proof.counterexample ||
                (truths.has_loop && proof.counterexample->outcome == Outcome::circling));
    }
  }));
  EXPECT_GT(found, 25);
}

}  // namespace ouro::test
