// The hunt goes in rounds. In each, a pack of hounds plays games of different lengths, some from the start
// and some from the archive, and what they find is merged in a fixed order.
#include "ouro/hunt/hunt.hpp"

#include <fmt/format.h>

#include <utility>

#include "ouro/common/start.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/hunt/adversary.hpp"
#include "ouro/hunt/archive.hpp"
#include "ouro/hunt/shrink.hpp"
#include "ouro/runtime/parallel.hpp"

namespace ouro::hunting {
namespace {

constexpr std::size_t kHounds = 8;
constexpr int kPolishingRounds = 4;

struct Hound {
  Adversary adversary;
  Dice dice;
  Archive discoveries{};
  std::optional<Trace> caught{};
  std::uint64_t games = 0, moves = 0, finished = 0;
  int longest_snake = 0;
};

class Hunter {
 public:
  Hunter(const Question& question, const HuntOptions& options)
      : question_(question),
        arena_(question.arena),
        options_(options),
        watchdog_(options.limits),
        is_bot_(question.subject.identity.kind == Identity::Kind::bot),
        matches_(options.limits.thread_count()) {
    for (std::size_t i = 0; i < kHounds; ++i)
      hounds_.push_back({Adversary(arena_.board), Dice(options.seed, i)});
  }

  HuntResult run() {
    try {
      search();
    } catch (const Stopped& stop) {
      result_.reason = stop.what();
      collect();
    }
    for (const auto& match : matches_)
      result_.saw_repeat = result_.saw_repeat || (match && match->saw_repeat());
    if (result_.counterexample) confirm(*result_.counterexample);
    return result_;
  }

