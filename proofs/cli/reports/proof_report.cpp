#include "ouro/cli/reports/proof_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ouro/cli/terminal/game_view.hpp"
#include "ouro/cli/terminal/terminal.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/formats/trace_file.hpp"

namespace ouro::cli {
namespace {

void add_obligations(const Proof& proof, Report& report) {
  report.json["obligations"] = Json::array();
  if (!proof.invariant.empty()) {
    report.json["inductive_invariant"] = proof.invariant;
    report.add_line(proof.verdict == Verdict::proved ? "invariant" : "tried", proof.invariant);
  }
  if (!proof.odd_invariant.empty()) {
    report.json["inductive_invariant_with_two_odd_sides"] = proof.odd_invariant;
    report.add_line("", "with two odd sides: " + proof.odd_invariant);
  }
  for (const Obligation& one : proof.obligations) {
    report.json["obligations"].push_back(
        {{"name", one.name}, {"verdict", name(one.verdict)}, {"note", one.note}});
    const char* const mark = std::array{"ok  ", "no  ", "open"}[static_cast<int>(one.verdict)];
    report.text += fmt::format("    {} {}{}\n",
                               paint(one.verdict == Verdict::proved ? Colour::green : Colour::yellow, mark),
                               one.name, one.note.empty() ? "" : ": " + one.note);
  }
  report.page["obligations"] = report.json["obligations"];
  if (proof.verdict != Verdict::proved) return;
  report.json["rests_on"] = proof.rests_on;
  for (const std::string& trusted : proof.rests_on) report.add_line("rests on", trusted);
  if (!proof.leaves_out_odd_boards) return;
  report.json["not_covered"] = "boards with two odd sides";
  report.add_line("left out", "boards with two odd sides; to settle those, add --boards 'cells % 2 == 1'");
}

void add_gap(const Gap& gap, Report& report) {
  const Board& board = gap.game.board;
  const std::vector<Direction>& moves = gap.game.moves;
  report.json["induction_gap"] = {{"board", to_json(board)},
                                  {"before", to_json(board, gap.before)},
                                  {"move", moves.empty() ? "none" : name(moves.front())},
                                  {"after", to_json(board, gap.after)},
                                  {"problem", gap.problem},
                                  {"fatal", gap.game.outcome == Outcome::died}};
  report.page["gap"] = report.json["induction_gap"];
  report.add_line(
      "gap", fmt::format("on {}, the first position meets the invariant, and {}{}", describe(board),
                         moves.empty() ? "" : fmt::format("the move {} ", name(moves.front())), gap.problem));
  report.add_line("", "no game was found that reaches it; a stronger invariant may rule it out");
  const auto caption = [](const char* when, const Position& position) {
    return position.pending == 0 ? when : fmt::format("{}, pending {}", when, position.pending);
  };
  const Cell hit =
      gap.game.outcome == Outcome::died ? board.neighbour(gap.before.body.front(), moves.front()) : kNoCell;
  report.text += '\n' + draw_panels(board, {{caption("before", gap.before), gap.before},
                                            {caption("after", gap.after), gap.after, hit}});
  report.game = gap.game;
}

std::string spelt(const Values& values) {
  std::vector<std::string> parts;
  for (const auto& [unknown, value] : values) parts.push_back(fmt::format("{} = {}", unknown, value));
  return fmt::format("{}", fmt::join(parts, ", "));
}

// The last refuted trial with no value above those of `safe`.
const Margin::Trial* loser_below(const Margin& margin, const Values& safe) {
  const auto found =
      std::ranges::find_if(margin.trials.rbegin(), margin.trials.rend(), [&](const Margin::Trial& trial) {
        return trial.proof.counterexample &&
               std::ranges::all_of(trial.values, [&](const auto& v) { return v.second <= safe.at(v.first); });
      });
  return found == margin.trials.rend() ? nullptr : &*found;
}

}  // namespace

Report report_proof(const Identity& subject, const Claim& claim, const Proof& proof) {
  const std::string finding =
      proof.verdict == Verdict::proved ? std::string(describe_success(claim)) : "is not settled";
  Report report = proof.counterexample
                      ? Report::of_counterexample(*proof.counterexample, proof.scope)
                      : Report::of_verdict(proof.verdict, subject, claim, proof.scope, finding);
  if (const std::optional<Trace>& game = proof.counterexample) {
    const std::string start =
        fmt::format(", from length {}{}", game->start.body.size(),
                    game->start.pending > 0 ? fmt::format(" with {} owed", game->start.pending) : "");
    report.add_line("game",
                    fmt::format("on {}, {}; {}replayed by the reference rules", describe(game->board),
                                describe_moves(game->rules) + start,
                                proof.shortest ? "none of its kind is shorter there, and it was " : ""));
  }
  add_obligations(proof, report);
  if (proof.verdict != Verdict::unknown) return report;
  report.add_reason(proof.reason);
  std::vector<std::string> boards;
  boards.reserve(proof.exhausted.size());
  for (const Board& board : proof.exhausted) boards.push_back(describe(board));
  report.json["true_on"] = boards;
  if (!boards.empty())
    report.add_line("true on", fmt::format("{}, by exhaustive search{}", fmt::join(boards, ", "),
                                           proof.exhausted_on_zigzag ? " on the zig-zag tour" : ""));
  if (!proof.gap) return report;
  add_gap(*proof.gap, report);
  report.watched = Claim::invariant(proof.invariant);
  return report;
}

Report report_margin(const Conjecture& conjecture, const Margin& margin, const std::string& range) {
  if (margin.trials.empty()) throw Stopped(margin.reason);
  const Margin::Trial& last = margin.trials.back();
  const bool safe = last.proof.verdict == Verdict::proved;
  const auto unsettled = std::ranges::count(margin.trials, Verdict::unknown,
                                            [](const auto& trial) { return trial.proof.verdict; });
  Proof shown = last.proof;
  if (!safe && (unsettled > 0 || !margin.reason.empty())) {
    shown = {};
    shown.scope = last.proof.scope;
    shown.reason =
        margin.reason.empty() ? "no value was proved safe, and some were not refuted" : margin.reason;
  }
  Report report = report_proof(shown.verdict == Verdict::unknown ? conjecture.subject.identity : last.subject,
                               conjecture.claim, shown);
  const char* const kind = unsettled == 0 ? "least safe" : "least proved";
  report.add_line("margin", safe ? spelt(last.values) : "",
                  (safe ? fmt::format(" is the {} in ", kind) : "none was found safe in ") + range);
  if (safe) {
    report.page["summary"] = fmt::format("{} {} with {}, the {} in {}", describe(conjecture.subject.identity),
                                         describe_success(conjecture.claim), spelt(last.values), kind, range);
  }
  Json trials = Json::array();
  for (const Margin::Trial& trial : margin.trials) {
    trials.push_back({{"values", trial.values}, {"verdict", name(trial.proof.verdict)}});
    if (trial.proof.verdict == Verdict::unknown && unsettled <= 8)
      report.add_line("unknown", spelt(trial.values));
  }
  report.json["margin"] = {{"values", safe ? Json(last.values) : Json()},
                           {"kind", safe ? kind : "none found"},
                           {"range", range},
                           {"trials", trials}};
  if (const Margin::Trial* below = safe ? loser_below(margin, last.values) : nullptr) {
    const Trace& game = *below->proof.counterexample;
    report.add_line("below", fmt::format("with {} it {} on {}", spelt(below->values),
                                         describe_failure(game, replay(game)), describe(game.board)));
    report.json["margin"]["below"] = {{"values", below->values}, {"counterexample", to_json(game)}};
    report.text += '\n' + draw_game(game);
    report.game = game;
    report.page["game_title"] =
        fmt::format("A lost game from just below the margin, with {}", spelt(below->values));
  }
  return report;
}

}  // namespace ouro::cli
