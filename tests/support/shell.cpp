#include "ouro/support/shell.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <fstream>
#include <sstream>

#include "ouro/core/contract.hpp"

namespace ouro::test {

std::filesystem::path source_folder() { return OURO_SOURCE_DIR; }
std::filesystem::path build_folder() { return OURO_BUILD_DIR; }

Shell::Shell() {
  std::string pattern = std::filesystem::temp_directory_path() / "ouro-XXXXXX";
  require(mkdtemp(pattern.data()) != nullptr, "a scratch folder can be made");
  folder_ = pattern;
  std::filesystem::create_directory_symlink(source_folder() / "docs", folder_ / "docs");
}

Shell::~Shell() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

Ran Shell::run(const std::string& command) const {
  // The system's own python3 comes before any wrapper of it.
  const std::string script =
      R"(cd "$1"; PATH=$2:/usr/bin:$PATH; export PYTHONDONTWRITEBYTECODE=1; exec </dev/null >.out 2>.err; )" +
      command;
  const std::string build = build_folder();
  const std::array<const char*, 7> arguments{"bash",          "-c",         script.c_str(), "bash",
                                             folder_.c_str(), build.c_str()};
  const auto start = std::chrono::steady_clock::now();
  pid_t pid = 0;
  require(
      posix_spawnp(&pid, "bash", nullptr, nullptr, const_cast<char* const*>(arguments.data()), environ) == 0,
      "bash starts");
  int status = 0;
  rusage usage{};
  wait4(pid, &status, 0, &usage);
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
  const auto seconds = [](timeval t) {
    return static_cast<double>(t.tv_sec) + static_cast<double>(t.tv_usec) / 1e6;
  };
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          read(".out"),
          read(".err"),
          seconds(usage.ru_utime) + seconds(usage.ru_stime),
          wall.count(),
          static_cast<double>(usage.ru_maxrss) / 1024};
}

void Shell::write(const std::string& name, std::string_view text) const {
  std::ofstream(folder_ / name) << text;
}

std::string Shell::read(const std::string& name) const {
  return (std::ostringstream() << std::ifstream(folder_ / name).rdbuf()).str();
}

std::string on_ranks(int ranks) {
  return "OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 mpirun --oversubscribe --quiet --mca pml "
         "ob1 --mca btl tcp,self "
         "--mca btl_tcp_if_include lo --mca oob_tcp_if_include lo --mca mpi_yield_when_idle 1 -n " +
         std::to_string(ranks) + ' ';
}

}  // namespace ouro::test
