#include "ouro/explain/escape.hpp"

#include <algorithm>
#include <utility>

namespace ouro {

EscapeSearch::EscapeSearch(Board board, Rules rules)
    : board_(std::move(board)),
      rules_(std::move(rules)),
      step_rules_(StepRules<>::of(rules_, board_.cells())),
      last_visit_(board_.area(), -1),
      visits_(board_.area()) {}

EscapeSearch::Result EscapeSearch::run(const Predicament& from, MoveList first_moves, std::int64_t& work) {
  work_ = work;
  load(from);
  choose(first_moves);
  bool is_out = false;
  while (!is_out && !frames_.empty() && --work_ > 0) {
    Frame& frame = frames_.back();
    if (frame.tried == frame.choices.size()) {
      retreat();
    } else {
      is_out = advance(frame.choices[frame.tried++]);
    }
  }
  work = work_;
  if (is_out) return {Verdict::proved, escape(from.position)};
  return {frames_.empty() ? Verdict::refuted : Verdict::unknown};
}

void EscapeSearch::load(const Predicament& from) {
  const Position& position = from.position;
  for (const Cell cell : trail_) last_visit_[cell] = -1;
  trail_.assign(position.body.rbegin(), position.body.rend());
  for (int place = 0; place < std::ssize(trail_); ++place) last_visit_[trail_[place]] = place;
  work_ -= std::ssize(trail_);
  must_eat_ = from.must_eat;
  const Snake snake{{std::ssize(trail_), position.pending, position.meals},
                    position.fruit,
                    position.heading,
                    from.hunger,
                    -1};
  frames_ = {{snake, Direction::up, -1, false}};
  plan_.clear();
  loop_from_.reset();
  seen_hungry_.clear();
}

Transition<> EscapeSearch::foresee(const Snake& snake, Direction move) const {
  const Cell next = board_.neighbour(trail_.back(), move);
  const Integer tail = std::ssize(trail_) - snake.counters.length;
  const Integer place = next == kNoCell ? std::ssize(trail_) : last_visit_[next];
  return transition(step_rules_, snake.counters,
                    {place >= tail, place == tail, next == snake.fruit, snake.heading == opposite(move)});
}

bool EscapeSearch::advance(Direction move) {
  const Snake before = frames_.back().snake;
  const Cell next = board_.neighbour(trail_.back(), move);
  const Transition<> made = foresee(before, move);
  const int visit_before = std::exchange(last_visit_[next], static_cast<int>(trail_.size()));
  const Snake snake{made.after, next == before.fruit ? kNoCell : before.fruit,
                    heading_after(rules_, move, made.after.length), before.hunger + 1,
                    std::max(before.simple_after, visit_before)};
  if (frames_.back().has_plan && frames_.back().tried == 1 && next != before.fruit) {
    plan_.pop_back();
  } else {
    plan_.clear();
  }
  trail_.push_back(next);
  frames_.push_back({snake, move, visit_before, false});
  if (seeks_fruit(snake)) {
    if (may_eat_in_time(snake) && is_first_arrival(snake)) choose(kDirections);
    return false;
  }
  if (made.wins || made.after.length == board_.cells()) return true;
  // The move was legal and the snake has stopped growing, so the same is so on every later lap.
  if (visit_before > before.simple_after && !made.tail_stays) {
    loop_from_ = visit_before;
    return true;
  }
  choose(kDirections);
  return false;
}

void EscapeSearch::retreat() {
  last_visit_[trail_.back()] = frames_.back().visit_before;
  trail_.pop_back();
  frames_.pop_back();
  plan_.clear();
}

bool EscapeSearch::may_eat_in_time(const Snake& snake) const {
  const Integer moves_left = rules_.hunger.at(board_.cells(), snake.counters.length) - snake.hunger;
  if (snake.counters.pending > 0) return moves_left > 0;  // the limit may yet grow with the snake
  const auto apart = [&](int a, int b, int side) {
    return board_.wraps() ? std::min(std::abs(a - b), side - std::abs(a - b)) : std::abs(a - b);
  };
  const Point head = board_.point(trail_.back());
  const Point fruit = board_.point(snake.fruit);
  return moves_left >= apart(head.x, fruit.x, board_.width()) + apart(head.y, fruit.y, board_.height());
}

// On the way to the fruit a loop is no goal, so the search must not go round it.
bool EscapeSearch::is_first_arrival(const Snake& snake) {
  constexpr int kWorkToStore = 40;
  work_ -= snake.counters.length + kWorkToStore;
  Position position{{trail_.rbegin(), trail_.rbegin() + snake.counters.length},
                    snake.counters.pending,
                    snake.fruit,
                    snake.counters.meals,
                    snake.heading};
  return seen_hungry_.emplace(std::move(position), rules_.hunger ? snake.hunger : 0).second;
}

void EscapeSearch::choose(MoveList allowed) {
  Frame& frame = frames_.back();
  std::vector<Direction> legal;
  for (const Direction move : allowed) {
    if (!foresee(frame.snake, move).dies) legal.push_back(move);
  }
  const auto target = [&](Direction move) { return board_.neighbour(trail_.back(), move); };
  const auto is_planned = [&](Direction move) { return !plan_.empty() && target(move) == plan_.back(); };
  if (std::ranges::none_of(legal, is_planned) && !survey(frame.snake, legal)) return;
  frame.has_plan = !plan_.empty();
  // Without a plan it must last, and hugging the walls wastes the least room.
  const auto rank = [&](Direction move) -> std::ptrdiff_t {
    if (is_planned(move)) return 0;
    return 1 + std::ranges::count_if(board_.neighbours(target(move)),
                                     [&](Cell cell) { return cell != kNoCell && last_visit_[cell] < 0; });
  };
  std::ranges::sort(legal, {}, [&](Direction move) { return std::pair(rank(move), move); });
  for (const Direction move : legal) frame.choices.add(move);
}

// The earliest move that could enter the cell, or less.
Integer EscapeSearch::moves_until_free(const Snake& snake, Cell cell) const {
  const Integer from_tail = last_visit_[cell] - (std::ssize(trail_) - snake.counters.length);
  return from_tail < 0 ? 0 : from_tail + snake.counters.pending + (step_rules_.tail_is_open ? 1 : 2);
}

bool EscapeSearch::survey(const Snake& snake, MoveList legal) {
  plan_.clear();
  const Cell head = trail_.back();
  visits_[head] = {++floods_, 0, kNoCell};
  Integer shortest_wait = moves_until_free(snake, head);
  std::vector<Cell> room{head};
  for (std::size_t i = 0; i < room.size(); ++i) {
    --work_;
    const int distance = visits_[room[i]].distance + 1;
    for (const Direction move : i == 0 ? legal : MoveList(kDirections)) {
      const Cell next = board_.neighbour(room[i], move);
      if (next == kNoCell || visits_[next].flood == floods_) continue;
      if (const Integer wait = moves_until_free(snake, next); wait > 0) {
        shortest_wait = std::min(shortest_wait, wait);
        if (wait > distance) continue;
      }
      visits_[next] = {floods_, distance, room[i]};
      room.push_back(next);
      if (seeks_fruit(snake) ? next != snake.fruit : last_visit_[next] < 0) continue;
      for (Cell cell = next; cell != head; cell = visits_[cell].from) plan_.push_back(cell);
      return true;
    }
  }
  // Until a part of the body gives way, the snake has only this room, and each cell of it once.
  const Integer free = std::ssize(room) - 1;
  const bool may_win =
      snake.counters.length + free >= board_.cells() || step_rules_.win_meals == snake.counters.meals + 1;
  return free > 0 && (free + 1 >= shortest_wait || may_win);
}

// Core's game plays it through, which confirms it.
Escape EscapeSearch::escape(const Position& start) const {
  Game game(board_, rules_);
  game.load(start);
  Escape found;
  bool has_won = false;
  const auto make = [&](Direction move, std::vector<Direction>& moves) {
    require(game.is_legal(move), "a way out is legal");
    has_won = game.step(moves.emplace_back(move)) == Step::won || game.length() == board_.cells();
  };
  for (const Frame& frame : std::span(frames_).subspan(1)) make(frame.move, found.path);
  const Position entry = game.position();
  if (!loop_from_) {
    require(has_won, "a way out with no loop wins");
    return found;
  }
  for (const Cell cell : std::span(trail_).subspan(*loop_from_ + 1)) make(game.way_to(cell), found.loop);
  require(game.position().body == entry.body && game.pending() == 0, "a loop comes round");
  return found;
}

}  // namespace ouro
