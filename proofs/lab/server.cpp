#include "ouro/lab/server.hpp"

#include <fmt/format.h>

#include "ouro/core/contract.hpp"
#include "ouro/lab/bounded_server.hpp"
#include "ouro/lab/hosts.hpp"
#include "ouro/lab/job.hpp"
#include "ouro/lab/site.hpp"

namespace ouro::lab {
namespace {

constexpr std::size_t kMostWaiting = 64;
// For the site's files and for stopping jobs, when the queue is full.
constexpr std::size_t kSpareConnections = 64;

struct Refusal {
  int status;
  std::string cause;
};

void refuse(httplib::Response& response, const Refusal& refusal) {
  response.status = refusal.status;
  response.set_content(dump({{"error", refusal.cause}}) + '\n', "application/json");
}

std::string machine_name() {
  std::array<char, HOST_NAME_MAX + 1> name{};
  gethostname(name.data(), HOST_NAME_MAX);
  return name.data();
}

// From the headers alone, before any body is read.
std::optional<Refusal> screen(const httplib::Request& request, const Hosts& hosts) {
  const std::string host = request.get_header_value("Host");
  if (request.get_header_value_count("Host") != 1 || !hosts.admits(host))
    return Refusal{403, "the lab does not answer to this host name; use the address that `ouro lab` printed"};
  if (request.has_header("Origin") && !is_own_origin(request.get_header_value("Origin"), host))
    return Refusal{403, "the lab answers only to its own pages"};
  if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
  if (request.method != "POST") return Refusal{405, "the lab takes GET and POST"};
  // No form can send this type, and no script of another site without asking first.
  if (request.get_header_value("Content-Type") != "application/json")
    return Refusal{415, "send application/json"};
  if (request.has_header("Content-Encoding") || request.has_header("Transfer-Encoding") ||
      !request.has_header("Content-Length")) {
    return Refusal{411, "send the request as it is, with its length"};
  }
  if (request.get_header_value<std::uint64_t>("Content-Length") > kMaxRequestBytes)
    return Refusal{413, fmt::format("a request may have at most {} bytes", kMaxRequestBytes)};
  return std::nullopt;
}

class Lab {
 public:
  Lab(const Settings& settings, const std::atomic<bool>& closing)
      : settings_(settings),
        closing_(closing),
        hosts_(settings.address, machine_name()),
        site_(make_site(settings.players, settings.allowance)),
        queue_(settings.jobs, kMostWaiting),
        server_(settings.jobs + kMostWaiting + kSpareConnections) {
    server_.set_default_headers(
        {{"Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; "
          "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
         {"X-Content-Type-Options", "nosniff"},
         {"Cache-Control", "no-store"}});
    server_.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
      return answer_from_headers(request, response) ? httplib::Server::HandlerResponse::Handled
                                                    : httplib::Server::HandlerResponse::Unhandled;
    });
    route("/run", &Lab::run);
    route("/stop", &Lab::stop);
  }

  Door open() {
    errno = EADDRNOTAVAIL;  // a name that is not found sets none
    const std::optional<int> port = server_.bind_to(settings_.address, settings_.port);
    if (!port) {
      const int error = errno;
      throw InputError(
          fmt::format("cannot listen on port {} of {}: {}{}", settings_.port, settings_.address,
                      std::generic_category().message(error),
                      error == EADDRINUSE ? "; choose another with --port, or any with --port 0" : ""));
    }
    const bool is_every_address = settings_.address == "0.0.0.0" || settings_.address == "::";
    std::string host = is_every_address ? machine_name() : settings_.address;
    if (host.find(':') != std::string::npos) host = '[' + host + ']';
    return {fmt::format("http://{}:{}/", host, *port), hosts_.is_loopback_only()};
  }

  void serve_until_closing() {
    const std::jthread doorman([this](const std::stop_token& served) {
      while (!served.stop_requested()) {
        if (closing_ && server_.is_running()) return server_.stop();
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
      }
    });
    if (!server_.listen_after_bind()) throw std::runtime_error("the lab can no longer accept connections");
  }

 private:
  void route(const char* path, void (Lab::*answer)(const std::string& body, httplib::Response&)) {
    server_.Post(path, [this, answer](const httplib::Request& request, httplib::Response& response) {
      try {
        (this->*answer)(request.body, response);
      } catch (const InputError& error) {
        refuse(response, {400, error.what()});
      }
    });
  }

  // True unless it is a POST that may go on.
  bool answer_from_headers(const httplib::Request& request, httplib::Response& response) const {
    if (const std::optional<Refusal> refusal = screen(request, hosts_)) {
      refuse(response, *refusal);
      return true;
    }
    if (request.method == "POST") return false;
    if (const auto file = site_.find(request.path); file != site_.end()) {
      response.set_content(file->second.text, file->second.type);
    } else {
      refuse(response, {404, "the lab has no such page"});
    }
    return true;
  }

  // The reply lasts as long as the job, with a line of JSON for each event.
  void run(const std::string& body, httplib::Response& response) {
    const Request request = read_request(body);
    const std::shared_ptr<Queue::Ticket> ticket = queue_.join();
    if (!ticket) return refuse(response, {503, "the lab is busy; try again in a moment"});
    response.set_chunked_content_provider(
        "application/x-ndjson", [this, request, ticket](std::size_t /*offset*/, httplib::DataSink& sink) {
          const auto tell = [&](const Json& event) {
            const std::string line = dump(event) + '\n';
            sink.write(line.data(), line.size());
          };
          run_job(request, settings_.allowance, queue_, *ticket,
                  {tell, [&] { return !closing_ && sink.is_writable(); }});
          sink.done();
          return true;
        });
  }

  void stop(const std::string& body, httplib::Response& response) {
    const bool found = queue_.ask_to_stop(Field(parse_json(body))["job"].text());
    response.set_content(dump({{"stopping", found}}) + '\n', "application/json");
  }

  const Settings& settings_;
  const std::atomic<bool>& closing_;
  Hosts hosts_;
  std::map<std::string, SiteFile> site_;
  Queue queue_;
  BoundedServer server_;
};

}  // namespace

void serve(const Settings& settings, const std::atomic<bool>& closing,
           const std::function<void(const Door&)>& on_open) {
  Lab lab(settings, closing);
  on_open(lab.open());
  lab.serve_until_closing();
}

}  // namespace ouro::lab
