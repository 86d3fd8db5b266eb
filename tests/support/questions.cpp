#include "ouro/support/questions.hpp"

#include <fmt/format.h>

#include "ouro/common/catalogue.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/formats/drawing.hpp"
#include "ouro/spec/expression/roles.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/support/generators.hpp"
#include "ouro/tours/list.hpp"
#include "ouro/tours/random_tour.hpp"

namespace ouro::test {
namespace {

template <std::size_t Size>
std::string one_of(const char* const (&texts)[Size]) {  // NOLINT(modernize-avoid-c-arrays): deduces the size
  return texts[any_int(0, Size - 1)];
}

Arena any_arena(const Board& board) {
  Arena arena{board, any_bool() ? any_rules() : Rules{}};
  if (any_int(0, 3) < 3) return arena;
  arena.from = any_position(board);
  if (any_bool()) arena.from->fruit = kNoCell;
  return arena;
}

Question on_tour(const Board& board, const Tour& tour) {
  const Identity subject =
      any_int(0, 2) == 0
          ? Identity{Identity::Kind::player, one_of({"zigzag", "shortcut", "whole-gap", "sturdy"})}
          : Identity{Identity::Kind::budget, any_budget()};
  const Arena arena = any_arena(board);
  return {arena, make_subject(subject, arena, tour), any_claim(), tour};
}

}  // namespace

std::string any_expression(Expression::Role role, int depth, std::optional<Operation> inside) {
  const int kind = any_int(0, depth == 0 ? 2 : 10);
  if (kind == 0) return std::to_string(any_int(0, 6));
  if (kind <= 2) {
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < kVariableNames.size(); ++i) {
      if (!refusal(static_cast<Variable>(i), role, inside)) names.push_back(kVariableNames[i]);
    }
    return std::string(names[any_int(0, static_cast<int>(names.size()) - 1)]);
  }
  if (kind == 10 && role != Expression::Role::budget && inside != Operation::links) {
    const bool next = role == Expression::Role::move_rule && !inside && any_bool();
    return fmt::format("{}({})", next ? "next" : "links",
                       any_expression(role, depth - 1, next ? Operation::next : Operation::links));
  }
  const std::string a = any_expression(role, depth - 1, inside);
  if (kind == 3) return '(' + one_of({"-", "!"}) + a + ')';
  const std::string b = any_expression(role, depth - 1, inside);
  if (kind == 4) return fmt::format("{}({}, {})", one_of({"min", "max"}), a, b);
  if (kind == 5) return fmt::format("({} ? {} : {})", a, b, any_expression(role, depth - 1, inside));
  return fmt::format("({} {} {})", a,
                     one_of({"+", "-", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "&&", "||"}), b);
}

std::string any_budget() {
  if (any_int(0, 4) == 4) return any_expression(Expression::Role::budget, 2);
  const std::string guard = any_int(0, 3) == 3 ? any_expression(Expression::Role::budget, 1)
                                               : one_of({"0", "pending", "empty < cells / 2"});
  const std::string fruit = one_of({"0", "0", "length", "length", "length + 1", "1", "-1"});
  return fmt::format("{} ? 0 : min(to_fruit + {} * -1, to_tail - {})", guard,
                     fruit == "length + 1" ? "(length - 1)" : fruit, any_int(0, 4) - 1);
}

std::string any_move_rule() {
  const int kind = any_int(0, 6);
  std::string rule = kind < 3 ? "jump == 1 || jump <= (" + any_budget() + ')' : "next(tail_reachable)";
  if (kind == 5) rule = "dx == (y % 2 == 0 ? 1 : -1) || dy == (x % 2 == 0 ? -1 : 1)";
  if (kind == 6) return any_expression(Expression::Role::move_rule, 2);
  if (any_bool()) return rule;
  return fmt::format("{} {} ({})", rule, one_of({"&&", "||"}),
                     any_expression(Expression::Role::move_rule, any_int(1, 2)));
}

Claim any_claim() {
  const int kind = any_int(0, 9);
  if (kind == 9) return Claim::obeys(any_move_rule());
  if (kind <= 5) return static_cast<Claim::Kind>(kind % 5);
  if (kind == 6) {
    const std::string text = any_expression(Expression::Role::invariant, 2);
    return Claim::invariant(any_bool() ? text
                                       : "own = " + text + "; own" + one_of({" || ", " && "}) + "length < 4");
  }
  return Claim::invariant(
      one_of({"ordered", "contiguous", "can_move", "to_tail != 1", "pending < 2", "to_fruit < to_tail"}) +
      one_of({" || ", " && "}) +
      one_of({"tail_reachable", "unbroken > 1", "unbroken > length - to_fruit", "length < 3", "true"}));
}

Question any_tour_question(int most_cells) {
  const int height = any_int(2, std::min(4, most_cells / 2));
  const int width = any_int(2, most_cells / height);
  const Board board(width, height, width * height % 2 == 0 && any_int(0, 2) == 2);
  Dice dice = any_dice();
  const std::optional<Tour> tour = any_bool() ? random_tour(board, dice) : zigzag_tour(board);
  return on_tour(board, tour.value());
}

Question any_walled_tour_question(int most_cells) {
  const Board board = any_board_without_dead_ends(4);
  RC_PRE(board.cells() <= most_cells);
  const std::vector<std::vector<Cell>> cycles = list_tours(board, Watchdog({}));
  RC_PRE(!cycles.empty());
  return on_tour(board, Tour(board, cycles[any_int(0, static_cast<int>(cycles.size()) - 1)]));
}

Question any_rule_question(int most_cells) {
  const Identity subject{Identity::Kind::allow, any_move_rule()};
  const Claim claim = any_bool() ? any_claim() : Claim::Kind::never_dies;
  const bool needs = reads_tour(subject) || claim.needs_tour();
  Question question = needs || any_bool() ? any_tour_question(most_cells) : any_free_question(most_cells);
  if (!needs) question.tour.reset();
  return {question.arena, make_subject(subject, question.arena, question.tour), claim, question.tour};
}

Question any_free_question(int most_cells) {
  const Board board = any_board(4);
  RC_PRE(board.cells() <= most_cells);
  const Identity subject{Identity::Kind::player,
                         one_of({"cautious", "cautious", "greedy", "astar", "safe", "safe/no-spin",
                                 "safe/no-first-step", "safe/steer"})};
  Claim claim = any_claim();
  if (claim.needs_tour() && !zigzag_tour(board)) claim = Claim::Kind::never_dies;
  return make_question(any_arena(board), subject, claim);
}

Question under_real_rules(Question question) {
  Arena& arena = question.arena;
  arena.rules = any_real_rules();
  try {
    reference::first_snakes(arena);
  } catch (const UnplayableBoard&) {
    arena.rules.snake = {};
  }
  question.subject = make_subject(question.subject.identity, arena, question.tour);
  return question;
}

std::string show(const Question& question) {
  const Arena& arena = question.arena;
  return fmt::format("{}; {}; {}\n{}", describe(question.subject.identity), question.claim.statement(),
                     describe(arena), write_drawing(arena.board, arena.from.value_or(Position{})));
}

}  // namespace ouro::test
