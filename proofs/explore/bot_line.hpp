// One process of a bot, asked about a slice's states in order and well ahead. The memories that it takes and
// gives are numbers in the task's store.
#pragma once

#include "ouro/explore/slice.hpp"

namespace ouro::explore {

class BotLine {
 public:
  explicit BotLine(const Task& task)
      : task_(task), bot_(task.question.subject.remote->start(&task.watchdog)) {}

  // Drops the answers still owed from the last slice.
  void begin_slice();
  // The state to ask about next, if the bot could do with more work.
  std::optional<std::uint32_t> wanted(std::uint32_t known_states) const {
    constexpr std::uint32_t kMostInFlight = 4096;
    return asked_ < known_states && asked_ - answered_ < kMostInFlight ? std::optional(asked_) : std::nullopt;
  }
  void ask(const Game& game, const Memory& number);
  // About the oldest question, which was this one. Some answers are added to the samples.
  Options answer(const Game& game, const Memory& number, bool is_last, std::vector<Sample>& samples);

 private:
  const Task& task_;
  std::unique_ptr<RemotePlayer> bot_;
  std::uint32_t asked_ = 0;
  std::uint32_t answered_ = 0;
};

// Throws Stopped, naming the part of the bot's memory that keeps changing.
[[noreturn]] void stop_for_endless_memory(const Task& task);

}  // namespace ouro::explore
