// The files that make up the lab in a browser. All are inside the program.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "ouro/lab/request.hpp"

namespace ouro::lab {

struct SiteFile {
  std::string type;
  std::string text;
};

// By path. web/app.js describes /setup.json.
std::map<std::string, SiteFile> make_site(const std::vector<std::string_view>& players,
                                          const Allowance& allowance);

}  // namespace ouro::lab
