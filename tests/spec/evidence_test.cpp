// The checkers of traces and certificates accept what is right, and reject each kind of damage.
#include <gmock/gmock.h>

#include "ouro/common/catalogue.hpp"
#include "ouro/spec/certificate.hpp"
#include "ouro/spec/reference.hpp"

namespace ouro::test {
namespace {

using testing::HasSubstr;
using enum Direction;

Question solid_shortcut() {
  return make_question({Board(6, 6), {Tail::solid}}, {Identity::Kind::player, "shortcut"});
}

Trace eight_move_death() {
  Trace trace = begin_trace(solid_shortcut(), {{{9}}, 0, {8}});
  trace.fruit = {{8}, {2}, {3}, {4}, {5}, {11}, {10}, {1}};
  trace.moves = {left, up, right, right, right, down, left, left};
  trace.outcome = Outcome::died;
  return trace;
}

// The plain tour's states: a contiguous body behind each head, farthest from the fruit first.
std::vector<State> plain_slice(const Tour& tour, int meals, Cell fruit) {
  std::vector<State> states;
  for (int head = tour.position(fruit) + meals + 1; head < tour.position(fruit) + tour.lap(); ++head) {
    Position& position = states.emplace_back(State{{{}, 0, fruit, meals}}).position;
    for (int i = 0; i <= meals; ++i) position.body.push_back(tour.at((head - i) % tour.lap()));
  }
  return states;
}

std::string certificate_verdict(const Claim& claim,
                                const std::function<void(int, std::vector<State>&)>& damage) {
  const Question question = make_question({Board(3, 2)}, {Identity::Kind::player, "zigzag"});
  return certificate_flaw(question.arena, claim, &*question.tour, *question.subject.make(),
                          [&](int meals, Cell fruit) {
                            std::vector<State> states = plain_slice(*question.tour, meals, fruit);
                            damage(meals, states);
                            return states;
                          })
      .value_or("accepted");
}

}  // namespace

TEST(TraceChecker, AcceptsTheKnownDeath) {
  EXPECT_EQ(objection(solid_shortcut(), eight_move_death()), std::nullopt);
  EXPECT_EQ(replay(eight_move_death()).breach->moves, 8U);
}

TEST(TraceChecker, RejectsEachKindOfDamage) {
  for (const auto& [damage, cause] : std::vector<std::pair<std::function<void(Trace&)>, std::string>>{
           {[](Trace& t) { t.outcome = Outcome::won; }, "outcome is 'died'"},
           {[](Trace& t) { t.moves.push_back(up); }, "goes on"},
           {[](Trace& t) { t.moves[1] = down; }, "does not play"},
           {[](Trace& t) { t.fruit[2] = t.fruit[0]; }, "fruit 3 is not on a free cell"},
           {[](Trace& t) { t.fruit.pop_back(); }, "no fruit is listed"},
           {[](Trace& t) { t.fruit.push_back({35}); }, "only 8 appear"},
           {[](Trace& t) { t.start.pending = 1; }, "another start"},
           {[](Trace& t) { t.rules.tail = Tail::open; }, "other rules"},
           {[](Trace& t) { t.claim = Claim::Kind::never_skips_fruit; }, "claim holds"},
           {[](Trace& t) { t.moves.pop_back(), t.outcome = Outcome::circling; }, "does not repeat"}}) {
    Trace trace = eight_move_death();
    damage(trace);
    EXPECT_THAT(objection(solid_shortcut(), trace).value_or("accepted"), HasSubstr(cause));
  }
}

TEST(TraceChecker, ALoopMustRepeatThePlayersMemory) {
  struct Counter final : Player {
    Choices choose(const Game& /*game*/, Memory& memory) override {
      memory.push_back(0);
      return memory.size() % 2 == 1 ? right : left;
    }
  } counter;
  const Trace trace{Board(3, 1), {}, {{{0}}, 0, kNoCell}, {{2}}, {right, left}, Outcome::circling};
  EXPECT_EQ(replay(trace).flaw, std::nullopt);
  EXPECT_THAT(*replay(trace, &counter).flaw, HasSubstr("own state"));
}

TEST(Reference, NamesWhatIsWrongWithASnake) {
  const Board board(3, 3, false, std::array{Point{2, 2}});
  EXPECT_THAT(*reference::flaw(board, {{{0}, {2}}, 0, {}}), HasSubstr("broken"));
  EXPECT_THAT(*reference::flaw(board, {{{0}, {1}, {0}}, 0, {}}), HasSubstr("crosses"));
  EXPECT_THAT(*reference::flaw(board, {{{8}}, 0, {}}), HasSubstr("wall"));
  EXPECT_THAT(*reference::flaw(board, {{{0}}, 0, {0}}), HasSubstr("fruit"));
}

TEST(CertificateChecker, AcceptsATrueCertificateAndNoOther) {
  using States = std::vector<State>;
  EXPECT_EQ(certificate_verdict({}, [](int, States&) {}), "accepted");
  EXPECT_THAT(certificate_verdict({}, [](int, States& s) { s.clear(); }), HasSubstr("missing"));
  EXPECT_THAT(certificate_verdict({}, [](int meals, States& s) { s.resize(meals == 4 ? 0 : s.size()); }),
              HasSubstr("missing"));
  EXPECT_THAT(certificate_verdict({}, [](int, States& s) { std::ranges::reverse(s); }), HasSubstr("rank"));
  EXPECT_THAT(certificate_verdict(Claim::invariant("length < 5"), [](int, States&) {}),
              HasSubstr("breaks the claim"));
  const auto add_a_stray = [](int, States& s) { (s.emplace_back(s.front()).position.pending) = 2; };
  EXPECT_THAT(certificate_verdict({}, add_a_stray), HasSubstr("leaves the set"));
  const auto add_a_reversed = [](int meals, States& s) {
    if (meals == 1) std::ranges::reverse(s.emplace_back(s.front()).position.body);
  };
  EXPECT_THAT(certificate_verdict({}, add_a_reversed), HasSubstr("kills"));
}

}  // namespace ouro::test
