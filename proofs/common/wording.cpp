#include "ouro/common/wording.hpp"

#include <fmt/format.h>

namespace ouro {
namespace {

std::string describe_moves(const Rules& rules) {
  return fmt::format("{} tail, growth {}{}", name(rules.tail), rules.growth,
                     rules.growth_rise > 0 ? fmt::format(" rising by {}", rules.growth_rise) : "");
}

}  // namespace

std::string grouped(std::uint64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string describe(const Board& board) {
  std::vector<std::string> features;
  if (board.wraps()) features.emplace_back("wrap");
  if (board.has_walls()) features.push_back(counted(board.area() - board.cells(), "wall"));
  return fmt::format("{}x{}{}{}", board.width(), board.height(), features.empty() ? "" : " with ",
                     fmt::join(features, " and "));
}

std::string describe(const Rules& rules) {
  return fmt::format("{}, start length {}", describe_moves(rules), rules.start_length);
}

std::string describe_rules(const Arena& arena) {
  // A drawn position has its own length.
  return arena.from ? describe_moves(arena.rules) + ", from the drawn position" : describe(arena.rules);
}

std::string describe(const Arena& arena) {
  return fmt::format("{}, {}{} and every fruit placement", describe(arena.board), describe_rules(arena),
                     arena.from ? "" : ", every start");
}

std::string_view describe_success(const Claim& claim) {
  return std::array{
      "cannot lose",           "never dies",         "keeps its tail reachable", "never overtakes its tail",
      "never skips the fruit", "keeps the invariant"}[static_cast<int>(claim.kind())];
}

std::string describe(const Identity& identity) {
  if (identity.kind == Identity::Kind::player) return identity.text;
  return fmt::format("{} `{}`", name(identity.kind), identity.text);
}

}  // namespace ouro
