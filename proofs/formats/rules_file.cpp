#include "ouro/formats/rules_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "ouro/core/contract.hpp"
#include "ouro/formats/rules_json.hpp"
#include "ouro/formats/text.hpp"

namespace ouro {
namespace {

constexpr std::size_t kMaxSnakeCells = 4'000'000;

// A list that refuses to grow past the limits of a file.
struct Listing {
  void add(const Rules& rules) {
    if (sets.size() == kMaxRuleSets)
      throw InputError(fmt::format("a rules file may stand for at most {} rule sets", kMaxRuleSets));
    cells += rules.snake.cells.size();
    if (cells > kMaxSnakeCells)
      throw InputError(
          fmt::format("the snakes of a rules file may have at most {} cells in all", kMaxSnakeCells));
    sets.push_back(rules);
  }

  std::vector<Rules> sets;
  std::size_t cells = 0;
};

// A list of [x, y] is one snake, and not a list of values.
std::vector<Field> values_in(const RuleField& field, const Field& value) {
  const Json& json = value.json();
  if (!json.is_array()) return {value};
  if (json.empty()) value.fail("is an empty list, which allows no game");
  const bool is_body = field.kind == RuleField::Kind::layout && json[0].is_array() && !json[0].empty() &&
                       json[0][0].is_number();
  return is_body ? std::vector{value} : value.items();
}

Listing each_combination(const Field& object) {
  if (!object.json().is_object()) object.fail("must be an object of rules");
  Listing combinations{{Rules{}}};
  std::set<Rule> given;
  for (const auto& [key, value] : object.json().items()) {
    if (spells_key(key, "wrap")) continue;
    const RuleField& field = rule_named(key);
    if (!given.insert(field.rule).second) object.fail(fmt::format("gives `{}` twice", field.key));
    Listing choices;
    for (const Field& choice : values_in(field, Field(value, key))) {
      Rules rules;
      read_rule(field, choice, rules);
      choices.add(rules);
    }
    for (Rules& rules : std::exchange(combinations, {}).sets) {
      for (const Rules& choice : choices.sets) {
        field.copy(rules, choice);
        combinations.add(rules);
      }
    }
  }
  return combinations;
}

bool wraps(const Field& object) {
  for (const auto& [key, value] : object.json().items()) {
    if (spells_key(key, "wrap")) return Field(value, key).boolean();
  }
  return false;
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
std::string write_product(const Product& product, bool wrap) {
  std::vector<std::string> entries;
  for (const RuleField& field : rule_fields()) {
    const Json& values = product[static_cast<std::size_t>(field.rule)];
    if (field.rule <= Rule::reverse || values != Json::array({to_json(field, Rules{})}))
      entries.push_back(fmt::format(R"("{}": {})", field.key, dump(values.size() == 1 ? values[0] : values)));
  }
  if (wrap) entries.emplace_back(R"("wrap": true)");
  return fmt::format("{{{}}}", fmt::join(entries, ", "));
}

}  // namespace

RulesFile read_rules_file(std::string_view text) {
  const Json json = parse_json(text);
  const Field document(json);
  if (json.is_array() && json.empty()) document.fail("is an empty list, which allows no game");
  const std::vector<Field> objects = json.is_array() ? document.items() : std::vector{document};
  RulesFile file{{}, wraps(objects.front())};
  Listing all;
  for (const Field& object : objects) {
    for (const Rules& rules : each_combination(object).sets) all.add(rules);
    if (wraps(object) != file.wrap) object.fail("must have the same `wrap` as the first object");
  }
  std::set<std::string> seen;
  for (Rules& rules : all.sets) {
    require_consistent(rules);
    if (seen.insert(as_options(rules)).second) file.sets.push_back(std::move(rules));
  }
  return file;
}

std::string write_rules_file(const RulesFile& file) {
  std::vector<Product> products;
  for (const Rules& rules : file.sets) {
    Product& product = products.emplace_back();
    for (const RuleField& field : rule_fields()) product.push_back(Json::array({to_json(field, rules)}));
  }
  for (std::size_t rule = rule_fields().size(); rule-- > 0;) products = joined_along(rule, products);
  std::vector<std::string> objects;
  std::ranges::transform(products, std::back_inserter(objects),
                         [&](const Product& product) { return write_product(product, file.wrap); });
  return objects.size() == 1 ? objects[0] + '\n' : fmt::format("[{}]\n", fmt::join(objects, ",\n "));
}

}  // namespace ouro
