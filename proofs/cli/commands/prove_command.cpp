#include <fmt/format.h>

#include <regex>

#include "ouro/cli/commands/commands.hpp"
#include "ouro/cli/reports/outputs.hpp"
#include "ouro/cli/reports/proof_report.hpp"
#include "ouro/cli/reports/smtlib_folder.hpp"
#include "ouro/solve/optimal_player.hpp"

namespace ouro::cli {
namespace {

class ProveCommand {
 public:
  void declare(CLI::App& app) {
    CLI::Option* depth = add_whole_number(app, "--depth", depth_, 0, 10'000,
                                          "With a board: seek a counterexample within this many moves");
    CLI::Option* alone =
        app.add_flag("--alone", alone_, "Try --invariant with no help from ouro's own invariants");
    CLI::Option* any_rules = app.add_flag("--any-rules", any_rules_,
                                          "Either tail, any growth, on time or late, and any start length");
    CLI::Option* range = app.add_option(
        "--range", range_, "The values to try for the unknowns of --budget or --allow (default -4..20)");
    CLI::Option* smtlib =
        app.add_option("--smtlib", smtlib_, "Export the obligations to this folder")->type_name("DIR");
    CLI::Option* boards =
        app.add_option("--boards", boards_, "Only the boards without walls whose width and height meet this")
            ->type_name("EXPR");
    subject_.add_to(app);
    game_.add_to(app);
    claim_.add_to(app);
    limits_.add_to(app);
    outputs_.add_to(app);
    depth->excludes(alone)->excludes(any_rules)->excludes(range->type_name("LOW..HIGH"))->excludes(smtlib);
    alone->needs("--invariant");
    boards->excludes("--board")->excludes("--from");
    for (const Rule rule : kAnyRules) any_rules->excludes(field_of(rule).option());
  }

  int run() {
    const Identity identity = subject_.identity();
    if (identity.is_bot()) throw InputError("Z3 cannot see inside a bot; use `ouro check` or `ouro hunt`");
    if (identity.text == solve::kOptimalPlayer)
      throw InputError("`optimal` is solved board by board; use `ouro check`");
    outputs_.open();
    const SmtlibFolder folder(smtlib_);
    const Watchdog watchdog(limits_.limits());
    if (depth_ >= 0) {
      const Question question = subject_.pose(game_.arena(), identity, claim_.claim(), watchdog.remaining());
      Proof proof = prove_bounded(question, static_cast<int>(depth_), watchdog);
      proof.scope += subject_.tour_scope(question.arena.board, question.tour);
      return outputs_.deliver(report_proof(identity, question.claim, proof));
    }
    require_well_written(identity, true);
    const Conjecture conjecture = pose(identity, watchdog);
    const std::string tour =
        conjecture.arena ? subject_.tour_scope(conjecture.arena->board, conjecture.tour) : "";
    if (conjecture.subject.expression.unknowns().empty()) {
      Proof proof = prove(conjecture, watchdog);
      proof.scope += tour;
      outputs_.attempt(smtlib_, [&] { folder.write(proof); });
      return outputs_.deliver(report_proof(identity, conjecture.claim, proof));
    }
    const auto [least, most] = range();
    Margin margin = find_margin(conjecture, least, most, watchdog);
    if (!margin.trials.empty()) {
      margin.trials.back().proof.scope += tour;
      outputs_.attempt(smtlib_, [&] { folder.write(margin.trials.back().proof); });
    }
    return outputs_.deliver(report_margin(conjecture, margin, fmt::format("{}..{}", least, most)));
  }

 private:
  std::optional<Expression> boards() const {
    try {
      return boards_.empty() ? std::nullopt
                             : std::optional(Expression::parse(boards_, Expression::Role::boards));
    } catch (const InputError& error) {
      throw InputError(std::string("--boards: ") + error.what());
    }
  }

  Conjecture pose(const Identity& identity, const Watchdog& watchdog) const {
    require_consistent(game_.rules);
    Conjecture conjecture{identity, claim_.claim(), game_.rules, any_rules_, game_.wrap};
    conjecture.boards = boards();
    conjecture.alone = alone_;
    if (!game_.has_board()) {
      if (!subject_.tour.empty())
        throw InputError("--tour needs --board; without both, the proof is for every tour");
      return conjecture;
    }
    conjecture.arena = game_.arena();
    conjecture.rules = conjecture.arena->rules;
    Values any;
    for (const std::string& unknown : conjecture.subject.expression.unknowns()) any[unknown] = 0;
    const Identity playable = any.empty() ? identity : conjecture.subject.bind(any).identity;
    conjecture.tour = subject_.pose(*conjecture.arena, playable, conjecture.claim, watchdog.remaining()).tour;
    return conjecture;
  }

  std::pair<Integer, Integer> range() const {
    std::smatch parts;
    if (range_.size() > 30 || !std::regex_match(range_, parts, std::regex(R"((-?\d{1,9})\.\.(-?\d{1,9}))")) ||
        std::stoi(parts[1]) > std::stoi(parts[2])) {
      throw InputError(fmt::format(
          "--range takes a rising range such as -4..20, of at most nine digits, not '{}'", range_));
    }
    return {std::stoi(parts[1]), std::stoi(parts[2])};
  }

  SubjectOptions subject_;
  GameOptions game_;
  ClaimOptions claim_;
  LimitOptions limits_;
  Outputs outputs_;
  Integer depth_ = -1;
  bool alone_ = false, any_rules_ = false;
  std::string range_ = "-4..20", smtlib_, boards_;
};

}  // namespace

void add_prove_command(CLI::App& app, int& exit_code) {
  add_command<ProveCommand>(app, exit_code, "prove",
                            "Does the claim hold on every board? By induction, with Z3",
                            R"(  ouro prove --player shortcut
  ouro prove --player sturdy --any-rules
  ouro prove --budget 'min(to_fruit, to_tail - K)'
  ouro prove --allow 'next(tail_reachable)' --claim never-dies
  ouro prove --player shortcut --board 10x10 --tail solid --depth 8
  ouro prove --player zigzag --invariant can_move --alone
)");
}

}  // namespace ouro::cli
