#include "ouro/play/play.hpp"

#include <fmt/format.h>

#include <cmath>

#include "ouro/common/seat.hpp"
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

// `move()` makes one move, or gives none for a player that resigns. A template, because a tour player's move
// takes less time than a virtual call.
template <class Move, class OnMeal>
Ending play_on(Game& game, Dice& dice, std::uint64_t max_moves, const Move& move, const OnMeal& on_meal) {
  Clock clock;
  const bool is_timed = game.rules().limits_moves();
  for (std::uint64_t moves = 1; moves <= max_moves; ++moves) {
    const std::optional<Step> made = move();
    if (!made) return {Outcome::resigned, moves - 1};
    const Step step = is_timed ? game.timed(*made, clock) : *made;
    if (step == Step::moved) continue;
    if (step == Step::ate) game.place_fruit(game.random_free_cell(dice));
    if (*made == Step::ate || *made == Step::won) on_meal(moves);
    if (step != Step::ate) return {outcome_after(step), moves};
  }
  return {Outcome::unfinished, max_moves};
}

// A BotFailure leaves with the game.
Trace record(const Question& question, const Starts& starts, Seat& seat, Game& game, Dice dice,
             std::uint64_t max_moves, std::vector<std::uint64_t>& meals) {
  starts.deal(game, dice);
  Trace trace = begin_trace(question, game.position());
  trace.claim.reset();
  Memory memory;
  const auto move = [&]() -> std::optional<Step> {
    const std::optional<Direction> chosen = seat.move(game, memory, trace.moves.empty(), dice);
    if (!chosen) return std::nullopt;
    return game.step(trace.moves.emplace_back(*chosen));
  };
  const auto on_meal = [&](std::uint64_t moves) {
    meals.push_back(moves);
    if (game.fruit() != kNoCell) trace.fruit.push_back(game.fruit());
  };
  try {
    trace.outcome = play_on(game, dice, max_moves, move, on_meal).outcome;
  } catch (BotFailure& failure) {
    failure.game = std::move(trace);
    throw;
  }
  return trace;
}

// One thread's player and results.
class Table {
 public:
  Table(const Question& question, const Starts& starts, const Watchdog& watchdog)
      : question_(question),
        starts_(starts),
        watchdog_(watchdog),
        seat_(question.subject, watchdog),
        game_(question.arena.board, question.arena.rules) {
    // It is asked for cells, and the move to a cell is not always one that the rules carry out.
    if (question.subject.budget && !question.arena.rules.has_headings())
      on_tour_ = std::make_unique<TourPlayer>(game_.board(), *question.tour, *question.subject.budget);
  }

  void play(const Campaign& campaign, std::uint64_t number) {
    meals_.assign(1, 0);
    const double began = watchdog_.elapsed_seconds();
    const Dice dice(campaign.seed, number);
    const Ending ending = question_.subject.remote ? play_recorded(dice, number, campaign.max_moves)
                                                   : play_quickly(dice, campaign.max_moves);
    result_.seconds += watchdog_.elapsed_seconds() - began;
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
    total.kept.insert(result_.kept.begin(), result_.kept.end());
  }

 private:
  Ending play_quickly(Dice dice, std::uint64_t max_moves) {
    starts_.deal(game_, dice);
    const auto run = [&](const auto& move) {
      return play_on(game_, dice, max_moves, move, [&](std::uint64_t moves) { meals_.push_back(moves); });
    };
    Memory memory;
    if (!on_tour_) {
      return run([&]() -> std::optional<Step> {
        const std::optional<Direction> move = seat_.move(game_, memory, false, dice);
        return move ? std::optional(game_.step(*move)) : std::nullopt;
      });
    }
    return run([&game = game_, &player = *on_tour_, &watchdog = watchdog_] {
      watchdog.poll();
      return game.enter(player.next_cell(game));
    });
  }

  Ending play_recorded(const Dice& dice, std::uint64_t number, std::uint64_t max_moves) {
    Trace game = record(question_, starts_, seat_, game_, dice, max_moves, meals_);
    const Ending ending{game.outcome, game.moves.size()};
    const bool is_first_loss =
        is_death(game.outcome) ? !result_.first_death : game.outcome != Outcome::won && !result_.first_stall;
    if (result_.games == 0 || is_first_loss) result_.kept.emplace(number, std::move(game));
    return ending;
  }

  static void keep_first(std::optional<std::uint64_t>& first, std::uint64_t number) {
    first = std::min(first.value_or(number), number);
  }

  void count(const Ending& ending, std::uint64_t number) {
    ++result_.games;
    if (ending.outcome == Outcome::won) {
      ++result_.wins;
    } else {
      ++(is_death(ending.outcome) ? result_.deaths : result_.stalls);
      keep_first(is_death(ending.outcome) ? result_.first_death : result_.first_stall, number);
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

  const Question& question_;
  const Starts& starts_;
  const Watchdog& watchdog_;
  Seat seat_;
  Game game_;
  std::unique_ptr<TourPlayer> on_tour_;
  std::vector<std::uint64_t> meals_;  // 0, then the move of each meal of this game
  PlayResult result_;
};

}  // namespace

PlayResult play(const Question& question, const Campaign& campaign, const Watchdog& watchdog) {
  const int threads = watchdog.limits().thread_count();
  std::vector<std::unique_ptr<Table>> tables(threads);
  const Starts starts(question.arena);
  PlayResult total;
  try {
    for_each_index(threads, campaign.games, [&](int worker, std::size_t index) {
      if (!tables[worker]) tables[worker] = std::make_unique<Table>(question, starts, watchdog);
      tables[worker]->play(campaign, campaign.first_game + index);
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
  Seat seat(question.subject, watchdog);
  Game live(question.arena.board, question.arena.rules);
  std::vector<std::uint64_t> meals;
  return record(question, Starts(question.arena), seat, live, Dice(campaign.seed, game), campaign.max_moves,
                meals);
}

double loss_rate_bound(std::uint64_t games) {
  return -std::expm1(std::log(0.05) / static_cast<double>(games));
}

}  // namespace ouro
