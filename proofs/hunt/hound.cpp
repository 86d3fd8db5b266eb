#include "ouro/hunt/hound.hpp"

#include <utility>

namespace ouro::hunting {

std::uint64_t Hound::play(const Ground& ground, Match& match, Seat& seat, std::uint64_t length) {
  choose_origin(ground, match, length);
  Match::Turn turn = resumed_ ? Match::Turn::fed : perform(match, seat, script_, end_);
  while (turn == Match::Turn::fed) {
    const Cell fruit = next_fruit(match);
    if (fruit == kNoCell) break;
    turn = serve(match, seat, fruit, moves_left(match));
    review_trip(ground, match, turn);
  }
  finish(match, turn);
  return 1 + match.trace().moves.size() +
         (ground.question.subject.remote ? 0 : 8 * match.trace().fruit.size() + script_.fruit.size() / 4);
}

void Hound::choose_origin(const Ground& ground, Match& match, std::uint64_t length) {
  const Moment* origin = ground.archive.empty() || dice_.roll(2) == 0 ? nullptr : &ground.archive.pick(dice_);
  if (origin != nullptr && !ground.can_resume && origin->moves > 4 * length) origin = nullptr;
  script_ = origin != nullptr ? origin->script : fresh_script(ground);
  resumed_ = origin != nullptr && ground.can_resume;
  earlier_ = resumed_ ? origin->moves : 0;
  end_ = std::min((origin != nullptr ? origin->moves : 0) + length, ground.ceiling);
  if (resumed_) match.begin(origin->state);
  adversary_.new_game();
}

void Hound::set_out(const Ground& ground, Match& match, std::uint64_t length) {
  choose_origin(ground, match, length);
  if (!resumed_) match.begin({script_.snake});
}

void Hound::set_out_to_fatten(const Ground& ground, Match& match) {
  script_ = fresh_script(ground);
  resumed_ = false;
  earlier_ = 0;
  end_ =
      std::min<std::uint64_t>(16 * static_cast<std::uint64_t>(match.game().board().cells()), ground.ceiling);
  match.begin({script_.snake});
  adversary_.fatten();
}

Script Hound::fresh_script(const Ground& ground) {
  Script script{ground.starts.any(dice_)};
  if (script.snake.fruit != kNoCell) script.fruit.push_back(std::exchange(script.snake.fruit, kNoCell));
  return script;
}

Cell Hound::next_fruit(const Match& match) {
  if (moves(match) > end_) return kNoCell;
  head_before_trip_ = match.game().head();
  const bool is_given =
      !resumed_ && match.trace().fruit.size() < script_.fruit.size() && match.trace().fruit.empty();
  fruit_moved_ = is_given ? INT32_MAX : 0;
  return is_given ? script_.fruit.front() : script_.fruit.emplace_back(adversary_.fruit(match.game(), dice_));
}

Cell Hound::better_fruit(const Match& match, Direction move) {
  const Game& game = match.game();
  const Cell target = game.target(game.steered(move));
  // Twice is enough: a player may shun the fruit wherever it is.
  if (!adversary_.is_feeding() || !match.trip().empty() || fruit_moved_ >= 2 || target == game.fruit() ||
      !game.is_free(target))
    return kNoCell;
  ++fruit_moved_;
  adversary_.learn(game.head(), game.steered(move));
  return script_.fruit.back() = target;
}

void Hound::review_trip(const Ground& ground, const Match& match, Match::Turn turn) {
  adversary_.learn(match.game().board(), head_before_trip_, match.trip());
  effort.longest_snake = std::max(effort.longest_snake, match.game().length());
  if (turn != Match::Turn::fed) return;
  const Niche niche = niche_of(match.game());
  // Now and then a moment is replaced for no reason, so that one dead end cannot hold a niche for ever.
  const bool refresh = dice_.roll(64 + match.game().length()) == 0;
  if (refresh || (ground.archive.wants(niche, moves(match)) && discoveries.wants(niche, moves(match))))
    discoveries.put(niche, {script_, match.state(), moves(match)});
}

void Hound::finish(const Match& match, Match::Turn turn) {
  ++effort.games;
  effort.finished += turn == Match::Turn::over ? 1 : 0;
  effort.longest_snake = std::max(effort.longest_snake, match.game().length());
  effort.moves += match.trace().moves.size();
  if (turn == Match::Turn::breached) caught = game_so_far(match);
}

Catch Hound::game_so_far(const Match& match) const {
  return {script_, moves(match) + 1, resumed_ ? std::nullopt : std::optional(match.trace())};
}

}  // namespace ouro::hunting
