#include "ouro/core/players/simple_players.hpp"

#include <cstdlib>

namespace ouro {

Integer crow_distance(const Board& board, Cell from, Cell to) {
  const auto squared = [&](int apart, int side) {
    const Integer steps = board.wraps() ? std::min(std::abs(apart), side - std::abs(apart)) : apart;
    return steps * steps;
  };
  const Point a = board.point(from);
  const Point b = board.point(to);
  return squared(a.x - b.x, board.width()) + squared(a.y - b.y, board.height());
}

Choices GreedyPlayer::choose(const Game& game, Memory& /*memory*/) {
  Choices nearest;
  Integer least = INT64_MAX;
  for (const Direction move : game.legal_moves()) {
    const Integer distance = crow_distance(game.board(), game.target(move), game.fruit());
    if (distance < least) nearest = {};
    if (distance <= least) nearest.add(move);
    least = std::min(least, distance);
  }
  return nearest.empty() ? any_move(game) : nearest;
}

Choices AstarPlayer::choose(const Game& game, Memory& /*memory*/) {
  const int distance = flood_->survey(game);
  if (distance == 0) return any_move(game);
  Choices downhill;
  for (const Direction move : kDirections) {
    if (flood_->within(game.target(move), distance - 1) && game.is_legal(move)) downhill.add(move);
  }
  return downhill.empty() ? any_move(game) : downhill;
}

Choices CautiousPlayer::choose(const Game& game, Memory& /*memory*/) {
  const Choices moves = any_move(game);
  if (moves.size() == 1) return moves;
  Choices keeping;
  for (const Direction move : moves) {
    if (flood_->tail_reachable_after(game, move)) keeping.add(move);
  }
  return keeping.empty() ? moves : keeping;
}

}  // namespace ouro
