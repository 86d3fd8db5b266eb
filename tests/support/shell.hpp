// Runs the built command as a user would.
#pragma once

#include <filesystem>
#include <string>

#include "ouro/formats/json.hpp"

namespace ouro::test {

struct Ran {
  int exit_code;
  std::string out;
  std::string err;
  double cpu_seconds;  // of the command and all that it waited for
  double wall_seconds;
  double peak_mib;

  Json json() const { return Json::parse(out); }
};

// A scratch folder, removed at the end, in which `docs` is the repository's and `ouro` is on the PATH.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  // By bash, with no standard input.
  Ran run(const std::string& command) const;
  void write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const;
  bool exists(const std::string& name) const { return std::filesystem::exists(folder_ / name); }
  const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
};

// What to put before a command to run it on several ranks, over TCP on loopback.
std::string on_ranks(int ranks);

std::filesystem::path source_folder();
std::filesystem::path build_folder();

}  // namespace ouro::test
