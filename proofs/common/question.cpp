#include "ouro/common/question.hpp"

#include "ouro/common/start.hpp"

namespace ouro {
namespace {

// A bot that counts its moves may leave a loop after a while, whatever the user said of it.
Trace with_many_laps(Trace trace) {
  const std::vector<Direction> lap(trace.moves.begin() + static_cast<std::ptrdiff_t>(trace.loop_from),
                                   trace.moves.end());
  for (std::size_t laps = 1; !lap.empty() && (laps < 20 || laps * lap.size() < 10'000); ++laps)
    trace.moves.insert(trace.moves.end(), lap.begin(), lap.end());
  return trace;
}

}  // namespace

std::unique_ptr<Strategy> Subject::start(const Watchdog* watchdog) const {
  if (remote) return remote->start(watchdog);
  return make();
}

Trace begin_trace(const Question& question, const Position& start) {
  Trace trace{question.arena.board, question.arena.rules, start};
  if (start.fruit != kNoCell) trace.fruit.push_back(std::exchange(trace.start.fruit, kNoCell));
  trace.player = question.subject.identity;
  trace.tour = question.tour;
  trace.claim = question.claim;
  return trace;
}

std::optional<std::string> objection(const Question& question, const Trace& trace, const Watchdog* watchdog) {
  if (trace.rules != question.arena.rules) return "the game has other rules";
  if (!Starts(question.arena).begins(trace)) return "the game has another start";
  const bool bot_circles = question.subject.remote && trace.outcome == Outcome::circling;
  const Replay result =
      replay(bot_circles ? with_many_laps(trace) : trace, question.subject.start(watchdog).get());
  if (result.flaw) return result.flaw;
  if (!result.breach) return "the claim holds throughout the game";
  if (bot_circles && question.subject.memory() == MemoryKind::hidden) return "the bot's state is hidden";
  return std::nullopt;
}

}  // namespace ouro
