#include "ouro/bots/child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

namespace ouro {
namespace {

constexpr std::size_t kErrorTail = 2000;

// A watcher in the child's group blocks on descriptor 3, which only ouro writes. When that closes, even
// because ouro was killed, it kills the group. The user's command arrives as an argument, not as part of this
// text.
constexpr const char* kLauncher =
    R"(({ read -r _; kill -9 0; } <&3 >/dev/null 2>&1 &); exec /bin/sh -c "$1" 3<&-)";

}  // namespace

Child::Child(const std::string& command, const std::vector<std::string>& variables) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  const std::array theirs{&input_.read_end, &output_.write_end, &error_.write_end, &lifeline_.read_end};
  for (int target = 0; target < 4; ++target)
    posix_spawn_file_actions_adddup2(&files, *theirs[target], target);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  const std::array<const char*, 6> arguments{"sh", "-c", kLauncher, "sh", command.c_str(), nullptr};
  // Of two with one name, the shell takes the later.
  std::vector<const char*> environment;
  for (char** inherited = environ; *inherited != nullptr; ++inherited) environment.push_back(*inherited);
  for (const std::string& variable : variables) environment.push_back(variable.c_str());
  environment.push_back(nullptr);
  const int error =
      posix_spawn(&pid_, "/bin/sh", &files, &attributes, const_cast<char* const*>(arguments.data()),
                  const_cast<char* const*>(environment.data()));
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start the bot");
  for (int* end : theirs) Pipe::close(*end);
  fcntl(input_.write_end, F_SETFL, O_NONBLOCK);
}

Child::~Child() { finish(); }

bool Child::exchange(std::string& unsent, std::string& received, std::chrono::milliseconds patience) {
  const ssize_t sent = unsent.empty() ? 0 : write(input_.write_end, unsent.data(), unsent.size());
  if (sent > 0) unsent.erase(0, sent);
  if (sent < 0 && errno != EAGAIN) unsent.clear();  // it has stopped reading; its output will tell why
  // poll skips negative descriptors.
  std::array<pollfd, 3> streams{{{output_.read_end, POLLIN, 0},
                                 {error_.read_end, POLLIN, 0},
                                 {unsent.empty() ? -1 : input_.write_end, POLLOUT, 0}}};
  poll(streams.data(), streams.size(), static_cast<int>(patience.count()));
  if (streams[0].revents != 0) output_.read_into(received);
  if (streams[1].revents != 0) error_.read_into(errors_);
  if (errors_.size() > kErrorTail) errors_.erase(0, errors_.size() - kErrorTail);
  return output_.read_end >= 0;
}

std::string Child::finish() {
  using namespace std::chrono_literals;
  if (pid_ == 0) return "had ended";
  // The end of its input lets it save its files and say its last words.
  Pipe::close(input_.write_end);
  const auto deadline = std::chrono::steady_clock::now() + 250ms;
  while ((output_.read_end >= 0 || error_.read_end >= 0) && std::chrono::steady_clock::now() < deadline) {
    std::string nothing;
    std::string ignored;
    exchange(nothing, ignored, 10ms);
  }
  kill(-pid_, SIGKILL);
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(pid_, &status, 0));
  pid_ = 0;
  if (WIFEXITED(status)) return fmt::format("exited with status {}", WEXITSTATUS(status));
  return WTERMSIG(status) == SIGKILL ? "was killed or closed its output"
                                     : fmt::format("died of signal {}", WTERMSIG(status));
}

}  // namespace ouro
