#include "ouro/formats/rules_json.hpp"

#include <algorithm>
#include <boost/algorithm/string.hpp>

#include "ouro/core/contract.hpp"
#include "ouro/formats/text.hpp"
#include "ouro/spec/nearest.hpp"

namespace ouro {

Json to_json(const RuleField& field, const Rules& rules) {
  const std::string text = field.get(rules);
  if (field.kind == RuleField::Kind::flag) return text == "true";
  const bool is_number = text.size() < 16 && boost::all(text, boost::is_digit());
  // An expression keeps its spelling, even "007".
  return is_number && std::to_string(std::stoll(text)) == text ? Json(std::stoll(text)) : Json(text);
}

Json to_json(const Rules& rules) {
  Json json = Json::object();
  for (const RuleField& field : rule_fields()) json[std::string(field.key)] = to_json(field, rules);
  return json;
}

const RuleField& rule_named(const std::string& key) {
  const auto found =
      std::ranges::find_if(rule_fields(), [&](const RuleField& field) { return spells_key(key, field.key); });
  if (found != rule_fields().end()) return *found;
  std::vector<std::string_view> keys;
  for (const RuleField& field : rule_fields()) keys.push_back(field.key);
  throw InputError(unknown_name("rule", key, keys));
}

void read_rule(const RuleField& field, const Field& value, Rules& rules) {
  const Json& json = value.json();
  std::string text = json.is_string() ? value.text() : dump(json);
  if (json.is_null()) text = field.examples.front();
  if (json.is_number_float()) text = std::to_string(value.integer(0, kMaxPending));
  try {
    field.set(rules, text);
  } catch (const InputError& error) {
    value.fail(error.what());
  }
}

Rules read_rules(const Field& object) {
  if (!object.json().is_object()) object.fail("must be an object");
  Rules rules;
  for (const auto& [key, value] : object.json().items())
    read_rule(rule_named(key), Field(value, "rules." + key), rules);
  require_consistent(rules);
  return rules;
}

}  // namespace ouro
