#include "ouro/hunt/shrink.hpp"

#include <algorithm>
#include <bit>

#include "ouro/common/rewind.hpp"
#include "ouro/common/start.hpp"
#include "ouro/spec/reference.hpp"

namespace ouro::hunting {
namespace {

struct Shrinker {
  const Arena& arena;
  Match match;
  Seat& seat;
  Trace& best;
  std::uint64_t effort;
  std::uint64_t spent = 0;

  Script script() const { return {best.start, best.fruit}; }

  bool improves(const Script& candidate) {
    if (spent > effort || best.moves.empty()) return false;
    const Match::Turn turn = perform(match, seat, candidate, best.moves.size() - 1);
    spent += match.trace().moves.size() + candidate.fruit.size();
    if (turn == Match::Turn::breached) best = match.trace();
    return turn == Match::Turn::breached;
  }

  // Starts where the head was after this many moves, with the fruit that was still to come.
  bool start_later(std::size_t moves) {
    if (spent > effort) return false;
    const Position then = position_after(best, moves);
    const std::vector<Position> starts = reference::first_snakes_of_one_cell(arena, then.body.front());
    const auto alike = std::ranges::find(starts, then.heading, &Position::heading);
    return improves({alike != starts.end() ? *alike : starts.front(),
                     {best.fruit.begin() + then.meals, best.fruit.end()}});
  }

  bool drop_beginnings() {
    bool shorter = false;
    for (std::size_t kept = 1; kept < best.moves.size() && spent <= effort; kept += kept / 8 + 1) {
      shorter = start_later(best.moves.size() - kept) || shorter;
    }
    for (std::size_t cut = std::bit_floor(best.moves.size()); cut > 0; cut /= 2) {
      while (cut < best.moves.size() && start_later(cut)) shorter = true;
    }
    return shorter;
  }

  bool drop_fruit() {
    bool shorter = false;
    const std::ptrdiff_t fixed = arena.from && arena.from->fruit != kNoCell ? 1 : 0;
    for (std::ptrdiff_t run = std::ssize(best.fruit) / 2; run > 0; run /= 2) {
      for (std::ptrdiff_t at = fixed; at + run < std::ssize(best.fruit) && spent <= effort;) {
        Script fewer = script();
        fewer.fruit.erase(fewer.fruit.begin() + at, fewer.fruit.begin() + at + run);
        if (improves(fewer)) {
          shorter = true;
        } else {
          at += run;
        }
      }
    }
    return shorter;
  }
};

}  // namespace

void shrink(const Question& question, Seat& seat, Trace& best, std::uint64_t effort) {
  Shrinker shrinker{question.arena, Match(question), seat, best, effort};
  for (bool shorter = true; shorter;) {
    shorter = starts_as_one_cell_anywhere(question.arena) && shrinker.drop_beginnings();
    shorter = shrinker.drop_fruit() || shorter;
  }
}

}  // namespace ouro::hunting
