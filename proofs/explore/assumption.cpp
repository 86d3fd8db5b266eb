#include "ouro/explore/assumption.hpp"

#include "ouro/common/start.hpp"

namespace ouro::explore {
namespace {

// The search calls every position a new game, which would hide a state that builds up during one. Every other
// game puts the fruit where the tail has just been, which makes it as long as a tour player's can be.
void sample_whole_games(const Question& question, Dice& dice, std::vector<Sample>& samples,
                        const Watchdog& watchdog) {
  const std::size_t cells = question.arena.board.cells();
  const std::size_t most_moves = 2000 + std::min<std::size_t>(cells * cells, 20'000);
  const std::unique_ptr<Player> bot = question.subject.make();
  Game game(question.arena.board, question.arena.rules);
  Memory unseen;
  for (std::size_t moves = 0, games = 0; moves < most_moves && games < 50; ++games) {
    start_at_random(question.arena, game, dice);
    begin_game(*bot);
    Cell vacated;
    for (Step step = Step::moved; step != Step::won && step != Step::died && moves++ < most_moves;) {
      watchdog.poll();
      if (step == Step::ate)
        game.place_fruit(games % 2 == 0 && game.is_free(vacated) ? vacated : game.random_free_cell(dice));
      samples.push_back({game.position(), bot->choose(game, unseen)});
      const Cell tail = game.tail();
      step = game.step(pick(samples.back().choices, dice));
      if (game.is_free(tail)) vacated = tail;
    }
  }
}

}  // namespace

std::optional<Position> inconsistent_position(const Question& question, std::vector<Sample> samples,
                                              const Watchdog& watchdog) {
  Dice dice(0);
  sample_whole_games(question, dice, samples, watchdog);
  shuffle(samples, dice);

  const std::unique_ptr<Player> player = question.subject.make();
  auto& bot = dynamic_cast<RemotePlayer&>(*player);
  Game game(question.arena.board, question.arena.rules);
  for (const Sample& sample : samples) {
    game.load(sample.position);
    bot.ask(game);
  }
  for (const Sample& sample : samples) {
    watchdog.poll();
    if (bot.answer() != sample.choices) return sample.position;
  }
  return std::nullopt;
}

}  // namespace ouro::explore
