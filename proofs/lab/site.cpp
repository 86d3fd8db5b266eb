#include "ouro/lab/site.hpp"

#include <fmt/format.h>
#include <md4c-html.h>

#include "ouro/core/contract.hpp"
#include "ouro/pages/page.hpp"
#include "ouro/spec/rule_fields.hpp"

namespace ouro::embedded {
std::vector<std::string_view> lab_document();
std::vector<std::string_view> lab_style();
std::vector<std::string_view> lab_script();
std::vector<std::string_view> lesson_sources();
}  // namespace ouro::embedded

namespace ouro::lab {
namespace {

std::string as_html(std::string_view markdown) {
  std::string html;
  const auto append = [](const char* text, MD_SIZE size, void* to) {
    static_cast<std::string*>(to)->append(text, size);
  };
  require(md_html(markdown.data(), markdown.size(), append, &html, MD_FLAG_TABLES, 0) == 0,
          "a lesson is Markdown");
  return html;
}

Json rule_controls() {
  Json controls = Json::array();
  for (const RuleField& field : rule_fields()) {
    constexpr std::array kKinds{"flag", "number", "name", "expression", "layout"};
    controls.push_back({{"option", field.option().substr(2)},
                        {"kind", kKinds.at(static_cast<std::size_t>(field.kind))},
                        {"help", field.help},
                        {"examples", field.examples}});
  }
  return controls;
}

}  // namespace

std::map<std::string, SiteFile> make_site(const std::vector<std::string_view>& players,
                                          const Allowance& allowance) {
  Json lessons = Json::array();
  for (const std::string_view source : embedded::lesson_sources()) lessons.push_back(as_html(source));
  const Json setup{{"players", players},
                   {"claims", kClaimNames},
                   {"variables", kVariableNames},
                   {"rules", rule_controls()},
                   {"commands", offered_commands()},
                   {"options", offered_options()},
                   {"seconds", allowance.seconds},
                   {"lessons", lessons}};
  const auto after = [](const std::string& shared, const std::vector<std::string_view>& own) {
    return fmt::format("{}{}", shared, fmt::join(own, ""));
  };
  return {
      {"/", {"text/html; charset=utf-8", std::string(embedded::lab_document().front())}},
      {"/lab.css", {"text/css; charset=utf-8", after(pages::shared_style(), embedded::lab_style())}},
      {"/lab.js", {"text/javascript; charset=utf-8", after(pages::shared_script(), embedded::lab_script())}},
      {"/setup.json", {"application/json", dump(setup)}}};
}

}  // namespace ouro::lab
