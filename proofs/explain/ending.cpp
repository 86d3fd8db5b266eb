#include "ouro/explain/ending.hpp"

#include <fmt/format.h>

#include "ouro/common/wording.hpp"
#include "ouro/spec/tour_graph.hpp"

namespace ouro {
namespace {

std::string explain_death(const Trace& game, const Position& last) {
  const Direction made = steered(game.rules, last.heading, game.moves.back());
  if (game.rules.reverse == Reverse::fatal && last.heading == opposite(made))
    return "turns back, which is fatal";
  const Cell target = game.board.neighbour(last.body.front(), made);
  const Point hit = point_hit(game, last);
  if (!game.board.contains(hit)) return "hits the edge";
  const std::string place = to_string(hit);
  if (game.board.is_wall(game.board.cell(hit))) return "hits the wall at " + place;
  if (target == kNoCell) return "hits the edge";  // of a wrapped side of one square
  if (target != last.body.back()) return "hits the body at " + place;
  if (game.rules.tail == Tail::solid) return "hits the tail at " + place + ", which is solid";
  return "hits the tail at " + place +
         (last.pending > 0 ? ", which stays while the snake grows" : " by turning back");
}

}  // namespace

Point point_hit(const Trace& game, const Position& last) {
  const TourGraph squares{Piece::snake, game.board.width(), game.board.height(), game.board.wraps()};
  return squares.after(game.board.point(last.body.front()),
                       number(steered(game.rules, last.heading, game.moves.back())));
}

std::string explain_ending(const Trace& game, const Replay& replayed) {
  const std::string moves = counted(replayed.moves, "move");
  if (replayed.outcome == Outcome::won) {
    return std::ssize(replayed.last.body) == game.board.cells()
               ? "the snake fills the board in " + moves
               : fmt::format("the snake has the {} that win in {}", counted(replayed.last.meals, "meal"),
                             moves);
  }
  if (replayed.outcome == Outcome::resigned) return "after " + moves + " the player has no move";
  if (replayed.outcome == Outcome::starved) {
    const bool is_late = std::ssize(game.moves) >=
                         game.rules.move_limit.at(game.board.cells(), std::ssize(replayed.last.body));
    return fmt::format("move {} reaches the {} limit", grouped(replayed.moves), is_late ? "move" : "hunger");
  }
  if (replayed.outcome == Outcome::circling) {
    return fmt::format("a lead-in of {}, then a loop of {}", counted(game.loop_from, "move"),
                       counted(replayed.moves - game.loop_from, "move"));
  }
  if (replayed.outcome == Outcome::unfinished) {
    return fmt::format("after {} the snake is {} long", moves, counted(replayed.last.body.size(), "cell"));
  }
  const bool ignored = steered(game.rules, replayed.last.heading, game.moves.back()) != game.moves.back();
  return fmt::format("move {}, {}, {}{}", grouped(replayed.moves), name(game.moves.back()),
                     ignored ? "is ignored, so the snake goes straight on and " : "",
                     explain_death(game, replayed.last));
}

}  // namespace ouro
