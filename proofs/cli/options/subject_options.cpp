// Turns the subject's options into a question.
#include <fmt/format.h>

#include <boost/algorithm/string.hpp>

#include <algorithm>

#include "ouro/bots/driver.hpp"
#include "ouro/cli/options/options.hpp"
#include "ouro/cli/options/tour_choice.hpp"
#include "ouro/cli/terminal/terminal.hpp"
#include "ouro/common/catalogue.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/solve/optimal_player.hpp"
#include "ouro/spec/nearest.hpp"

namespace ouro::cli {
namespace {

// It is not in the catalogue, since the library does not need the solver.
bool is_optimal(const Identity& identity) {
  return identity.kind == Identity::Kind::player && identity.text == solve::kOptimalPlayer;
}

}  // namespace

std::vector<std::string_view> player_choices() {
  std::vector<std::string_view> names = player_names();
  names.push_back(solve::kOptimalPlayer);
  return names;
}

void require_well_written(const Identity& identity, bool may_have_unknowns) {
  using enum Expression::Role;
  try {
    if (identity.kind == Identity::Kind::budget)
      Expression::parse(identity.text, may_have_unknowns ? budget_with_unknowns : budget);
    if (identity.kind == Identity::Kind::allow)
      Expression::parse(identity.text, may_have_unknowns ? move_rule_with_unknowns : move_rule);
  } catch (const InputError& error) {
    throw InputError(fmt::format("--{}: {}", name(identity.kind), error.what()));
  }
}

std::vector<Identity> SubjectOptions::identities() const {
  std::vector<Identity> all;
  all.reserve(players.size() + budgets.size() + rules.size() + bots.size());
  for (const std::string& typed : players)
    all.push_back({Identity::Kind::player, boost::to_lower_copy(boost::trim_copy(typed))});
  for (const std::string& text : budgets) all.push_back({Identity::Kind::budget, text});
  for (const std::string& text : rules) all.push_back({Identity::Kind::allow, text});
  for (const std::string& text : bots) all.push_back({Identity::Kind::bot, text});
  for (const std::string& text : pythons) all.push_back({Identity::Kind::python, text});
  for (const std::string& text : nodes) all.push_back({Identity::Kind::node, text});
  for (const Identity& one : all) {
    if (one.kind == Identity::Kind::player && std::ranges::count(player_choices(), one.text) == 0)
      throw InputError(unknown_name("player", one.text, player_choices()));
  }
  if (all.empty())
    throw InputError(
        "say who plays: --player NAME, --budget EXPR, --allow EXPR or --bot COMMAND, "
        "or else --python or --node FILE:NAME");
  return all;
}

Identity SubjectOptions::identity() const {
  const std::vector<Identity> all = identities();
  if (all.size() > 1) throw InputError("this command takes one --player, --budget, --allow or --bot");
  return all.front();
}

bool plays_on_tour(const Identity& identity) {
  require_well_written(identity, false);
  return !is_optimal(identity) && reads_tour(identity);
}

std::optional<Tour> SubjectOptions::tour_for(const Board& board, const Identity& identity, const Claim& claim,
                                             const Limits& limits) const {
  require_well_written(identity, false);
  if ((!is_optimal(identity) && needs_tour(identity, board)) || claim.needs_tour())
    return choose_tour(tour, board, seed, limits);
  if (!tour.empty() && !has_remarked_on_tour_.exchange(true))
    fmt::print(stderr, "Neither {} nor the claim uses --tour.\n", describe(identity));
  return std::nullopt;
}

Question SubjectOptions::pose(const Arena& arena, const Identity& identity, const Claim& claim,
                              const Limits& limits, std::optional<Tour> known) const {
  require_well_written(identity, false);
  if (!known) known = tour_for(arena.board, identity, claim, limits);
  if (is_optimal(identity)) return {arena, solve::optimal_subject(arena, limits), claim, known};
  if (identity.is_bot() && identity.kind != Identity::Kind::bot)
    return {arena, bot_subject(identity, arena, driver_options(identity, bot_timeout, stateless)), claim,
            known};
  if (identity.is_bot()) {
    const BotOptions bot{identity.text, bot_timeout, stateless ? MemoryKind::none : MemoryKind::hidden};
    return {arena, bot_subject(identity, arena, bot), claim, known};
  }
  return {arena, make_subject(identity, arena, known), claim, known};
}

std::string SubjectOptions::flags(const Identity& identity) const {
  return fmt::format(" --{} {}{}{}", name(identity.kind), shell_word(identity.text),
                     tour.empty() ? "" : " --tour " + shell_word(tour),
                     tour == "random" ? fmt::format(" --seed {}", seed) : "");
}

std::string SubjectOptions::scope(const Question& question) const {
  return describe(question.arena) + tour_scope(question.arena.board, question.tour) +
         describe_assumption(question.subject);
}

std::string SubjectOptions::scope_ending(const Question& question) const {
  return describe_start_and_fruit(question.arena) + tour_scope(question.arena.board, question.tour) +
         describe_assumption(question.subject);
}

std::string SubjectOptions::tour_scope(const Board& board, const std::optional<Tour>& used) const {
  if (!used) return "";
  if (is_zigzag(board, *used)) return ", on the zig-zag tour";
  return tour.empty() ? ", on the searched tour" : chosen_tour_scope();
}

std::string SubjectOptions::chosen_tour_scope() const {
  if (tour.empty()) return ", on the default tour";
  if (tour == "random") return fmt::format(", on the random tour of seed {}", seed);
  if (tour == "zigzag") return ", on the zig-zag tour";
  return tour == "search" ? ", on the searched tour" : ", on the tour in " + tour;
}

}  // namespace ouro::cli
