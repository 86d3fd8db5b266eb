#include "ouro/explore/witness.hpp"

#include <deque>
#include <map>
#include <set>

#include "ouro/common/monitor.hpp"
#include "ouro/common/rewind.hpp"

namespace ouro::explore {
namespace {

class Rebuilder {
 public:
  Rebuilder(const Question& question, Counting counting, const Watchdog& watchdog)
      : question_(question),
        counting_(counting),
        watchdog_(watchdog),
        player_(question.subject.start(&watchdog)),
        game_(question.arena.board, question.arena.rules) {}

  // Appends a run of one move or more, with no meal before its last move. Contract: if it is to be the
  // longest, no loop can be reached.
  bool connect(const State& from, const State& to, bool longest, std::vector<Direction>& moves) {
    // Level k has the states that k moves reach, each with the state and the move before it.
    using Level = std::map<State, std::pair<const State*, Direction>>;
    std::deque<Level> levels{{{from, {}}}};
    std::set<State> seen;
    const Level::value_type* goal = nullptr;
    std::size_t length = 0;
    while (!levels.back().empty() && (longest || goal == nullptr)) {
      const Level& level = levels.back();
      Level& next = levels.emplace_back();
      for (const auto& [state, before] : level) {
        if (state.position.fruit == kNoCell) continue;
        for (const Option& option : options_at(state)) {
          State after{state.position, option.memory, state.clock};
          if (!option.move || !goes_on(make(after, *option.move))) continue;
          if (longest || seen.insert(after).second) next.try_emplace(std::move(after), &state, *option.move);
        }
        if (!longest && next.contains(to)) break;  // a bot may break down beyond it
      }
      if (const auto found = next.find(to); found != next.end())
        std::tie(goal, length) = std::pair(&*found, levels.size() - 1);
    }
    if (goal == nullptr) return false;
    const std::size_t first = moves.size();
    moves.resize(first + length);
    for (; length > 0; --length) {
      moves[first + length - 1] = goal->second.second;
      goal = &*levels[length - 1].find(*goal->second.first);
    }
    return true;
  }

  // Appends what breaks the claim, unless the position itself does.
  void finish_breach(const State& state, Trace& trace) {
    Monitor monitor(question_);
    game_.load(state.position);
    if (!monitor.holds(game_)) return;
    for (const Option& option : options_at(state)) {
      game_.load(state.position);
      const bool forbidden = option.move && monitor.forbids(game_, *option.move);
      State after = state;
      const Outcome outcome = option.move ? outcome_after(make(after, *option.move)) : Outcome::resigned;
      if (!forbidden && !breaks(question_.claim, outcome)) continue;
      if (option.move) trace.moves.push_back(*option.move);
      trace.outcome = outcome;
      return;
    }
  }

 private:
  static bool goes_on(Step step) { return step == Step::moved || step == Step::ate; }

  Options options_at(const State& state) {
    watchdog_.poll();
    game_.load(state.position);
    return player_->options(game_, state.memory, state.memory.empty());
  }

  Step make(State& state, Direction move) {
    game_.load(state.position);
    const Step step = game_.step(move);
    state.position = game_.position();
    const bool starves = goes_on(step) && counting_.starves(game_.rules(), game_.board().cells(),
                                                            game_.length(), step == Step::ate, state.clock);
    return starves ? Step::starved : step;
  }

  const Question& question_;
  Counting counting_;
  const Watchdog& watchdog_;
  std::unique_ptr<Strategy> player_;
  Game game_;
};

}  // namespace

std::optional<Trace> rebuild_game(const Question& question, const Pass& pass, const Watchdog& watchdog) {
  const Finding& finding = *pass.finding;
  Rebuilder rebuilder(question, pass.plan.counting, watchdog);
  Trace trace = begin_trace(question, pass.lead_in.front().position);
  for (std::size_t meal = 0; meal < pass.lead_in.size(); ++meal) {
    const bool last = meal + 1 == pass.lead_in.size();
    const State& to = last ? finding.state : pass.lead_in[meal + 1];
    State from = pass.lead_in[meal];
    from.position.fruit = last ? to.position.fruit : to.position.body.front();
    trace.fruit.push_back(from.position.fruit);
    if (from == to) continue;
    if (!rebuilder.connect(from, to, finding.fault == Fault::overdue, trace.moves)) return std::nullopt;
  }
  if (finding.fault == Fault::breach) rebuilder.finish_breach(finding.state, trace);
  if (finding.is_loop()) {
    trace.outcome = Outcome::circling;
    trace.loop_from = trace.moves.size();
    if (!rebuilder.connect(finding.state, finding.state, false, trace.moves)) return std::nullopt;
  }
  // A pass that counts no moves may have gone on past the one that starves the snake.
  return until_starved(std::move(trace));
}

}  // namespace ouro::explore
