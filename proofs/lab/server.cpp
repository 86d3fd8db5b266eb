#include "ouro/lab/server.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <boost/algorithm/string.hpp>
#include <climits>
#include <system_error>
#include <thread>
#include <utility>

#include "ouro/core/contract.hpp"
#include "ouro/formats/text.hpp"
#include "ouro/lab/hosts.hpp"
#include "ouro/lab/job.hpp"
#include "ouro/lab/site.hpp"

namespace ouro::lab {
namespace {

constexpr std::size_t kMostWaiting = 64;
// For the site's files and for stopping jobs, when the queue is full.
constexpr std::size_t kSpareConnections = 64;

http::Reply json_reply(int status, const Json& json) {
  return {status, "application/json", dump(json) + '\n'};
}
http::Reply refusal(int status, const std::string& cause) { return json_reply(status, {{"error", cause}}); }

std::string machine_name() {
  std::array<char, HOST_NAME_MAX + 1> name{};
  gethostname(name.data(), HOST_NAME_MAX);
  return name.data();
}

// From the headers alone, before any body is read.
std::optional<http::Reply> refusal_of(const http::Head& request, const Hosts& hosts) {
  const std::string host = request.header("Host").value_or("");
  if (!hosts.admits(host))
    return refusal(403, "the lab does not answer to this host name; use the address that `ouro lab` printed");
  if (const auto origin = request.header("Origin"); origin && !is_own_origin(*origin, host))
    return refusal(403, "the lab answers only to its own pages");
  if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
  if (request.method != "POST") return refusal(405, "the lab takes GET and POST");
  // No form can send this type, and no script of another site without asking first.
  const std::string type = request.header("Content-Type").value_or("");
  if (!boost::iequals(boost::trim_copy(type.substr(0, type.find(';'))), "application/json"))
    return refusal(415, "send application/json");
  const std::int64_t length = whole_number(request.header("Content-Length").value_or("")).value_or(-1);
  if (length < 0 || request.header("Content-Encoding") || request.header("Transfer-Encoding"))
    return refusal(411, "send the request as it is, with its length");
  if (std::cmp_greater(length, kMaxRequestBytes))
    return refusal(413, fmt::format("a request may have at most {} bytes", kMaxRequestBytes));
  return std::nullopt;
}

class Lab {
 public:
  Lab(const Settings& settings, const std::atomic<bool>& closing)
      : settings_(settings),
        closing_(closing),
        hosts_(settings.address, machine_name()),
        site_(make_site(settings.players, settings.allowance)),
        queue_(settings.jobs, kMostWaiting) {}

  Door open(http::Server& server) const try {
    const int port = server.bind(settings_.address, settings_.port);
    const bool is_every_address = settings_.address == "0.0.0.0" || settings_.address == "::";
    std::string host = is_every_address ? machine_name() : settings_.address;
    if (host.find(':') != std::string::npos) host = '[' + host + ']';
    return {fmt::format("http://{}:{}/", host, port), hosts_.is_loopback_only()};
  } catch (const std::system_error& error) {
    const bool is_taken = error.code() == std::errc::address_in_use;
    throw InputError(fmt::format("cannot listen on port {} of {}: {}{}", settings_.port, settings_.address,
                                 error.code().message(),
                                 is_taken ? "; choose another with --port, or any with --port 0" : ""));
  }

  http::Service service() {
    return {settings_.jobs + kMostWaiting + kSpareConnections,
            2 * kMaxRequestBytes,
            {{"Content-Security-Policy",
              "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; "
              "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
             {"X-Content-Type-Options", "nosniff"},
             {"Cache-Control", "no-store"}},
            std::bind_front(&Lab::screen, this),
            std::bind_front(&Lab::post, this)};
  }

 private:
  std::optional<http::Reply> screen(const http::Head& request) const {
    if (std::optional<http::Reply> refused = refusal_of(request, hosts_)) return refused;
    if (request.method == "POST") return std::nullopt;
    const auto file = site_.find(request.path);
    if (file == site_.end()) return refusal(404, "the lab has no such page");
    return http::Reply{200, file->second.type, file->second.text};
  }

  http::Reply post(const std::string& path, const std::string& body) try {
    if (path == "/run") return run(read_request(body));
    if (path != "/stop") return refusal(404, "the lab has no such page");
    return json_reply(200, {{"stopping", queue_.ask_to_stop(Field(parse_json(body))["job"].text())}});
  } catch (const InputError& error) {
    return refusal(400, error.what());
  }

  // The reply lasts as long as the job, with a line of JSON for each event.
  http::Reply run(const Request& request) {
    const std::shared_ptr<Queue::Ticket> ticket = queue_.join();
    if (!ticket) return refusal(503, "the lab is busy; try again in a moment");
    return {200, "application/x-ndjson", "", [this, request, ticket](const http::Channel& tab) {
              run_job(request, settings_.allowance, queue_, *ticket,
                      {[&](const Json& event) { tab.write(dump(event) + '\n'); },
                       [&] { return !closing_ && tab.is_open(); }});
            }};
  }

  const Settings& settings_;
  const std::atomic<bool>& closing_;
  Hosts hosts_;
  std::map<std::string, SiteFile> site_;
  Queue queue_;
};

}  // namespace

void serve(http::Server& server, const Settings& settings, const std::atomic<bool>& closing,
           const std::function<void(const Door&)>& on_open) {
  Lab lab(settings, closing);
  on_open(lab.open(server));
  const std::jthread doorman([&](const std::stop_token& served) {
    while (!served.stop_requested()) {
      if (closing && server.stop()) return;
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
  });
  if (!server.serve(lab.service())) throw std::runtime_error("the lab can no longer accept connections");
}

}  // namespace ouro::lab
