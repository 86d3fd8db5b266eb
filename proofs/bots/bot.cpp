#include "ouro/bots/bot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "ouro/bots/child.hpp"
#include "ouro/formats/bot_protocol.hpp"
#include "ouro/formats/text.hpp"

namespace ouro {
namespace {

using Clock = std::chrono::steady_clock;
double seconds_since(Clock::time_point then) {
  return std::chrono::duration<double>(Clock::now() - then).count();
}

struct BotSettings {
  std::string command;
  RequestWriter writer;
  double patience;
  Limits limits;
  Clock::time_point began = Clock::now();
};

class Bot final : public RemotePlayer {
 public:
  explicit Bot(std::shared_ptr<const BotSettings> settings)
      : settings_(std::move(settings)), child_(settings_->command) {}

  void new_game() override { starts_game_ = true; }
  void ask(const Game& game) override {
    pipelined_ = true;
    send(game, true);
  }
  Choices choose(const Game& game, Memory& /*memory*/) override {
    send(game, std::exchange(starts_game_, false));
    return answer();
  }

  Choices answer() override {
    require(!open_.empty(), "an answer was asked for");
    if (received_.find('\n', read_) == std::string::npos) await_line();
    const std::string_view line =
        std::string_view(received_).substr(read_, received_.find('\n', read_) - read_);
    const std::optional<Choices> choices = read_answer(line);
    if (!choices)
      fail(fmt::format("answered {}, not up, down, left or right. Print anything else to standard error",
                       excerpt(line)));
    read_ += line.size() + 1;
    if (open_.size() == 1 && !std::exchange(settled_, true)) listen_for_more();
    if (open_.size() == 1 && read_ < received_.size())
      fail("wrote more lines than it was sent. Answer each position once");
    open_.pop_front();
    return *choices;
  }

 private:
  static constexpr std::size_t kLongestAnswer = 1000;

  void send(const Game& game, bool new_game) {
    unsent_ += open_.emplace_back(settings_->writer.request(game, new_game));
  }

  void await_line() {
    using namespace std::chrono_literals;
    received_.erase(0, std::exchange(read_, 0));
    const Clock::time_point asked = Clock::now();
    // Waking for every line would cost as much as a fast bot's own work, so let a few gather.
    if (open_.size() > 64 && child_.exchange(unsent_, received_, 0ms)) std::this_thread::sleep_for(100us);
    while (received_.find('\n') == std::string::npos) {
      if (received_.size() > kLongestAnswer)
        fail(fmt::format("wrote over {} bytes without ending the line: {}", kLongestAnswer,
                         excerpt(received_)));
      const double waited = seconds_since(asked);
      // A quick bot answers sooner than a sleeping thread can be woken, so look again for a moment first. Not
      // move by move, though: on a busy machine each yield would cost a whole time slice.
      const bool expectant = pipelined_ && waited < 100e-6;
      if (expectant) std::this_thread::yield();
      if (!child_.exchange(unsent_, received_, expectant ? 0ms : 50ms))
        fail(child_.finish() + " before it answered");
      // Only after a look, so that an answer which came while ouro was suspended counts.
      if (received_.find('\n') == std::string::npos) check_patience(waited);
    }
  }

  // A second line that came late would pass for the next answer. So the first time, wait to see if one comes.
  void listen_for_more() {
    using namespace std::chrono_literals;
    for (const auto until = Clock::now() + 20ms; Clock::now() < until && read_ == received_.size();) {
      if (!child_.exchange(unsent_, received_, 20ms)) break;
    }
  }

  void check_patience(double waited) {
    const Limits& limits = settings_->limits;
    if (limits.interrupt != nullptr && *limits.interrupt) throw Stopped("interrupted");
    // A prompt bot may still confirm a game that was found just in time.
    if (waited > 1 && limits.seconds && seconds_since(settings_->began) > *limits.seconds) {
      throw Stopped("the time limit was reached");
    }
    if (waited > settings_->patience) {
      fail(fmt::format(
          "gave no answer in {} s. It must end each answer with a line end and flush it (in Python, "
          "print(move, flush=True)); if it is just slow, raise --bot-timeout",
          settings_->patience));
    }
  }

  [[noreturn]] void fail(const std::string& problem) {
    child_.finish();
    std::string message = fmt::format("the bot {}.\nIt was given: {}", problem, open_.front());
    if (!child_.errors().empty()) message += "The end of its standard error:\n" + child_.errors();
    message.erase(message.find_last_not_of('\n') + 1);
    throw InputError(message);
  }

  std::shared_ptr<const BotSettings> settings_;
  Child child_;
  bool starts_game_ = true;
  bool settled_ = false;
  bool pipelined_ = false;
  std::deque<std::string> open_;  // requests not yet answered
  std::string unsent_;
  std::string received_;
  std::size_t read_ = 0;
};

}  // namespace

Subject bot_subject(const std::string& command, const Arena& arena, double patience, const Limits& limits) {
  const std::string script = fmt::format("export OURO_TAIL={} OURO_GROWTH={}; {}", name(arena.rules.tail),
                                         arena.rules.growth, command);

  const auto settings =
      std::make_shared<const BotSettings>(BotSettings{script, RequestWriter(arena.board), patience, limits});
  return {{Identity::Kind::bot, command}, [settings] { return std::make_unique<Bot>(settings); }};
}

}  // namespace ouro
