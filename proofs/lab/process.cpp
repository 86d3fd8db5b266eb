#include "ouro/lab/process.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>
#include <utility>

#include "ouro/lab/request.hpp"

namespace ouro::lab {
namespace {

// Jobs give way to the server, so it answers while they fill every core.
constexpr int kNiceness = 10;

int spawn(pid_t& pid, const std::vector<std::string>& arguments, const std::array<int, 4>& descriptors) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (int target = 0; target <= kPageDescriptor; ++target)
    posix_spawn_file_actions_adddup2(&files, descriptors[target], target);
  posix_spawn_file_actions_addclosefrom_np(&files, kPageDescriptor + 1);  // the server's sockets
  // A lab started in the background ignores SIGINT, and its jobs must not.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

  std::vector<const char*> words{"ouro"};
  for (const std::string& argument : arguments) words.push_back(argument.c_str());
  words.push_back(nullptr);
  std::vector<const char*> variables{"OURO_PROGRESS=1"};
  for (char** variable = environ; *variable != nullptr; ++variable) variables.push_back(*variable);
  variables.push_back(nullptr);
  const int error =
      posix_spawn(&pid, "/proc/self/exe", &files, &attributes, const_cast<char* const*>(words.data()),
                  const_cast<char* const*>(variables.data()));
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  return error;
}

}  // namespace

Process::Process(const std::vector<std::string>& arguments, const std::string& input) {
  // A file in memory, since writing to a pipe could block.
  const int source = memfd_create("input", MFD_CLOEXEC);
  const bool is_written = source >= 0 && pwrite(source, input.data(), input.size(), 0) == std::ssize(input);
  const int error = is_written
                        ? spawn(pid_, arguments,
                                {source, streams_[0].write_end, streams_[1].write_end, streams_[2].write_end})
                        : errno;
  close(source);
  if (pid_ == 0) throw std::system_error(error, std::generic_category(), "cannot start the job");
  setpriority(PRIO_PROCESS, pid_, kNiceness);
  for (Pipe& stream : streams_) Pipe::close(stream.write_end);
}

Process::~Process() {
  if (pid_ == 0) return;
  kill(pid_, SIGKILL);
  finish();
}

bool Process::read(std::chrono::milliseconds patience) {
  std::array<pollfd, 3> watched{};
  for (std::size_t i = 0; i < watched.size(); ++i) watched[i] = {streams_[i].read_end, POLLIN, 0};
  poll(watched.data(), watched.size(), static_cast<int>(patience.count()));
  bool open = false;
  for (std::size_t i = 0; i < watched.size(); ++i) {
    if (watched[i].revents != 0) streams_[i].read_into(texts_[i]);
    open = open || streams_[i].read_end >= 0;
  }
  return open;
}

void Process::interrupt() const { kill(pid_, SIGINT); }

int Process::finish() {
  int status = 0;
  const pid_t child = std::exchange(pid_, 0);
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

}  // namespace ouro::lab
