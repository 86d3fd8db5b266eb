#include "ouro/explore/bot_trial.hpp"

#include <fmt/format.h>

#include "ouro/common/match.hpp"
#include "ouro/common/rewind.hpp"
#include "ouro/common/start.hpp"

namespace ouro::explore {
namespace {

using Calendar = std::chrono::system_clock;

std::string in_words(const Board& board, const Position& position) {
  std::string body;
  for (const Cell cell : position.body) body += ' ' + to_string(board.point(cell));
  return fmt::format("snake{}, fruit {}", body, to_string(board.point(position.fruit)));
}

// A process may read the clock a moment after it starts, so the second in which the last one began will not
// do.
void await_later_second(Calendar::time_point& last_start, const Watchdog& watchdog) {
  while (Calendar::now() < last_start + std::chrono::seconds(1) && Calendar::now() >= last_start) {
    watchdog.poll();
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  last_start = Calendar::now();
}

}  // namespace

// Every other game puts the fruit where the tail has just been, which makes it as long as a tour player's can
// be.
std::optional<Trace> play_long_games(const Question& question, std::vector<Sample>& samples,
                                     const Watchdog& watchdog) {
  using Turn = Match::Turn;
  const std::size_t cells = question.arena.board.cells();
  const std::size_t most_samples = samples.size() + 2000 + std::min<std::size_t>(cells * cells, 20'000);
  const std::unique_ptr<Strategy> bot = question.subject.start(&watchdog);
  const Starts starts(question.arena);
  Match match(question);
  const Game& game = match.game();
  Dice dice(0);
  for (int games = 0; games < 50 && samples.size() < most_samples; ++games) {
    Position start = starts.any(dice);
    Cell fruit = std::exchange(start.fruit, kNoCell);
    match.begin({start});
    Turn turn = Turn::fed;
    while ((turn == Turn::fed || turn == Turn::playing) && samples.size() < most_samples) {
      watchdog.poll();
      if (turn == Turn::fed) match.place(game.is_free(fruit) ? fruit : game.random_free_cell(dice));
      if (turn = match.judge(UINT64_MAX); turn != Turn::playing) break;
      try {
        samples.push_back({match.state(), bot->options(game, match.memory(), match.is_new_game())});
      } catch (BotFailure& failure) {
        failure.game = match.trace();
        throw;
      }
      const Cell tail = game.tail();
      turn = match.make(pick(samples.back().options, dice));
      if (games % 2 == 0 && game.is_free(tail)) fruit = tail;
    }
    if (turn == Turn::breached) return until_starved(match.trace());
  }
  return std::nullopt;
}

bool answers_alike(const Question& question, const std::vector<Sample>& samples, const Watchdog& watchdog) {
  const Remote& remote = *question.subject.remote;
  const std::unique_ptr<RemotePlayer> bot = remote.start(&watchdog);
  Game game(question.arena.board, question.arena.rules);
  std::size_t asked = 0;
  for (std::size_t answered = 0; answered < samples.size(); ++answered) {
    for (; asked < std::min(samples.size(), answered + 1024); ++asked) {
      const State& state = samples[asked].state;
      game.load(state.position);
      bot->ask(game, state.memory, state.memory.empty());
    }
    watchdog.poll();
    if (bot->answer() == samples[answered].options) continue;
    remote.disclosure->doubt("it gave two different answers for one position: " +
                             in_words(game.board(), samples[answered].state.position));
    return false;
  }
  return true;
}

void test_consistency(const Question& question, std::vector<Sample> samples,
                      std::optional<Calendar::time_point> began, const Watchdog& watchdog) {
  Dice dice(0);
  for (int turn = 0; turn < (began ? 2 : 1) && question.subject.memory() != MemoryKind::hidden; ++turn) {
    if (began) await_later_second(*began, watchdog);
    shuffle(samples, dice);
    answers_alike(question, samples, watchdog);
  }
}

}  // namespace ouro::explore
