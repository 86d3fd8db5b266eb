#include "ouro/formats/rules_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "ouro/core/contract.hpp"
#include "ouro/formats/rules_json.hpp"

namespace ouro {
namespace {

// A list of [x, y] is one snake, and not a list of values.
std::vector<Field> values_in(const RuleField& field, const Field& value) {
  const Json& json = value.json();
  if (!json.is_array()) return {value};
  if (json.empty()) value.fail("is an empty list, which allows no game");
  const bool is_body = field.kind == RuleField::Kind::layout && json[0].is_array() && !json[0].empty() &&
                       json[0][0].is_number();
  return is_body ? std::vector{value} : value.items();
}

std::vector<Rules> each_combination(const Field& object, const Rules& base, std::size_t earlier) {
  if (!object.json().is_object()) object.fail("must be an object of rules");
  std::vector<Rules> sets{base};
  std::set<Rule> given;
  for (const auto& [key, value] : object.json().items()) {
    const RuleField& field = rule_named(key);
    if (!given.insert(field.rule).second) object.fail(fmt::format("gives `{}` twice", field.key));
    std::vector<Rules> choices;
    for (const Field& choice : values_in(field, Field(value, key)))
      read_rule(field, choice, choices.emplace_back());
    if (earlier + sets.size() * choices.size() > kMaxRuleSets)
      throw InputError(fmt::format("a rules file may stand for at most {} rule sets", kMaxRuleSets));
    for (const Rules& rules : std::exchange(sets, {})) {
      for (const Rules& choice : choices) field.copy(sets.emplace_back(rules), choice);
    }
  }
  return sets;
}

// For each rule, a list of its values. It stands for every combination of them.
using Product = std::vector<Json>;

// Joins the products that differ in this rule alone.
std::vector<Product> joined_along(std::size_t rule, const std::vector<Product>& products) {
  std::vector<Product> joined;
  std::map<Product, std::size_t> places;
  for (const Product& product : products) {
    Product rest = product;
    rest[rule] = Json::array();
    const auto [place, is_new] = places.emplace(rest, joined.size());
    if (is_new) joined.push_back(rest);
    Json& values = joined[place->second][rule];
    values.insert(values.end(), product[rule].begin(), product[rule].end());
  }
  return joined;
}

// The rules that differ most among real games are written even at their defaults.
std::string write_product(const Product& product) {
  std::vector<std::string> entries;
  for (const RuleField& field : rule_fields()) {
    const Json& values = product[static_cast<std::size_t>(field.rule)];
    if (field.rule <= Rule::reverse || values != Json::array({to_json(field, Rules{})}))
      entries.push_back(fmt::format(R"("{}": {})", field.key, dump(values.size() == 1 ? values[0] : values)));
  }
  return fmt::format("{{{}}}", fmt::join(entries, ", "));
}

}  // namespace

std::vector<Rules> read_rules_file(std::string_view text, const Rules& base) {
  const Json json = parse_json(text);
  const Field file(json);
  if (json.is_array() && json.empty()) file.fail("is an empty list, which allows no game");
  std::vector<Rules> sets;
  std::set<std::string> seen;
  std::size_t read = 0;
  for (const Field& object : json.is_array() ? file.items() : std::vector{file}) {
    for (Rules& rules : each_combination(object, base, read)) {
      ++read;
      require_consistent(rules);
      if (seen.insert(as_options(rules)).second) sets.push_back(std::move(rules));
    }
  }
  return sets;
}

std::string write_rules_file(std::span<const Rules> rule_sets) {
  std::vector<Product> products;
  for (const Rules& rules : rule_sets) {
    Product& product = products.emplace_back();
    for (const RuleField& field : rule_fields()) product.push_back(Json::array({to_json(field, rules)}));
  }
  for (std::size_t rule = rule_fields().size(); rule-- > 0;) products = joined_along(rule, products);
  std::vector<std::string> objects;
  std::ranges::transform(products, std::back_inserter(objects), write_product);
  return objects.size() == 1 ? objects[0] + '\n' : fmt::format("[{}]\n", fmt::join(objects, ",\n "));
}

}  // namespace ouro