 private:
  void search() {
    // Long enough for a game of many laps. Rounds start short, since most faults show early.
    const std::uint64_t cells = arena_.board.cells();
    const std::uint64_t longest = std::max<std::uint64_t>(1U << 16U, cells * (is_bot_ ? 16 : 256));
    for (std::uint64_t quota = 512; !result_.counterexample; quota = std::min(2 * quota, longest)) {
      if (result_.moves >= options_.most_moves) throw Stopped("the limit on moves was reached");
      play_round(quota);
      watchdog_.report(fmt::format("{}, {}", counted(result_.games, "game"), counted(result_.moves, "move")));
    }
    // Cut the script down, then hunt on among games shorter than the best.
    for (int round = 0; round <= kPolishingRounds && !result_.counterexample->moves.empty(); ++round) {
      watchdog_.report("shrinking a game of " + counted(result_.counterexample->moves.size(), "move"));
      if (round == 0 || play_round(is_bot_ ? 2048 : 65536)) {
        shrink(arena_, match(0), *result_.counterexample, is_bot_ ? 30'000 : 10'000'000, watchdog_);
      }
    }
  }

  // True if it found a counterexample, which is then shorter than any before.
  bool play_round(std::uint64_t quota) {
    first_catch_ = kHounds;
    for_each_index(static_cast<int>(matches_.size()), kHounds, [&](int worker, std::size_t index) {
      // The first hound plays many short games, and the last one long game.
      const std::uint64_t game_length =
          std::max<std::uint64_t>(quota >> (kHounds - 1 - index) * 2, 16 + 8 * index);
      Hound& hound = hounds_[index];
      for (std::uint64_t spent = 0; spent < quota && index < first_catch_;) {
        spent += play_game(hound, match(worker), game_length);
        if (!hound.caught) continue;
        // A race here can only let a later hound run on; `collect` takes the first catch.
        first_catch_ = std::min<std::size_t>(first_catch_, index);
        break;
      }
    });
    return collect();
  }

  bool collect() {
    bool found = false;
    for (Hound& hound : hounds_) {
      archive_.take_from(hound.discoveries);
      result_.games += std::exchange(hound.games, 0);
      result_.moves += std::exchange(hound.moves, 0);
      result_.finished += std::exchange(hound.finished, 0);
      result_.longest_snake = std::max(result_.longest_snake, hound.longest_snake);
      if (hound.caught && !std::exchange(found, true)) result_.counterexample = std::move(hound.caught);
      hound.caught.reset();
    }
    // Later hounds were called off at no fixed point, so nothing that they learnt may steer what follows.
    if (found) retrain();
    return found;
  }

  void retrain() {
    archive_ = {};
    const std::uint64_t seed = options_.seed + result_.counterexample->moves.size();
    for (std::size_t i = 0; i < kHounds; ++i) hounds_[i] = {Adversary(arena_.board), Dice(seed, kHounds + i)};
  }

  // Returns the work done, counted in moves.
  std::uint64_t play_game(Hound& hound, Match& match, std::uint64_t length) {
    const Moment* origin = archive_.empty() || hound.dice.roll(2) == 0 ? nullptr : &archive_.pick(hound.dice);
    // A bot cannot be set down in mid-game, so it has to play its way there again.
    if (origin != nullptr && is_bot_ && origin->moves > 4 * length) origin = nullptr;
    Script script = origin != nullptr ? origin->script : fresh_script(hound.dice);
    const bool resumes = origin != nullptr && !is_bot_;
    const std::uint64_t earlier = resumes ? origin->moves : 0;
    const std::uint64_t ceiling =
        result_.counterexample ? result_.counterexample->moves.size() - 1 : UINT64_MAX;
    const std::uint64_t end = std::min((origin != nullptr ? origin->moves : 0) + length, ceiling);
    const auto moves = [&] { return earlier + match.trace().moves.size(); };

    Match::Turn turn = Match::Turn::fed;
    if (resumes) {
      match.begin(origin->snake, origin->memory);
    } else {
      turn = perform(match, script, end, &watchdog_);
    }
    hound.adversary.new_game();
    while (turn == Match::Turn::fed && moves() <= end) {
      const Cell head = match.game().head();
      const std::size_t before = match.trace().moves.size();
      turn = serve(match, script.fruit.emplace_back(hound.adversary.fruit(match.game(), hound.dice)),
                   end - moves(), &watchdog_);
      hound.adversary.learn(arena_.board, head, std::span(match.trace().moves).subspan(before));
      if (turn == Match::Turn::fed) remember(hound, match, script, moves());
    }
    ++hound.games;
    hound.finished += turn == Match::Turn::over ? 1 : 0;
    hound.longest_snake = std::max(hound.longest_snake, match.game().length());
    hound.moves += match.trace().moves.size();
    if (turn == Match::Turn::breached && resumes) turn = perform(match, script, end, &watchdog_);
    if (turn == Match::Turn::breached) hound.caught = match.trace();
    return 1 + match.trace().moves.size() +
           (is_bot_ ? 0 : 8 * match.trace().fruit.size() + script.fruit.size() / 4);
  }

  void remember(Hound& hound, const Match& match, const Script& script, std::uint64_t moves) const {
    const Niche niche = niche_of(match.game());
    // Now and then a moment is replaced for no reason, so that one dead end cannot hold a niche for ever.
    const bool refresh = hound.dice.roll(64 + match.game().length()) == 0;
    if (refresh || (archive_.wants(niche, moves) && hound.discoveries.wants(niche, moves))) {
      hound.discoveries.put(niche, {script, match.game().position(), match.memory(), moves});
    }
  }

  Script fresh_script(Dice& dice) const {
    Script script{any_start(arena_, dice)};
    if (script.snake.fruit != kNoCell) script.fruit.push_back(std::exchange(script.snake.fruit, kNoCell));
    return script;
  }

  void confirm(const Trace& game) {
    result_.reason.clear();
    const Replay replayed = replay(game);
    require(!replayed.flaw && replayed.breach, "the reference rules accept a hunted game");
    if (is_bot_ && options_.limits.interrupt != nullptr && *options_.limits.interrupt) return;
    // The bot did play this game, so it refutes the claim even if the bot would not play it again.
    result_.repeatable = !objection(question_, game);
    require(result_.repeatable || is_bot_, "a built-in player repeats its game");
    if (result_.repeatable || game.outcome != Outcome::circling) return;
    result_.counterexample.reset();
    result_.reason =
        "the bot came back to a position but did not play that game again, so it is not stateless";
  }

  Match& match(int worker) {
    if (!matches_[worker])
      matches_[worker] = std::make_unique<Match>(question_, !is_bot_ || options_.bot_is_stateless);
    return *matches_[worker];
  }

  const Question& question_;
  const Arena& arena_;
  const HuntOptions& options_;
  Watchdog watchdog_;
  bool is_bot_;
  std::vector<std::unique_ptr<Match>> matches_;  // one for each thread
  std::vector<Hound> hounds_;
  std::atomic<std::size_t> first_catch_ = kHounds;
  Archive archive_;  // read-only during a round
  HuntResult result_;
};

}  // namespace
}  // namespace ouro::hunting

ouro::HuntResult ouro::hunt(const Question& question, const HuntOptions& options) {
  return hunting::Hunter(question, options).run();
}
