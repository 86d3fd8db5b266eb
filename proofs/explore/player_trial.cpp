#include "ouro/explore/player_trial.hpp"

#include <ranges>

#include "ouro/common/seat.hpp"
#include "ouro/common/start.hpp"

namespace ouro::explore {

void test_for_hidden_state(const Question& question, const Watchdog& watchdog) {
  struct Turn {
    Position position;
    Memory memory;
    Options options;
  };
  const int cells = question.arena.board.cells();
  const Starts starts(question.arena);
  const std::unique_ptr<Player> player = question.subject.make();
  Game game(question.arena.board, question.arena.rules);
  Dice dice(0);
  Memory memory;
  std::vector<Turn> turns;
  for (Step step = Step::died; std::ssize(turns) < std::min(2000, 1'000'000 / cells); watchdog.poll()) {
    if (step == Step::ate) game.place_fruit(game.random_free_cell(dice));
    if (step == Step::died || step == Step::won) {
      starts.deal(game, dice);
      memory.clear();
    }
    turns.push_back({game.position(), memory, player->options(game, memory, false)});
    const Option option = pick(turns.back().options, dice);
    memory = option.memory;
    step = option.move ? game.step(*option.move) : Step::died;
  }
  const std::unique_ptr<Player> fresh = question.subject.make();
  for (const Turn& turn : turns | std::views::reverse) {
    watchdog.poll();
    game.load(turn.position);
    if (fresh->options(game, turn.memory, false) == turn.options) continue;
    throw InputError(
        question.subject.identity.text +
        " gave two answers in one position with the same Memory. Keep its state in the Memory, not "
        "in members, and return every move that its dice might pick");
  }
}

}  // namespace ouro::explore
