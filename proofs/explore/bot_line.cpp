#include "ouro/explore/bot_line.hpp"

#include <fmt/format.h>

#include "ouro/common/wording.hpp"

namespace ouro::explore {

void BotLine::begin_slice() {
  try {
    for (; answered_ < asked_; ++answered_) bot_->answer();
  } catch (const BotFailure&) {
    // The slice had already found a breach, which says more.
    bot_ = task_.question.subject.remote->start(&task_.watchdog);
  }
  asked_ = answered_ = 0;
}

void BotLine::ask(const Game& game, const Memory& number) {
  bot_->ask(game, task_.memories.memory_of(number), number.empty());
  ++asked_;
}

Options BotLine::answer(const Game& game, const Memory& number, bool is_last, std::vector<Sample>& samples) {
  Options options = bot_->answer();
  if (answered_++ % 128 == 0 || is_last)
    samples.push_back({{game.position(), task_.memories.memory_of(number)}, options});
  for (Option& option : options) option.memory = task_.memories.number_of(option.memory);
  return options;
}

void stop_for_endless_memory(const Task& task) {
  const auto& changing_part = task.question.subject.remote->changing_part;
  throw Stopped(fmt::format(
      "the bot's memory keeps taking new values ({} so far), so the search may never end. `{}` changes most: "
      "leave it out of the memory if no move depends on it, or else cap it",
      grouped(task.memories.size()), changing_part ? changing_part(task.memories.newest(2000)) : "memory"));
}

}  // namespace ouro::explore
