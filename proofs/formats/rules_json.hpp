// The game's rules as JSON, by the table of spec/rule_fields.hpp.
#pragma once

#include "ouro/formats/json.hpp"
#include "ouro/spec/rule_fields.hpp"

namespace ouro {

Json to_json(const RuleField& field, const Rules& rules);
// With every key.
Json to_json(const Rules& rules);

// These throw InputError. The first names the key that was probably meant.
const RuleField& rule_named(const std::string& key);
void read_rule(const RuleField& field, const Field& value, Rules& rules);
// A key that is left out keeps its default.
Rules read_rules(const Field& object);

}  // namespace ouro
