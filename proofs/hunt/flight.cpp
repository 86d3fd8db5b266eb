#include "ouro/hunt/flight.hpp"

#include <deque>

namespace ouro::hunting {

using Turn = Match::Turn;

bool Lane::ask(const Ground& ground, RemotePlayer& bot, std::uint64_t game_length) {
  while (!hound_.caught) {
    bot.watchdog->poll();
    if (turn_ == Turn::playing) {
      const Turn turn = match_.judge(trip_allowance_);
      if (turn == Turn::playing) {
        bot.ask(match_.game(), match_.memory(), match_.is_new_game());
        return true;
      }
      end_trip(ground, turn);
    } else if (turn_ != Turn::fed) {
      fattens_ ? hound_.set_out_to_fatten(ground, match_) : hound_.set_out(ground, match_, game_length);
      turn_ = Turn::fed;
    } else if (const Cell fruit = hound_.next_fruit(match_); fruit != kNoCell) {
      trip_allowance_ = hound_.moves_left(match_);
      dice_ = dice_for(match_.game(), fruit);
      match_.place(fruit);
      turn_ = Turn::playing;
    } else {
      land();
    }
  }
  return false;
}

void Lane::take_answer(const Ground& ground, RemotePlayer& bot) try {
  Option option = pick(bot.answer(), dice_);
  if (const Cell fruit = option.move ? hound_.better_fruit(match_, *option.move) : kNoCell;
      fruit != kNoCell) {
    dice_ = dice_for(match_.game(), fruit);
    return match_.replace(fruit);
  }
  if (const Turn turn = match_.make(std::move(option)); turn != Turn::playing) end_trip(ground, turn);
} catch (BotFailure& failure) {
  failure.game = match_.trace();
  throw CrashInFlight{failure, hound_.game_so_far(match_)};
}

void Lane::end_trip(const Ground& ground, Turn turn) {
  turn_ = turn;
  hound_.review_trip(ground, match_, turn);
  if (turn != Turn::fed) hound_.finish(match_, turn);
}

void Lane::land() {
  if (turn_ == Turn::playing || turn_ == Turn::fed) hound_.finish(match_, turn_ = Turn::tired);
}

void fly(const Ground& ground, std::span<const std::pair<Lane*, std::uint64_t>> lanes_and_lengths,
         RemotePlayer& bot, int requests) {
  struct Waiting {
    Lane* lane;
    std::uint64_t game_length;
    int requests_left;
  };
  std::deque<Waiting> waiting;
  const auto send = [&](Waiting next) {
    if (next.requests_left-- > 0 && next.lane->ask(ground, bot, next.game_length)) waiting.push_back(next);
  };
  for (const auto& [lane, length] : lanes_and_lengths) send({lane, length, requests});
  for (; !waiting.empty(); waiting.pop_front()) {
    waiting.front().lane->take_answer(ground, bot);
    send(waiting.front());
  }
}

}  // namespace ouro::hunting
