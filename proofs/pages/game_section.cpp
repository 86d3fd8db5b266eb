#include <algorithm>

#include "ouro/common/catalogue.hpp"
#include "ouro/common/monitor.hpp"
#include "ouro/core/players/tour_player.hpp"
#include "ouro/pages/page.hpp"
#include "ouro/pages/strip.hpp"
#include "ouro/spec/expression/evaluate.hpp"

namespace ouro::pages {
namespace {

// Positions times squares, which bounds both the work and the size of the page.
constexpr std::size_t kMostSquaresShown = 100'000'000;
constexpr std::size_t kMostPositions = 200'000;

// A set of cells through time, stored as what changes.
class Overlay {
 public:
  void add(std::vector<std::uint32_t> cells) {
    std::ranges::sort(cells);
    std::vector<std::uint32_t> changed;
    std::ranges::set_symmetric_difference(cells, last_, std::back_inserter(changed));
    changes.emplace_back(changed);
    last_ = std::move(cells);
  }
  Json changes = Json::array();

 private:
  std::vector<std::uint32_t> last_;
};

// The claim's own condition, or else what bears on a death.
Expression watched_condition(const Trace& game) {
  if (game.claim && game.claim->condition()) return *game.claim->condition();
  const char* const may_go_on =
      game.rules.tail == Tail::solid ? "to_tail != 1" : "(to_tail != 1 || length >= 3 && pending == 0)";
  const std::string on_tour = game.tour ? std::string("ordered && ") + may_go_on + " && " : "";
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

class Recorder {
 public:
  explicit Recorder(const Trace& trace)
      : question_{{trace.board, trace.rules}, {}, {}, trace.tour},
        monitor_(question_),
        game_(trace.board, trace.rules),
        budget_(budget_of(trace)),
        clauses_(watched_condition(trace).clauses()),
        came_from_(trace.board.area()) {
    for (const Variable variable : {Variable::cells, Variable::length, Variable::pending, Variable::empty,
                                    Variable::to_tail, Variable::to_fruit, Variable::unbroken}) {
      if (trace.tour || variable < Variable::to_tail) variables_.push_back(variable);
    }
  }

  void add(const Position& position) {
    game_.load(position);
    if (trail_.empty()) {
      for (std::size_t i = position.body.size() - 1; i > 0; --i) trail_.push_back(position.body[i].index);
    }
    trail_.push_back(game_.head().index);
    lengths_.push_back(game_.length());
    const bool live = position.fruit != kNoCell;
    fruit_.push_back(live ? Json(position.fruit.index) : Json());
    values_.push_back(live ? values() : Json());
    truths_.push_back(live ? truths() : "");
    skipped_.add(skipped());
    explore_room();
  }

  Json finish() {
    Json names = Json::array();
    for (const Variable variable : variables_) names.push_back(kVariableNames[static_cast<int>(variable)]);
    if (budget_) names.push_back("budget");
    Json clauses = Json::array();
    for (const Expression& clause : clauses_) clauses.push_back(clause.text);
    return {{"trail", trail_},
            {"lengths", lengths_},
            {"fruit", std::move(fruit_)},
            {"variables", names},
            {"values", std::move(values_)},
            {"clauses", clauses},
            {"truths", truths_},
            {"routes", std::move(routes_)},
            {"skipped", std::move(skipped_.changes)},
            {"pocket", std::move(pocket_.changes)}};
  }

 private:
  Json values() {
    Json row = Json::array();
    for (const Variable variable : variables_) row.push_back(monitor_.read(game_, variable));
    if (budget_)
      row.push_back(std::to_string(budget_(read_gauges(game_, *question_.tour))));  // may pass 2^53
    return row;
  }

  // A digit for each clause. One that an earlier clause guards may overflow, and gets a question mark.
  std::string truths() {
    std::string digits;
    for (const Expression& clause : clauses_) {
      try {
        digits += value_of(clause, [&](Variable variable) { return monitor_.read(game_, variable); }) != 0
                      ? '1'
                      : '0';
      } catch (const InputError&) {
        digits += '?';
      }
    }
    return digits;
  }

  // The free cells that the body has jumped over.
  std::vector<std::uint32_t> skipped() {
    std::vector<std::uint32_t> cells;
    if (!question_.tour || monitor_.read(game_, Variable::ordered) == 0) return cells;
    const Tour& tour = *question_.tour;
    for (int i = 1; i < game_.length(); ++i) {
      for (int step = 1; step < tour.ahead(game_.segment(i), game_.segment(i - 1)); ++step) {
        cells.push_back(tour.at((tour.position(game_.segment(i)) + step) % tour.lap()).index);
      }
    }
    return cells;
  }

  // Spreads from the head, for a shortest route to the tail or else the pocket that it is sealed in.
  void explore_room() {
    const Cell head = game_.head();
    const Cell tail = game_.tail();
    std::vector<Cell> room{head};
    for (std::size_t i = 0; i < room.size() && head != tail && came_from_[tail] == kNoCell; ++i) {
      for (const Cell next : game_.board().neighbours(room[i])) {
        const bool open = i == 0 ? game_.can_enter(next) : game_.is_free(next) || next == tail;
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

  Question question_;
  Monitor monitor_;
  Game game_;
  Budget budget_;
  std::vector<Expression> clauses_;
  std::vector<Variable> variables_;
  CellMap<Cell> came_from_;

  std::vector<std::uint32_t> trail_;
  std::vector<int> lengths_;
  std::vector<std::string> truths_;
  Json fruit_ = Json::array(), values_ = Json::array(), routes_ = Json::array();
  Overlay skipped_, pocket_;
};

}  // namespace

Json game_section(const Trace& game) {
  const Board& board = game.board;
  const std::size_t most = std::min(kMostPositions, kMostSquaresShown / board.area());
  const std::size_t first = game.moves.size() > most ? game.moves.size() - most : 0;
  Recorder recorder(game);
  show_positions(
      game, [&](std::size_t moves) { return moves >= first; },
      [&](const Position& position, std::size_t /*moves*/) { recorder.add(position); });
  const std::optional<Breach> breach = game.claim ? replay(game).breach : std::nullopt;
  Json section = recorder.finish();
  Json moves = Json::array();
  for (const Direction move : std::span(game.moves).subspan(first)) moves.push_back(number(move));
  Json numbers;
  if (game.tour) {
    numbers = std::vector<Json>(board.area());
    for (const Cell cell : board.open_cells()) numbers[cell.index] = game.tour->position(cell);
  }
  section.update({{"board", to_json(board)},
                  {"first", first},
                  {"moves", moves},
                  {"outcome", name(game.outcome)},
                  {"loop_from", game.outcome == Outcome::circling ? Json(game.loop_from) : Json()},
                  {"breach", breach ? Json{{"moves", breach->moves}, {"clause", breach->clause}} : Json()},
                  {"claimed", game.claim && game.claim->condition()},
                  {"numbers", numbers}});
  return section;
}

}  // namespace ouro::pages
