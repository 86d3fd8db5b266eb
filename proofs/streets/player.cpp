#include "ouro/streets/player.hpp"

#include "ouro/spec/rule_fields.hpp"
#include "ouro/streets/beam_planner.hpp"
#include "ouro/streets/escapes.hpp"
#include "ouro/streets/walk.hpp"

namespace ouro {
namespace {

streets::EscapeFinder escapes_on(const streets::StreetMap& map) {
  return [&map](streets::Body body) { return streets::find_escapes(map, body); };
}

}  // namespace

std::optional<std::string> streets_objection(const Arena& arena) {
  const auto& [board, rules, from] = arena;
  const std::string solve = "`ouro solve` tells whether any player is safe there, and `optimal` is if any is";
  const auto uncovered = [](const std::string& what, const std::string& advice) {
    return "the guarantee of `streets` does not cover " + what + "; " + advice;
  };
  if (const auto rule =
          ouro::uncovered(rules, {Rule::tail, Rule::growth, Rule::growth_rise, Rule::start_length}))
    return uncovered(*rule, solve);
  if (board.has_walls()) {
    return uncovered("walls", "`sturdy` is safe on a board that has a tour. Without one, " + solve);
  }
  if (board.width() < 2 || board.height() < 2) return uncovered("a side of 1", solve);
  const std::string advice =
      board.area() % 2 == 0 && !from ? "`sturdy` is safe there, on any board with an even side" : solve;
  if (rules.tail == Tail::solid) return uncovered("a solid tail", advice);
  if (rules.growth != 1 || rules.growth_rise > 0) return uncovered("growth above 1", advice);
  if (!from && rules.start_length != 1) return uncovered("a start length above 1", advice);
  if (!from) return std::nullopt;
  if (from->pending != 0) return uncovered("a start with growth owed", advice);
  if (const streets::StreetMap map(board); !streets::is_safe(board, from->body, escapes_on(map))) {
    return uncovered("this snake, which has no sure way onto the streets", advice);
  }
  return std::nullopt;
}

StreetsPlayer::StreetsPlayer(const Board& board)
    : StreetsPlayer(board, std::make_unique<streets::BeamPlanner>(board)) {}

StreetsPlayer::StreetsPlayer(const Board& board, std::unique_ptr<streets::Planner> planner)
    : map_(board), escapes_(escapes_on(map_)), planner_(std::move(planner)) {}

streets::Route StreetsPlayer::next_route(const Game& game) {
  const std::vector<Cell> body = game.position().body;
  const Cell fruit = game.fruit();
  streets::Route accepted;
  planner_->offer(body, fruit, [&](const streets::Route& route) {
    const bool sound = streets::is_plan(map_.board(), body, fruit, route, escapes_);
    if (sound) accepted = route;
    return sound;
  });
  return accepted.empty() ? fallback(body, fruit) : accepted;
}

// The three cases of streets::is_safe, which held when the last route was chosen.
streets::Route StreetsPlayer::fallback(streets::Body body, Cell fruit) const {
  const Board& board = map_.board();
  const auto checked = [&](streets::Route route) {
    require(streets::is_plan(board, body, fruit, route, escapes_), "the fallback of `streets` is a plan");
    return route;
  };
  if (streets::is_settled(board, body)) return checked(streets::walk_to_fruit(map_, body, fruit));
  const std::vector<streets::Route> escapes = escapes_(body);
  for (const streets::Route& route : escapes) {
    if (streets::is_escape(board, body, fruit, route)) return route;
  }
  const auto to_meal = streets::until_meal(board, body.front(), fruit, escapes.at(0));
  return checked({to_meal.begin(), to_meal.end()});
}

}  // namespace ouro
