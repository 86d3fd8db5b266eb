#include "ouro/lab/job.hpp"

#include <fmt/format.h>

#include <csignal>
#include <utility>

#include "ouro/lab/process.hpp"

namespace ouro::lab {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr std::chrono::milliseconds kPatience{100};
// To write its report, after its time is up or it is asked to stop.
constexpr Seconds kGrace{10};
constexpr std::size_t kMostResultBytes = std::size_t{32} << 20U;

Json failure(const std::string& cause) { return {{"error", cause}}; }

// "3 s: 1,200,000 positions"
bool is_progress(std::string_view line) {
  const std::size_t digits = line.find_first_not_of("0123456789");
  return digits > 0 && digits != std::string_view::npos && line.substr(digits).starts_with(" s: ");
}

// Parts a job's standard error into progress, which is passed on, and messages, which are kept.
class ErrorReader {
 public:
  void take(const std::string& errors, const Listener& listener) {
    for (std::size_t end = 0; (end = errors.find('\n', taken_)) != std::string::npos; taken_ = end + 1) {
      const std::string line = errors.substr(taken_, end - taken_);
      if (is_progress(line)) {
        listener.tell({{"progress", line}});
      } else {
        messages += line + '\n';
      }
    }
  }
  std::string messages;

 private:
  std::size_t taken_ = 0;
};

Json result_of(Process& process, const std::string& messages) {
  const int code = process.finish();
  if (code == -SIGINT) return failure("the job was stopped before it had anything to say");
  if (code < 0) return failure(fmt::format("the job was ended by signal {}", -code));
  if (process.report().empty()) return failure(messages);
  return {{"exit", code}, {"report", process.report()}, {"page", process.page()}, {"messages", messages}};
}

Json watch(Process& process, Seconds allowed, const Queue::Ticket& ticket, const Listener& listener) {
  const auto now = std::chrono::steady_clock::now;
  auto deadline = now() + allowed + kGrace;
  bool interrupted = false;
  ErrorReader errors;
  for (bool open = true; open;) {
    open = process.read(kPatience);
    errors.take(process.errors(), listener);
    if (!listener.is_there()) return failure("the lab is closing");
    if (now() > deadline) return failure("the job did not end in its time, and was killed");
    if (process.report().size() + process.page().size() + process.errors().size() > kMostResultBytes)
      return failure("the result is too large for the lab; run the command in a terminal");
    if (ticket.stop_asked && !std::exchange(interrupted, true)) {
      process.interrupt();
      deadline = std::min(deadline, now() + kGrace);
    }
  }
  return result_of(process, errors.messages);
}

}  // namespace

void run_job(const Request& request, Allowance allowance, Queue& queue, const Queue::Ticket& ticket,
             const Listener& listener) {
  listener.tell({{"job", ticket.token}, {"command", command_line(request)}});
  for (std::size_t told = 0, place = 0; (place = queue.await_turn(ticket, kPatience)) > 0; told = place) {
    if (ticket.stop_asked || !listener.is_there())
      return listener.tell(failure("the job was stopped before it began"));
    if (place != told) listener.tell({{"waiting", place}});
  }
  allowance.threads = std::max(1, allowance.threads / static_cast<int>(queue.running()));
  try {
    Process process(arguments_of(request, allowance), request.input);
    listener.tell({{"progress", "running"}});
    listener.tell(watch(process, Seconds(allowance.seconds), ticket, listener));
  } catch (const std::exception& error) {
    listener.tell(failure(error.what()));
  }
}

}  // namespace ouro::lab
