#include "ouro/play/play.hpp"

#include <fmt/format.h>

#include <cmath>

#include "ouro/common/start.hpp"
#include "ouro/common/wording.hpp"
#include "ouro/core/players/tour_player.hpp"
#include "ouro/runtime/parallel.hpp"

namespace ouro {
namespace {

struct Ending {
  Outcome outcome = Outcome::unfinished;
  std::uint64_t moves = 0;
};

// `move()` makes one move. A template, because a tour player's takes less time than a virtual call.
template <class Move, class OnMeal>
Ending play_on(Game& game, Dice& dice, std::uint64_t max_moves, const Watchdog& watchdog, const Move& move,
               const OnMeal& on_meal) {
  for (std::uint64_t moves = 1; moves <= max_moves; ++moves) {
    watchdog.poll();
    const Step step = move();
    if (step == Step::moved) continue;
    if (step == Step::died) return {Outcome::died, moves};
    if (step == Step::ate) game.place_fruit(game.random_free_cell(dice));
    on_meal(moves);
    if (step == Step::won) return {Outcome::won, moves};
  }
  return {Outcome::unfinished, max_moves};
}

// One thread's player and results.
class Table {
 public:
  explicit Table(const Question& question)
      : arena_(question.arena), player_(question.subject.make()), game_(arena_.board, arena_.rules) {}

  void play(const Campaign& campaign, std::uint64_t number, const Watchdog& watchdog) {
    Dice dice(campaign.seed, number);
    start_at_random(arena_, game_, dice);
    meals_.assign(1, 0);
    const auto run = [&](const auto& move) {
      return play_on(game_, dice, campaign.max_moves, watchdog, move,
                     [&](std::uint64_t moves) { meals_.push_back(moves); });
    };
    Memory memory;
    begin_game(*player_);
    const double began = watchdog.elapsed_seconds();
    const auto* on_tour = dynamic_cast<TourPlayer*>(player_.get());
    const Ending ending = on_tour != nullptr
                              ? run([&] { return game_.enter(on_tour->next_cell(game_)); })
                              : run([&] { return game_.step(pick(player_->choose(game_, memory), dice)); });
    result_.seconds += watchdog.elapsed_seconds() - began;
    count(ending, number);
  }

  void add_to(PlayResult& total) const {
    total.games += result_.games;
    total.wins += result_.wins;
    total.deaths += result_.deaths;
    total.stalls += result_.stalls;
    total.seconds += result_.seconds;
    total.scores.add(result_.scores);
    total.moves.add(result_.moves);
    total.meals.resize(std::max(total.meals.size(), result_.meals.size()));
    for (std::size_t k = 0; k < result_.meals.size(); ++k) {
      total.meals[k].moves += result_.meals[k].moves;
      total.meals[k].games += result_.meals[k].games;
    }
    if (result_.first_death) keep_first(total.first_death, *result_.first_death);
    if (result_.first_stall) keep_first(total.first_stall, *result_.first_stall);
  }

 private:
  static void keep_first(std::optional<std::uint64_t>& first, std::uint64_t number) {
    first = std::min(first.value_or(number), number);
  }

  void count(const Ending& ending, std::uint64_t number) {
    ++result_.games;
    if (ending.outcome == Outcome::won) {
      ++result_.wins;
    } else {
      ++(ending.outcome == Outcome::died ? result_.deaths : result_.stalls);
      keep_first(ending.outcome == Outcome::died ? result_.first_death : result_.first_stall, number);
    }
    const std::size_t score = meals_.size() - 1;
    result_.scores.add(score);
    result_.moves.add(ending.moves);
    result_.meals.resize(std::max(result_.meals.size(), score));
    for (std::size_t k = 0; k < score; ++k) {
      result_.meals[k].moves += meals_[k + 1] - meals_[k];
      ++result_.meals[k].games;
    }
  }

  const Arena& arena_;
  std::unique_ptr<Player> player_;
  Game game_;
  std::vector<std::uint64_t> meals_;  // 0, then the move of each meal of this game
  PlayResult result_;
};

}  // namespace

PlayResult play(const Question& question, const Campaign& campaign, const Watchdog& watchdog) {
  const int threads = watchdog.limits().thread_count();
  std::vector<std::unique_ptr<Table>> tables(threads);
  PlayResult total;
  try {
    for_each_index(threads, campaign.games, [&](int worker, std::size_t index) {
      if (!tables[worker]) tables[worker] = std::make_unique<Table>(question);
      tables[worker]->play(campaign, campaign.first_game + index, watchdog);
      if (watchdog.limits().progress && index % (campaign.games / 200 + 1) == 0) {
        const std::size_t filled = 20 * (index + 1) / campaign.games;
        watchdog.report(fmt::format("[{:<20}] {} of {}", std::string(filled, '#'), grouped(index + 1),
                                    counted(campaign.games, "game")));
      }
    });
  } catch (const Stopped& stop) {
    total.stopped = stop.what();
  }
  for (const std::unique_ptr<Table>& table : tables) {
    if (table) table->add_to(total);
  }
  return total;
}

Trace record_game(const Question& question, const Campaign& campaign, std::uint64_t game,
                  const Watchdog& watchdog) {
  Dice dice(campaign.seed, game);
  Game live(question.arena.board, question.arena.rules);
  start_at_random(question.arena, live, dice);
  Trace trace = begin_trace(question, live.position());
  trace.claim.reset();
  const std::unique_ptr<Player> player = question.subject.make();
  Memory memory;
  begin_game(*player);
  const auto move = [&] {
    return live.step(trace.moves.emplace_back(pick(player->choose(live, memory), dice)));
  };
  const auto on_meal = [&](std::uint64_t /*moves*/) {
    if (live.fruit() != kNoCell) trace.fruit.push_back(live.fruit());
  };
  trace.outcome = play_on(live, dice, campaign.max_moves, watchdog, move, on_meal).outcome;
  return trace;
}

double loss_rate_bound(std::uint64_t games) {
  return -std::expm1(std::log(0.05) / static_cast<double>(games));
}

}  // namespace ouro
