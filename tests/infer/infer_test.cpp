#include "ouro/infer/infer.hpp"

#include "ouro/core/contract.hpp"
#include "ouro/formats/rules_file.hpp"
#include "ouro/infer/fit.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/spec/rule_values.hpp"
#include "ouro/support/generators.hpp"

namespace ouro::test {
namespace {

struct Played {
  Board board;
  std::vector<Position> positions{};  // before each move
  std::vector<Direction> moves{};
  Step end = Step::moved;  // or the log breaks off
};

template <class T>
T one_of(const std::vector<T>& items, Dice& dice) {
  return items[dice.roll(static_cast<int>(items.size()))];
}

// By the reference rules. The player is mostly careful, and now and then tries anything.
Played play_one(const Board& board, const Rules& rules, int most_moves, Dice& dice) {
  Played game{board};
  Position now = one_of(reference::first_snakes({board, rules}), dice);
  Clock clock;
  while (std::ssize(game.moves) < most_moves && game.end <= Step::ate) {
    now = one_of(reference::with_fruit(board, now), dice);
    std::vector<Direction> moves;
    for (const Direction move : kDirections) {
      if (reference::is_legal(board, rules, now, move)) moves.push_back(move);
    }
    if (moves.empty() || dice.roll(12) == 0) moves.assign(kDirections.begin(), kDirections.end());
    game.positions.push_back(now);
    game.end = reference::step(board, rules, now, clock, game.moves.emplace_back(one_of(moves, dice)));
  }
  return game;
}

std::string log_of(const std::vector<Played>& games, bool with_moves, bool with_endings) {
  std::string text;
  for (const Played& game : games) {
    for (std::size_t i = 0; i < game.moves.size(); ++i) {
      Json line = to_json(game.board);
      line.update({{"snake", to_json(game.board, game.positions[i].body)},
                   {"fruit", to_json(game.board, game.positions[i].fruit)},
                   {"new_game", i == 0}});
      if (with_moves) line["move"] = name(game.moves[i]);
      if (with_endings) line["died"] = i + 1 == game.moves.size() && game.end > Step::ate;
      text += dump(line) + '\n';
    }
  }
  return text;
}

// The same question as infer::fit, put to the reference rules.
bool could_have_played(const Rules& rules, const Played& game) {
  const auto follows = [&](Position now) {
    Clock clock;
    Step step = Step::moved;
    for (std::size_t i = 0; i < game.moves.size(); ++i) {
      if (step > Step::ate || now.body != game.positions[i].body) return false;
      now.fruit = game.positions[i].fruit;
      step = reference::step(game.board, rules, now, clock, game.moves[i]);
    }
    return (step > Step::ate) == (game.end > Step::ate);
  };
  return std::ranges::any_of(reference::first_snakes({game.board, rules}), follows);
}

infer::Finding found_in(std::string_view log) {
  return infer::find_rules(read_engine_log(log), Watchdog({}));
}

std::vector<Played> any_games(const Rules& rules) {
  const Board board(any_int(3, 5), any_int(3, 4), any_int(0, 4) == 4);
  Dice dice = any_dice();
  std::vector<Played> games;
  for (int i = any_int(1, 6); i > 0; --i) games.push_back(play_one(board, rules, any_int(1, 80), dice));
  return games;
}

Rules without_endings(Rules rules) {
  for (const Rule rule : {Rule::hunger, Rule::move_limit, Rule::win_meals}) field_of(rule).copy(rules, {});
  return rules;
}

// Whether the listed rules stand for the true ones, as infer::Finding describes its list.
bool stands_for(const Rules& listed, Rules truth, const infer::Finding& found, const Board& board) {
  for (const Rule rule : found.unbounded) {
    if (std::stoi(field_of(rule).get(truth)) > std::stoi(field_of(rule).get(listed)))
      field_of(rule).copy(truth, listed);
  }
  const auto starts = [&](const Layout& layout) {
    return reference::first_snakes({board, {.snake = layout}});
  };
  if (starts(listed.snake) == starts(truth.snake) || found.taken_as_fixed.contains(Rule::snake))
    truth.snake = listed.snake;
  const bool covered = truth.heading != Heading::none && listed.heading == Heading::any;
  if (covered || truth.snake.cells.size() > 1 || !truth.bars_reversing()) truth.heading = listed.heading;
  return without_endings(listed) == without_endings(truth);
}

}  // namespace

RC_GTEST_PROP(Inference, TheTrueRulesFit, ()) {
  const Rules truth = any_real_rules();
  const EngineLog log = read_engine_log(log_of(any_games(truth), any_bool(), any_bool()));
  RC_ASSERT(!log.misfit);
  RC_ASSERT(!infer::fit(truth, log.games).clash);
}

RC_GTEST_PROP(Inference, RulesFitExactlyIfTheReferenceCanPlayTheGames, ()) {
  const Rules truth = any_real_rules();
  Rules other = truth;
  rule_fields()[any_int(0, static_cast<int>(Rule::win_meals))].copy(other, any_real_rules());
  const std::vector<Played> games = any_games(truth);
  const bool expected =
      std::ranges::all_of(games, [&](const Played& game) { return could_have_played(other, game); });
  RC_ASSERT(!infer::fit(other, read_engine_log(log_of(games, true, true)).games).clash == expected);
}

RC_GTEST_PROP(Inference, TheTrueRulesAreAmongThoseAllowed, ()) {
  Rules truth = any_real_rules();
  // The formulas that the search tries.
  if (truth.hunger) truth.hunger = read_move_limit(any_bool() ? "7" : "cells");
  if (truth.move_limit) truth.move_limit = read_move_limit(any_bool() ? "2 * cells + 1" : "20");
  const std::vector<Played> games = any_games(truth);
  const std::string log = log_of(games, any_bool(), any_bool());
  const infer::Finding found = found_in(log);
  RC_LOG() << as_options(truth) << '\n' << log;
  RC_ASSERT(!found.misfit);
  std::vector<Rules> allowed = read_rules_file(write_rules_file({found.rule_sets})).sets;
  // Only a limit that ran out can pass for a collision.
  if (std::ranges::any_of(
          games, [](const Played& game) { return game.end == Step::starved || game.end == Step::won; }))
    allowed.insert(allowed.end(), found.passed_over.begin(), found.passed_over.end());
  RC_ASSERT(std::ranges::any_of(
      allowed, [&](const Rules& listed) { return stands_for(listed, truth, found, games[0].board); }));
}

RC_GTEST_PROP(Inference, EveryAllowedRuleSetCouldHavePlayedTheGames, ()) {
  const std::vector<Played> games = any_games(without_endings(any_real_rules()));
  const infer::Finding found = found_in(log_of(games, true, true));
  RC_ASSERT(!found.rule_sets.empty());
  Dice dice = any_dice();
  for (int i = 0; i < 10; ++i) {
    const Rules listed = one_of(found.rule_sets, dice);
    for (const Played& game : games) RC_ASSERT(could_have_played(listed, game));
  }
}

TEST(Inference, EnoughCarelessGamesSettleEveryRule) {
  for (const char* file :
       {R"({"tail": "solid", "reverse": "fatal", "late_growth": true, "snake": "centre 1", "heading": "up"})",
        R"({"reverse": "ignored", "growth": 2, "growth_rise": 1, "snake": "2,0 1,0 0,0"})",
        R"({"reverse": "ignored", "heading": "none", "hunger": "cells"})",
        R"({"reverse": "ignored", "snake": "0,0", "heading": "right", "start_length": 3})",
        R"({"reverse": "ignored", "snake": "centre -1,-1", "heading": "free"})",
        R"({"reverse": "swaps", "snake": "anywhere 2", "move_limit": "10 * length + 1"})",
        R"({"reverse": "ignored", "snake": "centre 2 up", "win_meals": 4, "hunger": 25})"}) {
    const std::vector<Rules> truth = read_rules_file(file).sets;
    Dice dice(1);
    std::vector<Played> games;
    games.reserve(400);
    for (int i = 0; i < 400; ++i) games.push_back(play_one(Board(4 + i % 2 * 2, 4), truth[0], 200, dice));
    const infer::Finding found = found_in(log_of(games, true, true));
    ASSERT_FALSE(found.misfit) << file << found.misfit->why;
    EXPECT_EQ(write_rules_file({found.rule_sets}), write_rules_file({truth}));
  }
}

}  // namespace ouro::test
