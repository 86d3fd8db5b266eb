#include "ouro/formats/twanvl_log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ouro/spec/rule_values.hpp"

namespace ouro {
namespace {

// A list of points, or a string: the first point in two characters, then up to three moves in each.
std::vector<Cell> read_path(const Field& field, const Board& board) {
  if (!field.json().is_string()) return field.cells(board);
  constexpr int kZero = 35;
  const std::string& code = field.text();
  if (code.size() < 2 || std::ranges::any_of(code, [](unsigned char c) { return c < kZero || c > 127; })) {
    field.fail("is no compact path");
  }
  const Point first{code[0] - kZero, code[1] - kZero};
  std::vector<Cell> path{board.contains(first) ? board.cell(first) : kNoCell};
  for (const char letter : std::string_view(code).substr(2)) {
    for (int rest = letter - kZero; rest >= 0 && path.back() != kNoCell; rest = rest / 4 - 1) {
      path.push_back(board.neighbour(path.back(), kDirections[rest % 4]));
    }
  }
  return path;
}

// The log holds no directions and no outcome, so the game is played to find them.
std::optional<std::string> recover_moves(const std::vector<Cell>& heads, const std::vector<Cell>& apples,
                                         const Json& eat_turns, Trace& trace) {
  const Board& board = trace.board;
  Game game(board, trace.rules);
  game.start(heads.front(), 0);
  Json meals = Json::array();
  const std::size_t limit = static_cast<std::size_t>(board.cells()) * board.cells();
  for (std::size_t turn = 0;; ++turn) {
    // The turn after the limit loses whatever it does, and is logged like a collision.
    if (turn == limit && heads.size() == limit + 2 && heads.back() == game.head() &&
        trace.outcome == Outcome::unfinished) {
      trace.rules.move_limit = read_move_limit("cells * cells");
      trace.outcome = Outcome::starved;
      break;
    }
    if (game.fruit() == kNoCell && trace.outcome == Outcome::unfinished) {
      const Cell apple = meals.size() < apples.size() ? apples[meals.size()] : kNoCell;
      if (!game.is_free(apple))
        return fmt::format("apple {} is missing, or not on a free cell", meals.size() + 1);
      game.place_fruit(trace.fruit.emplace_back(apple));
    }
    if (turn + 1 == heads.size()) break;
    if (trace.outcome != Outcome::unfinished)
      return fmt::format("the game is over after turn {}, but goes on", turn);
    // A lost game repeats its last head, so any fatal direction will do.
    const auto move = std::ranges::find_if(kDirections, [&](Direction way) {
      return heads[turn + 1] == game.head() ? !game.can_enter(game.target(way))
                                            : game.target(way) == heads[turn + 1];
    });
    if (move == kDirections.end())
      return fmt::format("at turn {} the head goes to no neighbouring cell", turn + 1);
    const Step step = game.step(trace.moves.emplace_back(*move));
    if (step == Step::ate || step == Step::won) meals.push_back(turn + 1);
    trace.outcome = outcome_after(step);
  }
  if (meals != eat_turns) return "`eat_turns` does not list the turns at which the head reaches the apple";
  return std::nullopt;
}

}  // namespace

Record read_twanvl_log(const Field& log) {
  const Point size = log["size"].point();
  Record record{{Board(size.x, size.y), {Tail::solid}}};
  const std::vector<Cell> heads = read_path(log["snake_pos"], record.trace.board);
  if (heads.empty() || heads.front() == kNoCell) log["snake_pos"].fail("does not start on the board");
  record.trace.start.body = {heads.front()};
  record.flaw = recover_moves(heads, read_path(log["apple_pos"], record.trace.board), log["eat_turns"].json(),
                              record.trace);
  return record;
}

}  // namespace ouro
