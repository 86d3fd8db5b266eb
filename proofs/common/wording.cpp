#include "ouro/common/wording.hpp"

#include <fmt/format.h>

#include "ouro/spec/rule_fields.hpp"

namespace ouro {
namespace {

std::string phrases(const Rules& rules, bool with_start) {
  std::vector<std::string> all;
  for (const RuleField& field : rule_fields()) {
    if (with_start || !field.is_about_the_start()) all.push_back(field.phrase(rules));
  }
  std::erase(all, "");
  return fmt::format("{}", fmt::join(all, ", "));
}

}  // namespace

std::string grouped(std::uint64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string initials(const std::vector<Direction>& moves) {
  std::string text;
  for (const Direction move : moves) text += initial(move);
  return text;
}

std::string describe(const Board& board) {
  std::vector<std::string> features;
  if (board.wraps()) features.emplace_back("wrap");
  if (board.has_walls()) features.push_back(counted(board.area() - board.cells(), "wall"));
  return fmt::format("{}x{}{}{}", board.width(), board.height(), features.empty() ? "" : " with ",
                     fmt::join(features, " and "));
}

std::string describe(const Rules& rules) { return phrases(rules, true); }
std::string describe_moves(const Rules& rules) { return phrases(rules, false); }

std::string describe_rules(const Arena& arena) {
  if (!arena.from) return describe(arena.rules);
  const bool open_heading = arena.from->body.size() == 1 && !arena.from->heading;
  const std::string heading = open_heading ? field_of(Rule::heading).phrase(arena.rules) : "";
  return describe_moves(arena.rules) + ", from the drawn position" + (heading.empty() ? "" : ", " + heading);
}

std::string describe(const Arena& arena) {
  return fmt::format("{}, {}, every fruit placement", describe(arena.board), describe_rules(arena));
}

std::string describe_start_and_fruit(const Arena& arena) {
  return std::string(arena.from ? ", from the drawn position" : "") + ", every fruit placement";
}

std::string_view describe_success(const Claim& claim) {
  return std::array{"cannot lose",
                    "never dies",
                    "keeps its tail reachable",
                    "never overtakes its tail",
                    "never skips the fruit",
                    "keeps the invariant",
                    "obeys the rule"}[static_cast<int>(claim.kind())];
}

std::string why_no_proof(const Subject& subject) {
  if (const std::optional<std::string> cause = subject.remote->disclosure->cause_of_doubt())
    return "the bot has state or dice that ouro cannot see, which rules out a proof or a loop: " + *cause;
  return "ouro cannot see whether the bot keeps state or rolls dice, which rules out a proof or a loop. If "
         "its "
         "answer depends on the position alone, add --stateless. Otherwise return its state as `memory`, or "
         "use "
         "--python or --node";
}

std::string describe_assumption(const Subject& subject) {
  if (!subject.remote || subject.memory() == MemoryKind::hidden) return "";
  if (subject.memory() == MemoryKind::none) return ", on your word that the bot is stateless";
  if (subject.identity.kind == Identity::Kind::python) return ", with the bot's state as captured";
  if (subject.identity.kind == Identity::Kind::node)
    return ", on your word that all the bot's state is in its fields";
  return ", with the memory that the bot shows";
}

std::string describe(const Identity& identity) {
  if (identity.kind == Identity::Kind::player) return identity.text;
  return fmt::format("{} `{}`", noun(identity.kind), identity.text);
}

}  // namespace ouro
