#include "ouro/formats/logged_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "ouro/spec/reference.hpp"

namespace ouro {
namespace {

// Whether the second is the first with a new head, and perhaps without its tail.
bool has_crawled(const auto& before, const auto& after) {
  return (after.size() == before.size() || after.size() == before.size() + 1) &&
         std::equal(after.begin() + 1, after.end(), before.begin());
}

Turn turn_at(const Board& board, const Snapshot& now) {
  Turn turn{now.line, {}, now.move, now.ending};
  for (const Direction move : kDirections) {
    const Cell target = board.neighbour(now.body.front(), move);
    turn.contacts[number(move)] = {target == kNoCell || std::ranges::count(now.body, target) > 0,
                                   target == now.body.back(), target != kNoCell && target == now.fruit,
                                   false};
  }
  return turn;
}

}  // namespace

std::optional<std::string> GameLogger::why_it_cannot_follow(const Snapshot& next) const {
  const auto place = [&](Cell cell) { return to_string(board().point(cell)); };
  const std::vector<Cell>& before = last_->body;
  const Cell head = next.body.front();
  if (last_->ending == Ending::over && next.fruit != kNoCell) return "the game goes on after `died`";
  if (last_->fruit == kNoCell) return "the game goes on, though the line before has no fruit";
  if (next.body == before) return "the snake has not moved; log one line for each move";
  if (!board().adjacent(before.front(), head) || !has_crawled(before, next.body)) {
    if (before.size() > 1 && has_crawled(before | std::views::reverse, next.body | std::views::reverse))
      return "the snake moves tail first; list its head first";
    if (board().adjacent(before.front(), head)) return "the body has not followed the head";
    return fmt::format("the head jumps from {} to {}; log every move, and mark each `new_game`",
                       place(before.front()), place(head));
  }
  if (head != last_->fruit && next.fruit != last_->fruit)
    return fmt::format("the fruit at {} has gone, though it was not eaten", place(last_->fruit));
  return std::nullopt;
}

std::optional<std::string> GameLogger::add(Snapshot next) {
  // Many engines hold the growth that is owed as copies of the tail.
  std::vector<Cell>& body = next.body;
  while (body.size() > 1 && body.back() == body[body.size() - 2]) body.pop_back();
  if (std::ranges::count(body, kNoCell) > 0)
    return "the snake is off the board; count cells from 0, not pixels";
  // A line after the winning move shows a full board.
  const bool full = last_ && std::ssize(body) == board().cells();
  if (full) next.fruit = kNoCell;
  if (!full) {
    if (auto flaw = reference::flaw(board(), {body, 0, next.fruit})) return flaw;
  }
  if (last_) {
    if (auto why = why_it_cannot_follow(next)) return why;
    Turn::Result result{next.line, {}, body.front() == last_->fruit, body.size() > last_->body.size()};
    for (const Direction move : kDirections)
      result.went[number(move)] = board().neighbour(last_->body.front(), move) == body.front();
    game_.turns.back().result = result;
    if (next.fruit == kNoCell) game_.turns.back().ending = Ending::won;
  } else {
    if (next.fruit == kNoCell) return "the game begins without a fruit";
    game_.start = body;
    game_.first_fruit = next.fruit;
  }
  if (next.fruit != kNoCell) game_.turns.push_back(turn_at(board(), next));
  last_ = std::move(next);
  return std::nullopt;
}

}  // namespace ouro
