#include <fmt/format.h>
#include <spawn.h>
#include <unistd.h>

#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/terminal/files.hpp"
#include "ouro/cli/terminal/modules.hpp"
#include "ouro/cli/terminal/terminal.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/lab/server.hpp"

namespace ouro::cli {
namespace {

void open_in_browser(const std::string& url) {
  const std::array<const char*, 3> words{"xdg-open", url.c_str(), nullptr};
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addclosefrom_np(&files, 3);  // or the browser would hold the lab's port
  // In a session of its own, so that Ctrl-C ends the lab and not the browser.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t opener = 0;
  if (posix_spawnp(&opener, words[0], &files, &attributes, const_cast<char* const*>(words.data()), environ) !=
      0)
    fmt::print(stderr, "No browser could be started, so open that address yourself.\n");
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
}

class LabCommand {
 public:
  void declare(CLI::App& app) {
    add_whole_number(app, "--port", port_, 0, 65'535, "Default 8420; 0 takes any that is free");
    app.add_option("--listen", settings_.address,
                   "Default 127.0.0.1, this machine alone; 0.0.0.0 lets a class in")
        ->type_name("ADDRESS");
    app.add_flag("--no-browser", no_browser_, "Only print the address");
    // A job holds four descriptors, and cpp-httplib answers on none above 1023.
    add_whole_number(app, "--jobs", jobs_, 1, 128, "How many run at once (default 8); more wait")
        ->group("Limits");
    add_whole_number(app, "--job-time", seconds_, 1, 86'400, "Seconds for each job (default 60)")
        ->group("Limits");
    add_whole_number(app, "--job-memory", mebibytes_, 64, 1 << 24,
                     "MiB for each job (default: an equal share of 60% of what is available)")
        ->group("Limits");
  }

  int run() {
    const Limits machine;
    settings_.port = static_cast<int>(port_);
    settings_.jobs = jobs_;
    settings_.players = player_choices();
    settings_.allowance = {
        static_cast<double>(seconds_),
        mebibytes_ > 0 ? mebibytes_ : std::max<std::uint64_t>(64, machine.byte_count() / kMiB / jobs_),
        machine.thread_count()};
    const auto server = make_in_module<http::Server>(
        "http", "the lab's server is missing. Install ouro, or run it in its build folder");
    lab::serve(*server, settings_, interrupted(), [&](const lab::Door& door) {
      OutputFile("-").write(fmt::format(
          "The lab is at {}\n{} It runs {} at once, each within {} s and {} MiB. Ctrl-C ends it.\n", door.url,
          door.is_loopback_only ? "Only this machine can reach it."
                                : "Anyone who can reach this machine can use it.",
          counted(jobs_, "job"), seconds_, grouped(settings_.allowance.mebibytes)));
      if (!no_browser_) open_in_browser(door.url);
    });
    return 0;
  }

 private:
  lab::Settings settings_;
  Integer port_ = 8420, jobs_ = 8, seconds_ = 60, mebibytes_ = 0;
  bool no_browser_ = false;
};

}  // namespace

void add_lab_command(CLI::App& app, int& exit_code) {
  add_command<LabCommand>(app, exit_code, "lab", "Try claims, feed a snake and take the course, in a browser",
                          R"(  ouro lab
  ouro lab --listen 0.0.0.0 --job-time 20   # for a class
)");
}

}  // namespace ouro::cli
