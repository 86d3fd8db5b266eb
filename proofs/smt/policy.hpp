// What Z3 is told of a player.
#pragma once

#include "ouro/core/players/budgets.hpp"
#include "ouro/spec/trace.hpp"

namespace ouro {

struct Policy {
  enum class Kind : std::uint8_t {
    budget,   // a tour player
    rule,     // it makes a move that the rule allows, whenever there is one
    streets,  // it has a theorem of its own
    opaque    // nothing is known of it
  };
  enum class BuiltInBudget : std::uint8_t { none, shortcut, whole_gap, sturdy };

  // Throws InputError for a bad expression. It may have unknowns.
  Policy(Identity named);

  Identity identity;
  Kind kind = Kind::opaque;
  Expression expression{};  // the rule, or the budget if it is not built in
  BuiltInBudget built_in = BuiltInBudget::none;
  bool improvises = false;  // when the rule allows no move it makes another, and does not resign
  bool exact = true;        // it may make every move that the rule allows
  std::string rests_on{};   // why a built-in player is taken to follow the rule

  // With a number for each unknown.
  Policy bind(const std::map<std::string, Integer>& values) const {
    return Identity{identity.kind, expression.bind(values).text};
  }
  bool needs_tour() const { return kind == Kind::budget || expression.reads_any(kTourVariables); }
};

}  // namespace ouro
