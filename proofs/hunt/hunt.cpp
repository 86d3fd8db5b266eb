// Hunts until there is a catch, has a fresh player confirm it, and then shrinks it.
#include "ouro/hunt/hunt.hpp"

#include <fmt/format.h>

#include "ouro/common/rewind.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/hunt/pack.hpp"
#include "ouro/hunt/shrink.hpp"

namespace ouro::hunting {
namespace {

constexpr int kPolishingRounds = 4;
constexpr std::uint64_t kPolishingStream = 8;

class Hunter {
 public:
  Hunter(const Question& question, const HuntOptions& options)
      : question_(question),
        options_(options),
        remote_(question.subject.remote),
        watchdog_(options.limits),
        pack_(question, watchdog_, options.seed) {}

  HuntResult run() {
    try {
      search();
      polish();
    } catch (const Stopped& stop) {
      if (!result_.counterexample) result_.reason = stop.what();
    } catch (const CrashInFlight& crash) {
      if (!result_.counterexample) rethrow_with_whole_game(crash);
    } catch (const BotFailure&) {
      if (!result_.counterexample) throw;
    }
    pack_.land();
    if (const std::optional<Catch> late = pack_.collect(effort_); late && !result_.counterexample)
      consider(*late);
    if (shrunk_ && shrunk_->moves != confirmed_moves_) confirm(*shrunk_, false);
    if (result_.counterexample) {
      result_.reason.clear();
      result_.unconfirmed.reset();
    }
    result_.saw_repeat = pack_.saw_repeat();
    result_.games = effort_.games;
    result_.moves = effort_.moves;
    result_.finished = effort_.finished;
    result_.longest_snake = effort_.longest_snake;
    return result_;
  }

 private:
  void search() {
    // Long enough for a game of many laps. Rounds start short, since most faults show early.
    const std::uint64_t cells = question_.arena.board.cells();
    const std::uint64_t longest = std::max<std::uint64_t>(1U << 16U, cells * (remote_ ? 16 : 256));
    for (std::uint64_t quota = 512; !result_.counterexample; quota = std::min(2 * quota, longest)) {
      // A player that resigns at once makes no moves at all.
      if (std::max(effort_.moves, effort_.games) >= options_.most_moves)
        throw Stopped("the limit on moves was reached");
      pack_.play_round(quota, UINT64_MAX);
      if (const std::optional<Catch> caught = pack_.collect(effort_)) consider(*caught);
      watchdog_.report(fmt::format("{}, {}", counted(effort_.games, "game"), counted(effort_.moves, "move")));
    }
  }

  // Cuts the script down, then hunts on among games shorter than the best.
  void polish() {
    // A bot that has failed to repeat a game will not follow a script.
    if (!result_.repeatable || pack_.isolates_games()) return;
    bool is_new = true;
    for (int round = 0; round <= kPolishingRounds && !shrunk_->moves.empty(); ++round) {
      watchdog_.report("shrinking a game of " + counted(shrunk_->moves.size(), "move"));
      if (round > 0) {
        pack_.play_round(remote_ ? 2048 : 65536, shrunk_->moves.size() - 1);
        const std::optional<Catch> caught = pack_.collect(effort_);
        const std::optional<Trace> game = caught ? whole_game(*caught, pack_.seat()) : std::nullopt;
        is_new = game.has_value();
        if (game) shrunk_ = game;
      }
      if (!is_new) continue;
      pack_.retrain(options_.seed + shrunk_->moves.size(), kPolishingStream);
      shrink(question_, pack_.seat(), *shrunk_, remote_ ? 30'000 : 10'000'000);
    }
  }

  std::optional<Trace> whole_game(const Catch& caught, Seat& seat) const {
    if (caught.whole) return caught.whole;
    Match match(question_);
    if (perform(match, seat, caught.script, caught.moves) == Match::Turn::breached) return match.trace();
    require(remote_.has_value(), "a player in C++ repeats its game");
    remote_->disclosure->doubt("it played differently when a game was played again");
    return std::nullopt;
  }

  void consider(const Catch& caught) try {
    const Watchdog overtime(watchdog_.overtime());
    std::optional<Trace> game = caught.whole;
    if (!game) {
      Seat seat(question_.subject, overtime);
      game = whole_game(caught, seat);
    }
    if (game) confirm(*game, pack_.isolates_games());
    if (result_.counterexample) {
      shrunk_ = game;
    } else {
      pack_.isolate_games();
    }
  } catch (const Stopped& stop) {
    result_.reason = stop.what();
    result_.unconfirmed = caught.whole;
  }

  // Takes the game as the counterexample if a fresh player plays it, or has just played it.
  void confirm(const Trace& caught, bool was_fresh) try {
    const Trace game = until_starved(caught);
    const Replay replayed = replay(game);
    require(!replayed.flaw && replayed.breach, "the reference rules accept a hunted game");
    const Watchdog overtime(watchdog_.overtime());
    const std::optional<std::string> flaw = objection(question_, game, &overtime);
    require(!flaw || remote_, "a player in C++ repeats its game");
    const bool was_played = game.outcome != Outcome::circling && game.moves == caught.moves;
    if (!flaw || (was_fresh && was_played)) {
      result_.counterexample = game;
      result_.repeatable = !flaw;
      confirmed_moves_ = caught.moves;
      return;
    }
    if (was_played) result_.unconfirmed = game;
    if (question_.subject.memory() != MemoryKind::hidden)
      remote_->disclosure->doubt("a fresh process did not play the same game: " + *flaw);
  } catch (const std::runtime_error&) {  // a limit, or a bot that breaks down
    if (!result_.counterexample) throw;
  }

  [[noreturn]] void rethrow_with_whole_game(const CrashInFlight& crash) const {
    if (!crash.game.whole) {
      const Watchdog overtime(watchdog_.overtime());
      Seat seat(question_.subject, overtime);
      Match match(question_);
      perform(match, seat, crash.game.script, crash.game.moves);  // throws, if it breaks down there again
    }
    throw crash.failure;
  }

  const Question& question_;
  const HuntOptions& options_;
  const std::optional<Remote>& remote_;
  Watchdog watchdog_;
  Pack pack_;
  Effort effort_;
  std::optional<Trace> shrunk_;  // the shortest game so far, which may not be confirmed yet
  std::vector<Direction> confirmed_moves_;
  HuntResult result_;
};

}  // namespace
}  // namespace ouro::hunting

ouro::HuntResult ouro::hunt(const Question& question, const HuntOptions& options) {
  return hunting::Hunter(question, options).run();
}
