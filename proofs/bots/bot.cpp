#include "ouro/bots/bot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "ouro/bots/child.hpp"
#include "ouro/formats/bot_protocol.hpp"
#include "ouro/formats/rules_json.hpp"
#include "ouro/formats/text.hpp"

namespace ouro {
namespace {

using Timer = std::chrono::steady_clock;
double seconds_since(Timer::time_point then) {
  return std::chrono::duration<double>(Timer::now() - then).count();
}

const Memory kNoMemory;

struct BotSettings {
  BotOptions options;
  RequestWriter writer;
  std::shared_ptr<Disclosure> disclosure;
};

class Bot final : public RemotePlayer {
 public:
  explicit Bot(std::shared_ptr<const BotSettings> settings)
      : settings_(std::move(settings)), child_(settings_->options.command, settings_->options.environment) {}

  void ask(const Game& game, const Memory& memory, bool new_game) override {
    const std::size_t before = unsent_.size();
    const bool is_driver = settings_->options.is_driver;
    settings_->writer.write(game, is_driver ? kNoMemory : memory, new_game, unsent_);
    open_.push_back({unsent_.substr(before)});
    if (is_driver) add_driver_memory(memory);
    pipelined_ = open_.size() > 1;
  }

  Options answer() override {
    require(!open_.empty(), "an answer was asked for");
    Answer answer = next_answer();
    if (answer.error) fail("broke down:\n" + *answer.error);
    if (answer.decline) throw UnplayableBoard("the bot declines this board: " + excerpt(*answer.decline));
    if (open_.size() == 1 && !std::exchange(settled_, true)) listen_for_more();
    if (open_.size() == 1 && read_ < received_.size())
      fail("wrote more lines than it was sent. Answer each position once.");
    if (answer.is_words && settings_->options.is_driver) {
      for (Option& option : answer.options) option.memory = *open_.front().memory;
    }
    open_.pop_front();
    disclose(answer);
    return std::move(answer.options);
  }

 private:
  struct Request {
    std::string text;
    std::shared_ptr<const Memory> memory{};  // for a driver
  };

  void add_driver_memory(const Memory& memory) {
    if (memory != *last_memory_) {
      last_memory_ = std::make_shared<const Memory>(memory);
      unsent_.back() = '\t';
      unsent_.append(memory.begin(), memory.end()) += '\n';
    }
    open_.back().memory = last_memory_;
  }

  std::string_view next_line() {
    if (received_.find('\n', read_) == std::string::npos) await_line();
    const std::size_t start = std::exchange(read_, received_.find('\n', read_) + 1);
    return std::string_view(received_).substr(start, read_ - 1 - start);
  }

  Answer next_answer() {
    std::string_view line = next_line();
    while (line.empty() && settings_->options.is_driver) {
      if (watchdog != nullptr) watchdog->poll();
      line = next_line();
    }
    if (line.size() > kLongestAnswer) fail("answered with more than 1 MiB.");
    try {
      return read_answer(line);
    } catch (const InputError& error) {
      fail(std::string(error.what()) + '.');
    }
  }

  void disclose(const Answer& answer) const {
    Disclosure& disclosure = *settings_->disclosure;
    for (const Option& option : answer.options) {
      if (option.move) disclosure.note_answer(!option.memory.empty());
    }
    if (!answer.weighted) disclosure.note_unweighted();
    if (!answer.doubt.empty()) disclosure.doubt(answer.doubt);
  }

  void await_line() {
    using namespace std::chrono_literals;
    received_.erase(0, std::exchange(read_, 0));
    const Timer::time_point asked = Timer::now();
    // Waking for every line would cost as much as a fast bot's own work, so let a few gather.
    if (open_.size() > 64 && child_.exchange(unsent_, received_, 0ms)) std::this_thread::sleep_for(100us);
    while (received_.find('\n') == std::string::npos) {
      if (received_.size() > kLongestAnswer)
        fail("wrote over 1 MiB without ending the line: " + excerpt(received_));
      const double waited = seconds_since(asked);
      // A quick bot answers sooner than a sleeping thread can be woken, so look again for a moment first. Not
      // move by move, though: on a busy machine each yield would cost a whole time slice.
      const bool expectant = pipelined_ && waited < 100e-6;
      if (expectant) std::this_thread::yield();
      if (!child_.exchange(unsent_, received_, expectant ? 0ms : 50ms))
        fail(child_.finish() + " before it answered.");
      // Only after a look, so that an answer which came while ouro was suspended counts.
      if (received_.find('\n') == std::string::npos) check_patience(waited);
    }
  }

  // A second line that came late would pass for the next answer. So the first time, wait to see if one comes.
  void listen_for_more() {
    using namespace std::chrono_literals;
    for (const auto until = Timer::now() + 20ms; Timer::now() < until && read_ == received_.size();) {
      if (!child_.exchange(unsent_, received_, 20ms)) break;
    }
  }

  void check_patience(double waited) {
    if (watchdog != nullptr) watchdog->poll();
    const BotOptions& options = settings_->options;
    if (waited <= options.patience) return;
    if (!options.is_driver) {
      fail(fmt::format(
          "gave no answer in {} s. It must end each answer with a line end and flush it (in Python, "
          "print(move, flush=True)); if it is just slow, raise --bot-timeout.",
          options.patience));
    }
    // A driver lets answers gather, so it may be some requests ahead.
    fail(fmt::format(
        "took over {} s for its import or for one move{}. Look for a loop that never ends; if it is just "
        "slow, "
        "raise --bot-timeout.",
        options.patience, open_.size() > 1 ? ", in this position or one sent soon after it" : ""));
  }

  [[noreturn]] void fail(const std::string& problem) {
    child_.finish();
    std::string message =
        fmt::format("the bot {}\nIt was given: {}", problem.substr(0, problem.find_last_not_of('\n') + 1),
                    open_.front().text);
    if (!child_.errors().empty()) message += "The end of its standard error:\n" + child_.errors();
    message.erase(message.find_last_not_of('\n') + 1);
    throw BotFailure(message);
  }

  std::shared_ptr<const BotSettings> settings_;
  Child child_;
  bool settled_ = false;
  bool pipelined_ = false;
  std::deque<Request> open_;  // not yet answered
  std::shared_ptr<const Memory> last_memory_ = std::make_shared<const Memory>();
  std::string unsent_;
  std::string received_;
  std::size_t read_ = 0;
};

}  // namespace

Subject bot_subject(const Identity& identity, const Arena& arena, BotOptions options) {
  options.environment.insert(options.environment.end(), {fmt::format("OURO_TAIL={}", name(arena.rules.tail)),
                                                         fmt::format("OURO_GROWTH={}", arena.rules.growth),
                                                         "OURO_RULES=" + dump(to_json(arena.rules))});
  const auto disclosure = std::make_shared<Disclosure>(options.stated);
  const auto settings = std::make_shared<const BotSettings>(
      BotSettings{std::move(options), RequestWriter(arena.board), disclosure});
  return {
      .identity = identity,
      .make = {},
      .remote = Remote{[settings] { return std::make_unique<Bot>(settings); }, disclosure, changing_part}};
}

}  // namespace ouro
