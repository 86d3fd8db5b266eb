#include "bounded_server.hpp"

#include <poll.h>

#include <system_error>

namespace ouro::http {
namespace {

constexpr std::chrono::seconds kTimeToAsk{5};
constexpr std::chrono::seconds kTimeToTake{10};  // for each write

class Connection final : public httplib::Stream {
 public:
  Connection(socket_t socket, std::size_t most_bytes) : socket_(socket), bytes_left_(most_bytes) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() override {
    // Closing with bytes unread would reset the connection, and lose a refusal on its way.
    shutdown(socket_, SHUT_WR);
    std::array<char, 4096> unread;
    while (read(unread.data(), unread.size()) > 0) continue;
    close(socket_);
  }

  bool is_readable() const override {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline_ - std::chrono::steady_clock::now());
    return left.count() > 0 && bytes_left_ > 0 && await(POLLIN, static_cast<int>(left.count()));
  }
  // False once the tab has closed.
  bool is_writable() const override { return !await(POLLRDHUP, 0); }

  ssize_t read(char* bytes, std::size_t size) override {
    if (!is_readable()) return -1;
    const ssize_t count = recv(socket_, bytes, std::min(size, bytes_left_), 0);
    if (count > 0) bytes_left_ -= count;
    return count;
  }
  ssize_t write(const char* bytes, std::size_t size) override {
    return send(socket_, bytes, size, MSG_NOSIGNAL);
  }

  // The lab has no use for addresses.
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  socket_t socket() const override { return socket_; }

 private:
  bool await(short events, int milliseconds) const {
    pollfd watched{socket_, events, 0};
    return poll(&watched, 1, milliseconds) > 0;
  }

  socket_t socket_;
  std::size_t bytes_left_;
  std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + kTimeToAsk;
};

}  // namespace

BoundedServer::BoundedServer() {
  set_write_timeout(kTimeToTake);
  set_tcp_nodelay(true);
  // The library's own choice, SO_REUSEPORT, would let two labs share a port unawares.
  set_socket_options([this](socket_t socket) {
    has_socket_ = true;
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
}

int BoundedServer::bind_to(const std::string& address, int port) {
  if (port == 0) {
    port = bind_to_any_port(address);
  } else if (!bind_to_port(address, port)) {
    port = -1;
  }
  // The library gives no cause. Before there is a socket the name was not found, and errno means nothing.
  if (port < 0) throw std::system_error(has_socket_ ? errno : EADDRNOTAVAIL, std::generic_category());
  ::listen(svr_sock_, SOMAXCONN);  // the library's backlog of 5 is too short for a class
  return port;
}

bool BoundedServer::serve(std::size_t connections, std::size_t most_request_bytes) {
  new_task_queue = [connections] { return new httplib::ThreadPool(connections); };
  most_request_bytes_ = most_request_bytes;
  return listen_after_bind();
}

bool BoundedServer::process_and_close_socket(socket_t socket) {
  Connection connection(socket, most_request_bytes_);
  bool closed = false;
  try {
    // Replies are whole and plain: many ranges, or Brotli, would make a cheap request dear.
    return process_request(connection, true, closed, [](httplib::Request& request) {
      request.ranges.clear();
      request.headers.erase("Accept-Encoding");
    });
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace ouro::http
