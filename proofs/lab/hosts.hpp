// Keeps other web sites out. A page elsewhere can make a browser call the lab, but its call then names that
// site: as the Origin, or as the Host if the site has pointed its own name at this machine.
#pragma once

#include <string>
#include <vector>

namespace ouro::lab {

class Hosts {
 public:
  // The address or name that the lab listens on, and this machine's own name.
  Hosts(const std::string& listening_on, const std::string& machine);

  bool is_loopback_only() const { return loopback_only_; }
  // Of a Host header. Any port will do, since a tunnel may change it.
  bool admits(const std::string& host) const;

 private:
  bool loopback_only_;
  std::vector<std::string> names_;
};

// Whether the Origin header is that of a page which this Host served.
bool is_own_origin(const std::string& origin, const std::string& host);

}  // namespace ouro::lab
