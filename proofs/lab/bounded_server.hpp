// cpp-httplib's server, with a bound on what one connection may cost. The library alone would read headers
// without end, from a client as slow as it likes.
#pragma once

#include <httplib.h>

#include <optional>

namespace ouro::lab {

class BoundedServer final : public httplib::Server {
 public:
  // Each connection has a thread until it closes; more wait.
  explicit BoundedServer(std::size_t connections);

  // Port 0 is any free one. Returns the port, or none with the cause in errno.
  std::optional<int> bind_to(const std::string& address, int port);

 private:
  // One request, and then the connection closes.
  bool process_and_close_socket(socket_t socket) override;
};

}  // namespace ouro::lab
