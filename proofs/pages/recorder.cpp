#include "ouro/pages/recorder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ouro/common/catalogue.hpp"
#include "ouro/core/players/tour_player.hpp"

namespace ouro::pages {
namespace {

// The claim's own condition, or else what bears on a death.
Expression watched_condition(const Trace& game) {
  if (game.claim && game.claim->condition()) return *game.claim->condition();
  const char* const may_enter =
      game.rules.reverse == Reverse::swaps ? "pending == 0" : "length >= 3 && pending == 0";
  const std::string may_go_on =
      game.rules.tail == Tail::solid ? "to_tail != 1" : fmt::format("(to_tail != 1 || {})", may_enter);
  const std::string on_tour = game.tour ? "ordered && " + may_go_on + " && " : "";
  return Expression::parse(on_tour + "tail_reachable && can_move", Expression::Role::invariant);
}

Budget budget_of(const Trace& game) {
  if (!game.player || !game.tour) return {};
  const bool known = game.player->kind != Identity::Kind::player ||
                     std::ranges::count(player_names(), game.player->text) > 0;
  return known && follows_tour(*game.player)
             ? *make_subject(*game.player, {game.board, game.rules}, game.tour).budget
             : Budget();
}

}  // namespace

void Recorder::Overlay::add(std::vector<std::uint32_t> cells) {
  std::ranges::sort(cells);
  std::vector<std::uint32_t> changed;
  std::ranges::set_symmetric_difference(cells, last, std::back_inserter(changed));
  changes.emplace_back(changed);
  last = std::move(cells);
}

Recorder::Recorder(const Trace& trace)
    : question_{{trace.board, trace.rules}, {}, {}, trace.tour},
      budget_(budget_of(trace)),
      clauses_(watched_condition(trace).clauses()),
      variables_{Variable::cells, Variable::length, Variable::pending, Variable::empty},
      came_from_(trace.board.area()) {
  for (const Expression& clause : clauses_) tests_.emplace_back(clause, trace.board, question_.tour);
  if (trace.tour)
    variables_.insert(variables_.end(), {Variable::to_tail, Variable::to_fruit, Variable::unbroken});
  for (std::size_t i = 0; i < kPositionVariables && trace.claim && trace.claim->condition(); ++i) {
    const auto variable = static_cast<Variable>(i);
    if (trace.claim->condition()->reads(variable) && std::ranges::count(variables_, variable) == 0)
      variables_.push_back(variable);
  }
}

Integer Recorder::read(const Game& game, Variable variable) {
  const Expression alone{Operation::variable, 0, variable};
  return readers_.try_emplace(variable, alone, game.board(), question_.tour).first->second.at(game);
}

void Recorder::add(const Game& game, Integer hunger) {
  if (trail_.empty()) {
    for (int i = game.length() - 1; i > 0; --i) trail_.push_back(game.segment(i).index);
  }
  trail_.push_back(game.head().index);
  lengths_.push_back(game.length());
  fruit_.push_back(game.fruit() == kNoCell ? Json() : Json(game.fruit().index));
  add_readings(game, hunger);
  skipped_.add(skipped(game));
  explore_room(game);
}

void Recorder::add_readings(const Game& game, Integer hunger) {
  if (has_won(game.step_rules(), game.counters())) {
    values_.emplace_back();
    truths_.emplace_back();
    return;
  }
  // While a fruit is due, any one will serve, since what reads it is left out.
  const bool has_fruit = game.fruit() != kNoCell;
  std::optional<Game> served;
  if (!has_fruit) {
    const std::span<const Cell> cells = game.board().open_cells();
    served.emplace(game).place_fruit(
        *std::ranges::find_if(cells, [&](Cell cell) { return game.is_free(cell); }));
  }
  values_.push_back(values(has_fruit ? game : *served, has_fruit, hunger));
  truths_.push_back(truths(has_fruit ? game : *served, has_fruit));
}

Json Recorder::finish() {
  Json clauses = Json::array();
  for (const Expression& clause : clauses_) clauses.push_back(clause.text);
  return {{"trail", trail_},
          {"lengths", lengths_},
          {"fruit", std::move(fruit_)},
          {"variables", names_},
          {"values", std::move(values_)},
          {"clauses", clauses},
          {"truths", truths_},
          {"routes", std::move(routes_)},
          {"skipped", std::move(skipped_.changes)},
          {"pocket", std::move(pocket_.changes)}};
}

// The variables, and then whatever else the rules count.
Json Recorder::values(const Game& game, bool has_fruit, Integer hunger) {
  Json row = Json::array();
  const auto add = [&](std::string_view label, Json value) {
    if (names_.size() == row.size()) names_.push_back(label);
    row.push_back(std::move(value));
  };
  for (const Variable variable : variables_) {
    const bool is_known = has_fruit || std::ranges::count(kFruitVariables, variable) == 0;
    add(kVariableNames[static_cast<int>(variable)], is_known ? Json(read(game, variable)) : Json());
  }
  // As text, since it may pass 2^53.
  if (budget_)
    add("budget", has_fruit ? Json(std::to_string(budget_(read_gauges(game, *question_.tour)))) : Json());
  const Rules& rules = game.rules();
  const Integer cells = game.board().cells();
  if (rules.has_headings()) add("heading", game.heading() ? name(*game.heading()) : "none");
  if (rules.win_meals > 0) add("meals", fmt::format("{} of {}", game.meals(), rules.win_meals));
  if (rules.hunger) add("hunger", fmt::format("{} of {}", hunger, rules.hunger.at(cells, game.length())));
  if (rules.move_limit) add("move limit", std::to_string(rules.move_limit.at(cells, game.length())));
  return row;
}

// A digit for each clause, or a question mark: one that an earlier clause guards may overflow.
std::string Recorder::truths(const Game& game, bool has_fruit) {
  std::string digits;
  for (std::size_t i = 0; i < clauses_.size(); ++i) {
    char& digit = *digits.insert(digits.end(), '?');
    if (!has_fruit && clauses_[i].reads_any(kFruitVariables)) continue;
    try {
      digit = tests_[i].at(game) != 0 ? '1' : '0';
    } catch (const InputError&) {
      continue;
    }
  }
  return digits;
}

// The free cells that the body has jumped over.
std::vector<std::uint32_t> Recorder::skipped(const Game& game) {
  std::vector<std::uint32_t> cells;
  if (!question_.tour || read(game, Variable::ordered) == 0) return cells;
  const Tour& tour = *question_.tour;
  for (int i = 1; i < game.length(); ++i) {
    for (int step = 1; step < tour.ahead(game.segment(i), game.segment(i - 1)); ++step) {
      cells.push_back(tour.at((tour.position(game.segment(i)) + step) % tour.lap()).index);
    }
  }
  return cells;
}

// Spreads from the head, for a shortest route to the tail or else the pocket that it is sealed in.
void Recorder::explore_room(const Game& game) {
  const Cell head = game.head();
  const Cell tail = game.tail();
  std::vector<Cell> room{head};
  for (std::size_t i = 0; i < room.size() && head != tail && came_from_[tail] == kNoCell; ++i) {
    for (const Cell next : game.board().neighbours(room[i])) {
      if (next == kNoCell) continue;
      const bool open = i == 0 ? game.can_enter(next) : game.is_free(next) || next == tail;
      if (!open || came_from_[next] != kNoCell) continue;
      came_from_[next] = room[i];
      room.push_back(next);
    }
  }
  const bool sealed = came_from_[tail] == kNoCell;
  Json route = Json::array();
  for (Cell cell = tail; !sealed && cell != kNoCell; cell = came_from_[cell]) route.push_back(cell.index);
  routes_.push_back(std::move(route));
  std::vector<std::uint32_t> pocket;
  for (const Cell cell : room) {
    came_from_[cell] = kNoCell;
    if (sealed && cell != head) pocket.push_back(cell.index);
  }
  pocket_.add(std::move(pocket));
}

}  // namespace ouro::pages
