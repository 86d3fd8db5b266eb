// A property that cannot fail guards nothing. Each bug here must be caught.
#include "ouro/core/players/flood.hpp"
#include "properties.hpp"

namespace ouro::test {

class PlantedBug : public testing::Test {
 protected:
  // The properties print each counterexample, which here is expected.
  void SetUp() override { testing::internal::CaptureStderr(); }
  void TearDown() override {
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("RC_ASSERT"));
  }

  bool budget_keeps(const char* budget, Claim::Kind claim, const Rules& rules = {}) {
    return claim_holds({Identity::Kind::budget, budget}, claim, [=] { return rules; }, seen);
  }
  // Steps under changed rules, or from a changed position.
  static Stepper stepping_under(const std::function<void(Rules&, Position&)>& change) {
    return [=](Game& game, Direction move) {
      Rules rules = game.rules();
      Position position = game.position();
      change(rules, position);
      Game other(game.board(), rules);
      other.load(position);
      const Step step = other.step(move);
      game.load(other.position());
      return step;
    };
  }

  Coverage seen;
};

TEST_F(PlantedBug, BudgetPastTheFruit) {
  EXPECT_FALSE(budget_keeps("min(to_fruit + 1, to_tail - 1)", Claim::Kind::never_skips_fruit));
}
TEST_F(PlantedBug, BudgetPastTheTail) {
  EXPECT_FALSE(budget_keeps("min(to_fruit, to_tail + 2)", Claim::Kind::never_overtakes_tail));
}
TEST_F(PlantedBug, SturdyOffByOne) {
  EXPECT_FALSE(
      budget_keeps("min(to_tail - 2, to_fruit - length + 1)", Claim::Kind::never_dies, {Tail::solid}));
}

TEST_F(PlantedBug, TailFreedTooEarly) {
  EXPECT_FALSE(step_agrees_with_reference(
      stepping_under([](Rules& rules, Position&) { rules.tail = Tail::open; }), seen));
}
TEST_F(PlantedBug, GrowthForgotten) {
  EXPECT_FALSE(step_agrees_with_reference(
      stepping_under([](Rules&, Position& position) { position.pending = 0; }), seen));
}

TEST_F(PlantedBug, ReachabilityThroughTheBody) {
  const KeepsTail through_body = [](const Game& /*game*/, Direction /*move*/) { return true; };
  EXPECT_FALSE(reachability_agrees_with_reference(through_body, seen));
  EXPECT_FALSE(tail_reachable_moves_never_trap(through_body, {}, seen));
}
TEST_F(PlantedBug, ReachabilityBeforeTheMove) {
  const KeepsTail stale = [](const Game& game, Direction /*move*/) {
    return Flood::for_board(game.board())->tail_reachable(game);
  };
  EXPECT_FALSE(tail_reachable_moves_never_trap(stale, {}, seen));
}
TEST_F(PlantedBug, TailRuleUnderASolidTail) {
  EXPECT_FALSE(tail_reachable_moves_never_trap(flood_keeps_tail, {Tail::solid}, seen));
}

TEST_F(PlantedBug, TourWithTwoCellsSwapped) {
  EXPECT_FALSE(tour_is_hamiltonian([](const Tour& tour) {
    std::vector<Cell> cycle = tour.cycle();
    std::swap(cycle[1], cycle[2]);
    return cycle;
  }));
}

}  // namespace ouro::test
