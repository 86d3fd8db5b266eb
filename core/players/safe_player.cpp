#include "ouro/core/players/safe_player.hpp"

#include <algorithm>
#include <tuple>

#include "ouro/core/players/simple_players.hpp"

namespace ouro {

Choices SafePlayer::choose(const Game& game, Memory& /*memory*/) {
  const Choices moves = any_move(game);
  if (moves.size() == 1) return moves;
  if (const std::optional<Direction> move = chase(game)) return *move;
  return stall(game, moves);
}

std::optional<Direction> SafePlayer::chase(const Game& game) {
  const int distance = flood_->survey(game);
  if (distance == 0) return std::nullopt;
  const Direction first = downhill(game.head(), distance);
  if (!game.is_legal(first)) return std::nullopt;  // it is against the heading
  copy_ = game;
  for (int left = distance; left > 0; --left) copy_.step(downhill(copy_.head(), left));
  // These come after the walk, because a flood may forget the survey when it is asked something else.
  if (!flood_->tail_reachable(copy_)) return std::nullopt;
  if (style_.checks_first_step && !flood_->tail_reachable_after(game, first)) return std::nullopt;
  return first;
}

Direction SafePlayer::downhill(Cell from, int distance) const {
  return *std::ranges::find_if(kDirections, [&](Direction move) {
    return flood_->within(copy_.board().neighbour(from, move), distance - 1);
  });
}

Choices SafePlayer::stall(const Game& game, Choices legal) {
  // The article tries moves by falling room and takes the first that keeps the tail: the greatest of these.
  using Merit = std::tuple<bool, int, Integer>;
  Choices keeping;
  for (const Direction move : legal) {
    if (flood_->tail_reachable_after(game, move)) keeping.add(move);
  }
  if (keeping.size() == 1) return keeping;
  const std::array<int, 4> rooms = flood_->rank_rooms(game);
  std::array<Merit, 4> merits{};
  for (int i = 0; i < legal.size(); ++i) {
    const Integer distance =
        style_.steers ? crow_distance(game.board(), game.target(legal[i]), game.fruit()) : 0;
    merits[i] = {keeping.contains(legal[i]), rooms[number(legal[i])], -distance};
  }
  const Merit best = *std::max_element(merits.begin(), merits.begin() + legal.size());
  const bool tied = std::count(merits.begin(), merits.begin() + legal.size(), best) > 1;
  Choices choices;
  for (int spin = 0; spin < (style_.spins && tied ? legal.size() : 1); ++spin) {
    int i = spin;
    while (merits[i] != best) i = i + 1 == legal.size() ? 0 : i + 1;
    choices.add(legal[i]);
  }
  return choices;
}

}  // namespace ouro
