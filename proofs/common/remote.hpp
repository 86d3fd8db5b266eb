// A player in another process. ouro cannot see inside it, so what may be said of it depends on what it has
// disclosed.
#pragma once

#include <atomic>
#include <mutex>

#include "ouro/runtime/limits.hpp"
#include "ouro/spec/trace.hpp"

namespace ouro {

// What a player keeps between moves. With `hidden` there is no proof and no loop, only lost games.
enum class MemoryKind : std::uint8_t { none, shown, hidden };

// The bot crashed, fell silent or answered nonsense.
class BotFailure : public InputError {
 public:
  using InputError::InputError;
  std::optional<Trace> game;  // that led there, where an engine knows it
};

class RemotePlayer : public Strategy {
 public:
  // Questions may run ahead of the answers, which come in the same order.
  virtual void ask(const Game& game, const Memory& memory, bool new_game) = 0;
  // Throws BotFailure, UnplayableBoard if the bot declines the board, and Stopped.
  virtual Options answer() = 0;

  Options options(const Game& game, const Memory& memory, bool new_game) final {
    ask(game, memory, new_game);
    return answer();
  }

  const Watchdog* watchdog = nullptr;  // to poll while waiting
};

// What is known of one bot's state. All its processes add to it, from any thread.
class Disclosure {
 public:
  // `none` is the user's word. `shown` is for a driver of ours, which also reports any use of the clock.
  explicit Disclosure(MemoryKind stated) : stated_(stated) {}

  void note_answer(bool has_memory) { (has_memory ? with_memory_ : without_memory_) = true; }
  void note_unweighted() { unweighted_ = true; }
  // From now on the bot counts as hidden. The first cause is kept.
  void doubt(const std::string& cause);

  // All that has been noted, for another run or process to add to its own.
  struct Notes {
    bool with_memory = false, without_memory = false, unweighted = false;
    std::optional<std::string> doubt;
  };
  Notes notes() const;
  void add(const Notes& notes);

  MemoryKind stated() const { return stated_; }
  MemoryKind kind() const;
  // Why the bot is hidden although something was stated or shown.
  std::optional<std::string> cause_of_doubt() const;
  // Each choice so far has had a known chance.
  bool is_weighted() const { return !unweighted_; }

 private:
  MemoryKind stated_;
  std::atomic<bool> with_memory_ = false, without_memory_ = false, unweighted_ = false, doubted_ = false;
  mutable std::mutex mutex_;
  std::string cause_;
};

struct Remote {
  std::function<std::unique_ptr<RemotePlayer>()> spawn;  // a fresh process
  std::shared_ptr<Disclosure> disclosure = std::make_shared<Disclosure>(MemoryKind::hidden);
  // Names the part in which these memories differ most, such as "memory.moves".
  std::function<std::string(std::span<const Memory>)> changing_part{};

  std::unique_ptr<RemotePlayer> start(const Watchdog* watchdog) const {
    std::unique_ptr<RemotePlayer> player = spawn();
    player->watchdog = watchdog;
    return player;
  }
};

}  // namespace ouro
