#include "ouro/cli/terminal/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>

#include "ouro/cli/terminal/mpirun.hpp"

namespace ouro::cli {
namespace {

std::atomic<bool> signalled = false;
const auto process_start = std::chrono::steady_clock::now();
bool progress_on_screen = false;
std::string command_line;
std::string program_name = "ouro";

}  // namespace

// mpirun gives each rank a terminal, wherever its own output goes.
bool output_is_terminal() { return isatty(STDOUT_FILENO) != 0 && !is_under_mpirun(); }

std::string paint(Colour colour, std::string_view text) {
  static const bool coloured = [] {
    const char* refusal = std::getenv("NO_COLOR");  // NOLINT(concurrency-mt-unsafe): nothing sets variables
    return output_is_terminal() && (refusal == nullptr || *refusal == '\0');
  }();
  return coloured && !text.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text)
                                   : std::string(text);
}

int terminal_width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

double seconds_running() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - process_start).count();
}

void show_progress(const std::string& progress) {
  static const bool live = isatty(STDERR_FILENO) != 0;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets variables
  static const bool eager = live || std::getenv("OURO_PROGRESS") != nullptr;
  static double due = eager ? 0.5 : 5;
  const double now = seconds_running();
  if (now < due) return;
  due = now + (eager ? 0.25 : 10);
  progress_on_screen = live;
  std::fputs(fmt::format("{}{:.0f} s: {}{}", live ? "\r" : "", now, progress, live ? "\x1b[K" : "\n").c_str(),
             stderr);
}

void clear_progress() {
  if (progress_on_screen) std::fputs("\r\x1b[K", stderr);
  progress_on_screen = false;
}

void catch_signals() {
  struct sigaction action{};
  action.sa_handler = [](int /*signal*/) { signalled = true; };
  action.sa_flags = SA_RESETHAND;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // One that the caller has set aside, as nohup does, stays so.
    if (struct sigaction old{}; sigaction(signal, nullptr, &old) == 0 && old.sa_handler != SIG_IGN)
      sigaction(signal, &action, nullptr);
  }
  std::signal(SIGCHLD, SIG_DFL);  // were it ignored, a bot's exit status would be lost
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

const std::atomic<bool>& interrupted() { return signalled; }

void remember_invocation(int argc, char** argv) {
  command_line = program_name = shell_word(argv[0]);
  for (int i = 1; i < argc; ++i) command_line += ' ' + shell_word(argv[i]);
}

const std::string& invocation() { return command_line; }
const std::string& program() { return program_name; }

}  // namespace ouro::cli
