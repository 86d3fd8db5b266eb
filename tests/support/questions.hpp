// Random questions for RapidCheck, and the brute-force answers that every engine is held to.
#pragma once

#include "ouro/common/question.hpp"

namespace ouro::test {

// Over every operator, and the variables that the role allows.
std::string any_expression(Expression::Role role, int depth, std::optional<Operation> inside = std::nullopt);
// Mostly near the edge of safety, where a false proof would hide.
std::string any_budget();
std::string any_move_rule();
Claim any_claim();
// A budget or a built-in tour player, on a zig-zag or random tour, twin cells included.
Question any_tour_question(int most_cells);
// The same on any tour of a board that may have walls, or two odd sides and wrap.
Question any_walled_tour_question(int most_cells);
// An --allow player: on a tour if it or the claim needs one, and otherwise on any board.
Question any_rule_question(int most_cells);
// A player that needs no tour, on a board with walls or wrap.
Question any_free_question(int most_cells);

// The same player and claim under any_real_rules.
Question under_real_rules(Question question);

// A plain breadth-first search over the reference rules.
struct Truths {
  std::size_t positions = 0;
  std::optional<std::size_t> shortest_breach;  // in moves, loops aside
  bool has_loop = false;
  bool holds = true;
  // Worked out only when there is no loop.
  double loss_chance = 0;
  double expected_moves = 0;
  std::optional<Integer> longest_win;
};
Truths brute_force(const Question& question);

// For a failing property's report.
std::string show(const Question& question);

}  // namespace ouro::test
