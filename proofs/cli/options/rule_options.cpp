#include "ouro/cli/options/rule_options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "ouro/cli/terminal/files.hpp"
#include "ouro/formats/rules_file.hpp"
#include "ouro/spec/reference.hpp"

namespace ouro::cli {

void RuleOptions::add_rules_to(CLI::App& command) {
  for (const RuleField& field : rule_fields()) {
    const auto set = [this, &field](const std::string& text) {
      try {
        field.set(rules, text);
      } catch (const InputError& error) {
        throw InputError(field.option() + ' ' + error.what());
      }
      given_.insert(field.rule);
      require_consistent(rules);
    };
    const std::string help(field.help);
    CLI::Option* option = field.kind == RuleField::Kind::flag
                              ? command.add_flag_callback(
                                    field.option(), [set] { set("true"); }, help)
                              : command.add_option_function<std::string>(field.option(), set, help)
                                    ->type_name(std::string(field.value_name));
    option->group("Game");
  }
  // CLI11 runs callbacks in the order of their options, so the rules above are known by then.
  command
      .add_option_function<std::string>(
          "--rules", [this](const std::string& path) { load(path); },
          "All of these as JSON, such as `ouro rules` writes; an option overrides it")
      ->type_name("FILE")
      ->group("Game");
}

void RuleOptions::add_any_rules_to(CLI::App& command) {
  takes_several_ = true;
  command
      .add_flag("--any-rules", any_rules_,
                "Go through the common rule sets: tail, late growth, growth 2, longer starts")
      ->excludes("--rules")
      ->group("Game");
}

void RuleOptions::load(const std::string& path) {
  if (path.empty()) return;  // refused with all other empty values
  RulesFile file = parse_file(path, kMaxRulesFileBytes, read_rules_file);
  wrap = wrap || file.wrap;
  std::set<std::string> seen;
  for (Rules& listed : file.sets) {
    for (const Rule rule : given_) field_of(rule).copy(listed, rules);
    require_consistent(listed);
    if (seen.insert(as_options(listed)).second) listed_.push_back(listed);
  }
  rules = listed_.front();
  if (listed_.size() > 1 && !takes_several_) {
    throw InputError(
        fmt::format("{} allows {} rule sets, and only `check` and `hunt` take more than one. Settle the "
                    "rest with options, such as {}",
                    path, listed_.size(), differences(listed_[0], listed_[1]).front()));
  }
}

std::vector<Rules> RuleOptions::rule_sets(const Layout& three_cells) const {
  return any_rules_ ? common_rule_sets(rules, given_, three_cells) : listed_;
}

std::vector<Rules> RuleOptions::rule_sets(const Board& board, const std::optional<Tour>& tour) const {
  std::vector<Rules> sets = rule_sets(first_three_cells(board, tour));
  std::string why;
  const std::size_t left_out = std::erase_if(sets, [&](const Rules& set) {
    try {
      if (!set.snake.cells.empty()) reference::first_snakes({board, set});
      return false;
    } catch (const UnplayableBoard& refusal) {
      why = refusal.what();
      return true;
    }
  });
  if (sets.empty()) throw UnplayableBoard(why);
  if (left_out > 0)
    fmt::print(stderr, "{} of the rule sets have no game on this board, since {}.\n", left_out, why);
  return sets;
}

std::vector<Rules> RuleOptions::unstated_rule_sets(const Layout& three_cells) const {
  if (!listed_.empty()) return {};
  const std::vector<Rules> all = common_rule_sets(rules, given_, three_cells);
  return {all.begin() + 1, all.end()};
}

}  // namespace ouro::cli
