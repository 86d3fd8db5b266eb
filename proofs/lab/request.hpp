// What a browser may ask the lab to run. A request reaches a command line only through the lists in
// request.cpp, which hold no option that names a file or starts a program.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ouro::lab {

inline constexpr std::size_t kMaxRequestBytes = 32'768;

struct Request {
  struct Option {
    std::string name;                  // without its dashes
    std::optional<std::string> value;  // none for a flag
  };

  std::string command;  // such as "check" or "tour build"
  std::vector<Option> options{};
  std::string input{};              // for standard input: a drawing or a tour
  std::optional<double> seconds{};  // its own --time-limit
};

// What the lab grants to one job.
struct Allowance {
  double seconds = 60;
  std::uint64_t mebibytes = 1024;
  int threads = 1;
};

// The descriptor to which a job writes its page.
inline constexpr int kPageDescriptor = 3;

// {"command": "check", "options": {"player": "safe", "odds": true}, "input": ""}. Throws InputError.
Request read_request(std::string_view text);

// The job's arguments, after the program's name.
std::vector<std::string> arguments_of(const Request& request, const Allowance& allowance);
// What a user would type to ask the same.
std::string command_line(const Request& request);

std::vector<std::string> offered_commands();
std::vector<std::string> offered_options();

}  // namespace ouro::lab
