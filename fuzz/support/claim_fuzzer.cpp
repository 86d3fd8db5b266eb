#include "ouro/fuzzing/claim_fuzzer.hpp"

#include <fmt/os.h>

#include "ouro/common/catalogue.hpp"
#include "ouro/common/match.hpp"
#include "ouro/common/start.hpp"
#include "ouro/formats/rules_json.hpp"
#include "ouro/formats/trace_file.hpp"

namespace ouro::fuzz {
namespace {

std::string setting(const char* name, const char* otherwise) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): one thread
  return value != nullptr ? value : otherwise;
}

std::optional<Question> aimed_question(Claim::Kind claim) {
  const std::string budget = setting("OURO_BUDGET", "");
  const Identity subject = budget.empty() ? Identity{Identity::Kind::player, setting("OURO_PLAYER", "")}
                                          : Identity{Identity::Kind::budget, budget};
  if (subject.text.empty()) return std::nullopt;
  const std::string size = setting("OURO_BOARD", "10x10");
  const std::string tail = setting("OURO_TAIL", "open");
  if (tail != "open" && tail != "solid") throw InputError("OURO_TAIL is open or solid");
  const Board board(std::stoi(size), std::stoi(size.substr(size.find('x') + 1)));
  Rules rules{tail == "solid" ? Tail::solid : Tail::open, std::stoi(setting("OURO_GROWTH", "1"))};
  if (const std::string all = setting("OURO_RULES", ""); !all.empty())
    rules = read_rules(Field(parse_json(all)));
  return make_question({board, rules}, subject, claim);
}

Question theorem(Claim::Kind claim, Bytes& bytes) {
  constexpr std::array kPlayers{"zigzag", "shortcut", "whole-gap", "sturdy", "cautious", "safe"};
  const bool tail_rule_suffices = claim == Claim::Kind::never_dies || claim == Claim::Kind::tail_reachable;
  const std::string player = kPlayers[bytes.number(0, tail_rule_suffices ? 5 : 3)];
  const Board board = bytes.even_board(12);
  const bool takes_any_growth = player == "sturdy" || player == "zigzag";
  Rules rules = takes_any_growth ? bytes.rules() : Rules{};
  rules.late_growth = player == "zigzag" && bytes.flag();
  return make_question({board, rules}, {Identity::Kind::player, player}, claim);
}

}  // namespace

void fuzz_claim(Claim::Kind claim, Bytes bytes) {
  static const std::optional<Question> aimed = aimed_question(claim);
  const Question question = aimed ? *aimed : theorem(claim, bytes);
  const Board& board = question.arena.board;
  static const Watchdog watchdog({.bytes = UINT64_MAX});
  Seat seat(question.subject, watchdog);
  Dice dice(bytes.number(0, 255));
  Match match(question);
  match.begin({Starts(question.arena).any(dice)});
  Match::Turn turn = Match::Turn::fed;
  while (turn == Match::Turn::fed && !bytes.empty()) {
    turn = match.feed(seat, bytes.fruit(match.game()), dice, 8 * static_cast<std::uint64_t>(board.cells()));
  }
  if (turn != Match::Turn::breached) return;
  report_finding(match.trace(), objection(question, match.trace()).value_or("the claim fails"));
}

void report_finding(const Trace& trace, std::string_view what) {
  fmt::output_file("finding.json").print("{}\n", dump(to_json(trace)));
  fmt::print(stderr, "{}; see it with: ouro replay finding.json\n", what);
  std::abort();
}

}  // namespace ouro::fuzz
