// cpp-httplib's server, with a bound on what one connection may cost. The library alone would read headers
// without end, from a client as slow as it likes.
#pragma once

#include <httplib.h>

namespace ouro::http {

class BoundedServer final : public httplib::Server {
 public:
  BoundedServer();

  // As http::Server::bind.
  int bind_to(const std::string& address, int port);
  bool serve(std::size_t connections, std::size_t most_request_bytes);

 private:
  // One request, and then the connection closes.
  bool process_and_close_socket(socket_t socket) override;

  std::size_t most_request_bytes_ = 0;
  bool has_socket_ = false;
};

}  // namespace ouro::http
