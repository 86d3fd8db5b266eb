// The lab's server on cpp-httplib.
#include "bounded_server.hpp"
#include "ouro/lab/http.hpp"

namespace ouro::http {
namespace {

Head head_of(const httplib::Request& request) {
  return {request.method, request.path, [&request](const char* name) {
            std::optional<std::string> values;
            for (auto [at, end] = request.headers.equal_range(name); at != end; ++at)
              values = values ? *values + ',' + at->second : at->second;
            return values;
          }};
}

void send_reply(const Reply& reply, httplib::Response& response) {
  response.status = reply.status;
  if (!reply.stream) return response.set_content(reply.text, reply.type);
  response.set_chunked_content_provider(
      reply.type, [stream = reply.stream](std::size_t /*offset*/, httplib::DataSink& sink) {
        stream({[&](const std::string& text) { sink.write(text.data(), text.size()); }, sink.is_writable});
        sink.done();
        return true;
      });
}

class Binding final : public Server {
 public:
  int bind(const std::string& address, int port) override { return server_.bind_to(address, port); }

  bool serve(const Service& service) override {
    using enum httplib::Server::HandlerResponse;
    server_.set_default_headers({service.headers.begin(), service.headers.end()});
    server_.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
      const std::optional<Reply> reply = service.screen(head_of(request));
      if (reply) send_reply(*reply, response);
      return reply ? Handled : Unhandled;
    });
    // The library matches this as a regex, with a frame of stack for each letter.
    server_.Post("/\\w{1,32}", [&](const httplib::Request& request, httplib::Response& response) {
      send_reply(service.post(request.path, request.body), response);
    });
    return server_.serve(service.connections, service.most_request_bytes);
  }

  bool stop() override {
    if (!server_.is_running()) return false;
    server_.stop();
    return true;
  }

 private:
  BoundedServer server_;
};

}  // namespace
}  // namespace ouro::http

extern "C" ouro::http::Server* ouro_make_http() { return new ouro::http::Binding; }
