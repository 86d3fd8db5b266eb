#include "ouro/pages/page.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

namespace ouro::embedded {
std::vector<std::string_view> page_frame();  // the document and its own script
std::vector<std::string_view> page_style();
std::vector<std::string_view> page_script();
}  // namespace ouro::embedded

namespace ouro::pages {

std::string shared_style() { return std::string(embedded::page_style().front()); }

std::string shared_script() {
  return fmt::format("\"use strict\";\n{}", fmt::join(embedded::page_script(), ""));
}

std::string write_page(const Json& data) {
  std::string page(embedded::page_frame().front());
  // From the bottom up, so that nothing put in is searched again.
  boost::replace_first(page, "$SCRIPT", shared_script().append(embedded::page_frame().back()));
  // With no '<' in the data, no text of a user's can end the element that holds it.
  boost::replace_first(page, "$DATA", boost::replace_all_copy(dump(data), "<", "\\u003c"));
  boost::replace_first(page, "$STYLE", shared_style());
  return page;
}

}  // namespace ouro::pages
