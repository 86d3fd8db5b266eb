#include "ouro/lab/hosts.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <regex>

namespace ouro::lab {
namespace {

enum class Address : std::uint8_t { none, loopback, other };

Address kind_of_address(const std::string& text) {
  if (in_addr four{}; inet_pton(AF_INET, text.c_str(), &four) == 1)
    return ntohl(four.s_addr) >> 24U == IN_LOOPBACKNET ? Address::loopback : Address::other;
  if (in6_addr six{}; inet_pton(AF_INET6, text.c_str(), &six) == 1)
    return IN6_IS_ADDR_LOOPBACK(&six) ? Address::loopback : Address::other;
  return Address::none;
}

}  // namespace

Hosts::Hosts(const std::string& listening_on, const std::string& machine)
    : loopback_only_(listening_on == "localhost" || kind_of_address(listening_on) == Address::loopback),
      names_{"localhost"} {
  if (!loopback_only_) names_.insert(names_.end(), {listening_on, machine, machine + ".local"});
}

bool Hosts::admits(const std::string& host) const {
  static const std::regex form(R"((?:\[([0-9a-fA-F:.]+)\]|([\w.-]+))(?::\d{1,5})?)");
  std::smatch parts;
  if (host.size() > 260 || !std::regex_match(host, parts, form)) return false;
  const std::string named = parts.str(1) + parts.str(2);
  // No site can take over an address, as it can a name.
  const Address address = kind_of_address(named);
  if (address != Address::none) return address == Address::loopback || !loopback_only_;
  return std::ranges::any_of(names_, [&](const std::string& own) { return boost::iequals(own, named); });
}

bool is_own_origin(const std::string& origin, const std::string& host) {
  return boost::iequals(origin, "http://" + host);
}

}  // namespace ouro::lab
