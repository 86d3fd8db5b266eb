// The lab's web server. docs/lab.md lists its guards and limits.
#pragma once

#include <atomic>
#include <functional>

#include "ouro/lab/http.hpp"
#include "ouro/lab/request.hpp"

namespace ouro::lab {

struct Settings {
  std::string address = "127.0.0.1";
  int port = 0;  // 0: any that is free
  std::size_t jobs = 8;
  Allowance allowance{};  // the threads are shared between the jobs that run
  std::vector<std::string_view> players{};
};

// Where the lab can be reached.
struct Door {
  std::string url;
  bool is_loopback_only;
};

// Calls `on_open` once it listens, and serves until `closing` is set. Then ends every job. Throws InputError
// if it cannot listen.
void serve(http::Server& server, const Settings& settings, const std::atomic<bool>& closing,
           const std::function<void(const Door&)>& on_open);

}  // namespace ouro::lab
