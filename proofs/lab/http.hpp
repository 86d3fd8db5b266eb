// What the lab needs of an HTTP server. proofs/http gives it, as a module that only `ouro lab` loads.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace ouro::http {

// A request, before its body is read.
struct Head {
  std::string method;
  std::string path;
  // None if the request lacks it. One that comes twice has its values joined by a comma.
  std::function<std::optional<std::string>(const char* name)> header;
};

// To a client that waits for more of its reply.
struct Channel {
  std::function<void(const std::string& text)> write;
  std::function<bool()> is_open;
};

struct Reply {
  int status;
  std::string type;
  std::string text{};
  std::function<void(const Channel&)> stream{};  // in place of the text; the reply ends when it returns
};

// Its functions are called on many threads at once.
struct Service {
  std::size_t connections;                     // each has a thread until it closes; more wait
  std::size_t most_request_bytes;              // headers included
  std::map<std::string, std::string> headers;  // of every reply
  // None lets a POST go on, to `post`.
  std::function<std::optional<Reply>(const Head&)> screen;
  std::function<Reply(const std::string& path, const std::string& body)> post;
};

class Server {
 public:
  Server() = default;
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  virtual ~Server() = default;

  // Port 0 is any free one. Returns the port. Throws std::system_error.
  virtual int bind(const std::string& address, int port) = 0;
  // Returns once it is stopped and every reply has ended. False if it failed before that.
  virtual bool serve(const Service& service) = 0;
  // From another thread. False, and nothing is done, if it does not serve yet.
  virtual bool stop() = 0;
};

}  // namespace ouro::http
