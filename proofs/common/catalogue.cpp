#include "ouro/common/catalogue.hpp"

#include <algorithm>

#include "ouro/common/rule_player.hpp"
#include "ouro/core/players/safe_player.hpp"
#include "ouro/core/players/simple_players.hpp"
#include "ouro/core/players/tour_player.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/spec/expression/evaluate.hpp"
#include "ouro/spec/nearest.hpp"
#include "ouro/streets/player.hpp"

namespace ouro {
namespace {

// A tour player has a budget and no maker. `streets` has neither: make_subject prepares it for its arena.
struct BuiltIn {
  std::string_view name;
  std::function<std::unique_ptr<Player>(const Arena&)> make{};
  Budget budget{};
  bool symmetric = false;
};

auto safe_in_style(SafeStyle style) {
  return
      [style](const Arena& arena) { return std::make_unique<SafePlayer>(arena.board, arena.rules, style); };
}

const std::vector<BuiltIn>& built_ins() {
  // Lambdas, not function pointers, so that calling a budget is one indirect call.
  static const std::vector<BuiltIn> all{
      {"zigzag"},
      {"shortcut", {}, [](const Gauges<Integer>& gauges) { return shortcut_budget(gauges); }},
      {"whole-gap", {}, [](const Gauges<Integer>& gauges) { return whole_gap_budget(gauges); }},
      {"sturdy", {}, [](const Gauges<Integer>& gauges) { return sturdy_budget(gauges); }},
      {"streets"},
      {"greedy", [](const Arena& /*arena*/) { return std::make_unique<GreedyPlayer>(); }, {}, true},
      {"astar", [](const Arena& arena) { return std::make_unique<AstarPlayer>(arena.board); }, {}, true},
      {"cautious",
       [](const Arena& arena) { return std::make_unique<CautiousPlayer>(arena.board); },
       {},
       true},
      {"safe", safe_in_style({})},
      {"safe/no-first-step", safe_in_style({.checks_first_step = false})},
      {"safe/no-spin", safe_in_style({.spins = false})},
      {"safe/steer", safe_in_style({.steers = true})},
  };
  return all;
}

bool is_streets(const Identity& identity) {
  return identity.kind == Identity::Kind::player && identity.text == "streets";
}

const BuiltIn& built_in(std::string_view name) {
  const auto found = std::ranges::find(built_ins(), name, &BuiltIn::name);
  if (found == built_ins().end()) throw InputError(unknown_name("player", name, player_names()));
  return *found;
}

}  // namespace

std::vector<std::string_view> player_names() {
  std::vector<std::string_view> names;
  for (const BuiltIn& player : built_ins()) names.push_back(player.name);
  return names;
}

bool follows_tour(const Identity& identity) {
  return identity.kind == Identity::Kind::budget ||
         (identity.kind == Identity::Kind::player && !built_in(identity.text).make && !is_streets(identity));
}

bool needs_tour(const Identity& identity, const Board& board) {
  return reads_tour(identity) || (is_streets(identity) && !streets::has_grid_streets(board));
}

bool reads_tour(const Identity& identity) {
  if (identity.kind != Identity::Kind::allow) return follows_tour(identity);
  return Expression::parse(identity.text, Expression::Role::move_rule).reads_any(kTourVariables);
}

Subject tour_subject(Identity identity, const Board& board, const Tour& tour, Budget budget) {
  return {std::move(identity), [=] { return std::make_unique<TourPlayer>(board, tour, budget); }, budget};
}

Subject make_subject(const Identity& identity, const Arena& arena, const std::optional<Tour>& tour) {
  require(!identity.is_bot(), "a bot is started by the command");
  if (identity.kind == Identity::Kind::allow) {
    const Expression rule = Expression::parse(identity.text, Expression::Role::move_rule);
    return {
        .identity = identity,
        .make = [rule, board = arena.board, tour] { return std::make_unique<RulePlayer>(rule, board, tour); },
        .symmetric = !rule.reads_any(kTourVariables) && !rule.speaks_of_places()};
  }
  if (is_streets(identity)) return {identity, streets_players(arena, tour)};
  if (!follows_tour(identity)) {
    const BuiltIn& player = built_in(identity.text);
    return {.identity = identity,
            .make = [arena, make = player.make] { return make(arena); },
            .symmetric = player.symmetric};
  }
  require(tour.has_value(), "a tour player has a tour");
  return tour_subject(identity, arena.board, *tour,
                      identity.kind == Identity::Kind::budget
                          ? as_budget(Expression::parse(identity.text, Expression::Role::budget))
                          : built_in(identity.text).budget);
}

Question make_question(const Arena& arena, const Identity& identity, const Claim& claim) {
  std::optional<Tour> tour;
  if (reads_tour(identity) || claim.needs_tour()) {
    tour = zigzag_tour(arena.board);
    if (!tour) throw UnplayableBoard("this board has no zig-zag tour");
  }
  return {arena, make_subject(identity, arena, tour), claim, tour};
}

}  // namespace ouro
