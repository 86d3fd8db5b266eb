// The groups of options that commands share. Each reads its values after parsing, and throws InputError.
#pragma once

#include "ouro/cli/options/rule_options.hpp"
#include "ouro/common/question.hpp"
#include "ouro/runtime/limits.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace ouro::cli {

// Read in decimal, whatever its leading zeros.
CLI::Option* add_whole_number(CLI::App& command, const std::string& name, Integer& value, Integer least,
                              Integer most, const std::string& help);
// An option that takes one of `names`, in any letter case, and stores its index.
CLI::Option* add_name(CLI::App& command, const std::string& option,
                      const std::vector<std::string_view>& names, const std::string& help,
                      const std::function<void(std::size_t)>& store);
void add_seed(CLI::App& command, std::uint64_t& seed);

// As from an unset shell variable. It would pass for the option being left out.
void refuse_empty_values(const CLI::App& command);

// "6x6". None if the text is not of that form.
std::optional<Point> read_size(std::string_view text);

struct GameOptions : RuleOptions {
  std::string board, from;

  void add_to(CLI::App& command);
  void add_board_to(CLI::App& command);  // --board and --wrap alone
  bool has_board() const { return !board.empty() || !from.empty(); }

  // Reads files, so call it once.
  Arena arena() const;
  // As they would be typed, each after a space.
  std::string board_flags() const;
};

// Throws InputError if the arena's drawn position is none under these rules.
Arena under_rules(Arena arena, const Rules& rules);

struct ClaimOptions {
  std::optional<std::string> name, invariant, obeys;

  void add_to(CLI::App& command);
  bool given() const { return name || invariant || obeys; }
  Claim claim() const;
};

struct LimitOptions {
  Integer threads = 0;
  std::optional<double> seconds;
  std::optional<std::string> memory;

  void add_to(CLI::App& command);
  // With Ctrl-C and progress connected.
  Limits limits() const;
};

// Before a command runs, so that reading its input is held to the limit too.
void bind_memory_limit(const CLI::App& command);

// What --player takes.
std::vector<std::string_view> player_choices();

// Names the option, if its expression is faulty.
void require_well_written(const Identity& identity, bool may_have_unknowns);
// As reads_tour, for any of them.
bool plays_on_tour(const Identity& identity);

struct SubjectOptions {
  std::vector<std::string> players, budgets, rules, bots, pythons, nodes;
  std::string tour;
  double bot_timeout = 10;
  bool stateless = false;
  std::uint64_t seed = 1;  // of a random tour, and of whatever else the command leaves to chance

  void add_to(CLI::App& command);
  bool is_given() const {
    return players.size() + budgets.size() + rules.size() + bots.size() + pythons.size() + nodes.size() > 0;
  }
  std::vector<Identity> identities() const;
  // Exactly one.
  Identity identity() const;
  void add_stateless_to(CLI::App& command);
  // None unless the subject or the claim needs one.
  std::optional<Tour> tour_for(const Board& board, const Identity& identity, const Claim& claim,
                               const Limits& limits) const;
  // Finds a tour if none is known and the subject or the claim needs one.
  Question pose(const Arena& arena, const Identity& identity, const Claim& claim, const Limits& limits,
                std::optional<Tour> known = std::nullopt) const;
  std::string flags(const Identity& identity) const;
  // The arena, and the tour if there is one.
  std::string scope(const Question& question) const;
  // What that says after the rules.
  std::string scope_ending(const Question& question) const;
  std::string tour_scope(const Board& board, const std::optional<Tour>& used) const;
  // The same, for many boards.
  std::string chosen_tour_scope() const;

 private:
  mutable std::atomic<bool> has_remarked_on_tour_ = false;
};

}  // namespace ouro::cli
