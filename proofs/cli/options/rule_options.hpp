// The options that state the game's rules: one for each field of the table, --rules and --any-rules.
#pragma once

#include "ouro/common/rule_sets.hpp"

namespace CLI {
class App;
}

namespace ouro::cli {

class RuleOptions {
 public:
  Rules rules;        // the first rule set, if there are several
  bool wrap = false;  // by --wrap, or by a rules file

  void add_rules_to(CLI::App& command);
  // For a command that can go through several rule sets.
  void add_any_rules_to(CLI::App& command);

  bool has_rule_table() const { return any_rules_ || listed_.size() > 1; }
  // Contract: has_rule_table().
  std::vector<Rules> rule_sets(const Layout& three_cells) const;
  // The same, less those whose snake does not fit the board.
  std::vector<Rules> rule_sets(const Board& board, const std::optional<Tour>& tour) const;
  // The common rule sets, less `rules`, that the user has not ruled out.
  std::vector<Rules> unstated_rule_sets(const Layout& three_cells) const;
  // As they would be typed, each after a space.
  std::string rule_flags() const { return as_options(rules); }

 protected:
  std::set<Rule> given_;

 private:
  void load(const std::string& path);

  std::vector<Rules> listed_;  // by --rules
  bool takes_several_ = false;
  bool any_rules_ = false;
};

}  // namespace ouro::cli
