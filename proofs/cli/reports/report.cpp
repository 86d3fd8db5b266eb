#include "ouro/cli/reports/report.hpp"

#include <fmt/format.h>

#include "ouro/cli/terminal/game_view.hpp"
#include "ouro/cli/terminal/terminal.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/formats/trace_file.hpp"

namespace ouro::cli {
namespace {

// Of the variables that the invariant or the rule reads. A counterexample ends where it fails.
void add_values(const Trace& game, const Replay& replayed, Report& report) {
  const Claim& claim = *game.claim;
  Position position = replayed.last;
  std::optional<Direction> move;
  if (claim.rule()) {
    replay(game, nullptr, [&](const auto& now, std::size_t moves) {
      if (moves + 1 == replayed.breach->moves) position = now;
    });
    move = steered(game.rules, position.heading, game.moves[replayed.breach->moves - 1]);
  }
  const reference::Facts facts{game.board, game.rules, game.tour ? &*game.tour : nullptr, position, move};
  std::vector<std::string> values;
  for (std::size_t i = 0; i < kVariableNames.size(); ++i) {
    const auto variable = static_cast<Variable>(i);
    if ((claim.rule() ? claim.rule() : claim.condition())->reads(variable))
      values.push_back(fmt::format("{} = {}", kVariableNames[i], facts(variable)));
  }
  if (!values.empty())
    report.add_line(move ? "before it" : "there", fmt::format("{}", fmt::join(values, ", ")));
}

std::string text_line(std::string_view label, std::string_view stressed, std::string_view rest) {
  return fmt::format("  {} {}{}\n", paint(Colour::faint, fmt::format("{:<9}", label)),
                     paint(Colour::bold, stressed), rest);
}

}  // namespace

Report Report::headed(Verdict verdict, std::string_view word, const std::string& summary,
                      const std::string& scope, Json json) {
  const Colour colour = std::array{Colour::green, Colour::red, Colour::yellow}[static_cast<int>(verdict)];
  Report report{
      cli::exit_code(verdict), std::move(json),
      fmt::format("{}: {}{}\n", paint(colour, word), summary, scope.empty() ? "" : " [" + scope + ']')};
  report.page.update({{"verdict", word}, {"summary", summary}, {"scope", scope}});
  return report;
}

Report Report::of_verdict(Verdict verdict, const Identity& subject, const Claim& claim,
                          const std::string& scope, const std::string& finding) {
  // A long budget or command would bury the verdict, so it gets a line of its own.
  const bool is_long = subject.text.size() > 80;
  const std::string summary =
      (is_long ? std::string("the ") + noun(subject.kind) : describe(subject)) + ' ' + finding;
  Json json{
      {"verdict", name(verdict)}, {"claim", claim.name()}, {"scope", scope}, {"subject", describe(subject)}};
  if (claim.own_text()) json[std::string(claim.name())] = *claim.own_text();
  json["summary"] = summary;
  Report report = headed(verdict, name(verdict), summary, scope, std::move(json));
  report.verdict = verdict;
  report.subject = subject;
  report.claim = claim;
  report.finding = finding;
  if (is_long) report.add_line("subject", describe(subject));
  report.add_line("claim", fmt::format("{}: {}", claim.name(), claim.statement()));
  return report;
}

Report Report::of_counterexample(const Trace& game, const std::string& scope) {
  const Replay replayed = replay(game);
  require(!replayed.flaw && replayed.breach, "a counterexample has been replayed");
  // Where the scope is of many boards, the headline says which one failed.
  const std::string board = describe(game.board);
  Report report =
      of_verdict(Verdict::refuted, *game.player, *game.claim, scope,
                 describe_failure(game, replayed) + (scope.starts_with(board) ? "" : " on " + board));
  report.add_line("fails", replayed.breach->clause, ": " + explain_ending(game, replayed));
  if (game.claim->own_text() && replayed.breach->clause != kNeverDies) add_values(game, replayed, report);
  report.json["failed_clause"] = replayed.breach->clause;
  report.json["counterexample"] = to_json(game);
  report.game = game;
  report.is_counterexample = true;
  return report;
}

void Report::add_line(std::string_view label, std::string_view stressed, std::string_view rest) {
  page["lines"].push_back(Json::array({label, std::string(stressed).append(rest)}));
  text += text_line(label, stressed, rest);
}

void Report::add_unconfirmed(Trace failure) {
  const Replay replayed = replay(failure);
  add_line("seen",
           failure.outcome == Outcome::circling
               ? "it came back to a position: " + explain_ending(failure, replayed) +
                     ". That is a loop only if its state came back too"
               : "this game, which a fresh process did not play again: " + explain_ending(failure, replayed));
  failure.claim.reset();  // a saved claim marks a counterexample
  json["unconfirmed"] = to_json(failure);
  text += '\n' + draw_game(failure);
  game = std::move(failure);
}

void Report::show_replayed(Trace shown, const Replay& replayed) {
  if (shown.claim) {
    json["claim"] = shown.claim->name();
    json["claim_fails_at"] = replayed.breach ? Json(replayed.breach->moves) : Json();
    if (replayed.breach) json["failed_clause"] = replayed.breach->clause;
    add_line("claim", replayed.breach
                          ? fmt::format("{} first fails at move {}: {} is false", shown.claim->name(),
                                        replayed.breach->moves, replayed.breach->clause)
                          : fmt::format("{} holds throughout this game", shown.claim->name()));
  }
  watched = shown.claim;
  if (!replayed.breach) shown.claim.reset();  // a saved claim marks a counterexample
  game = std::move(shown);
}

void Report::add_hindsight(const Hindsight& hindsight) {
  const std::string words = describe(*game, hindsight);
  Json& answer =
      json["way_out"] = {{"move", nullptr}, {"left_open", hindsight.left_open}, {"summary", words}};
  if (const auto& way = hindsight.way)
    answer.update({{"move", way->moves + 1},
                   {"path", initials(way->escape.path)},
                   {"loop", initials(way->escape.loop)}});
  // The page has a panel for these. Other games than a counterexample are drawn above them.
  text += fmt::format("{}{}{}", is_counterexample ? "" : "\n", text_line("way out", "", words),
                      text_line("", "", paint(Colour::faint, define_getting_out(*game, hindsight))));
}

void Report::add_reason(const std::string& reason) {
  json["reason"] = reason;
  add_line("reason", reason);
}

}  // namespace ouro::cli
