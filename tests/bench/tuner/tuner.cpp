// Fits the weights of the `streets` planner by self-play, and prints a table for
// proofs/streets/fitted_weights.hpp.
//
// Each game is played with every weight nudged at random, and the weights then move towards the nudge if the
// game was cheaper than usual, or away if dearer. A snake soon forgets its past, so each row of weights
// answers only for its own part of the game.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <ctime>
#include <numeric>

#include "ouro/streets/beam_planner.hpp"
#include "ouro/streets/player.hpp"

namespace ouro::streets {
namespace {

struct Settings {
  int side = 10;
  bool solid = false;
  bool by_column = false;
  int games = 10'000;
  double moves_a_millisecond = 10;
  double boldness = 1.5;
  std::uint64_t seed = 1;
};

struct Column {
  double least_nudge;
  double floor;
};
constexpr double kNoFloor = -100;
// In the order of a WeightRow.
constexpr std::array<Column, std::tuple_size_v<WeightRow>> kColumns{{
    {0, 0},           {0.05, 0},        {0.08, kNoFloor}, {0.15, 0},       {0.2, 0},  {0.08, kNoFloor},
    {0.08, kNoFloor}, {0.08, kNoFloor}, {0.1, kNoFloor},  {0.1, kNoFloor}, {0.06, 0}, {0.15, 0},
    {0.15, 0},        {0.1, 0},         {0.1, 0.05},      {0.03, 0},       {0.06, 0}, {0.08, 0},
    {0.05, 0},        {0.1, 0},         {0.1, 0},
}};

// The cost of each tenth of a game.
using Costs = std::array<double, 10>;

class SelfPlay {
 public:
  explicit SelfPlay(const Settings& settings)
      : settings_(settings),
        arena_{Board(settings.side, settings.side), {settings.solid ? Tail::solid : Tail::open}},
        map_(arena_.board),
        timetable_(map_),
        reach_(map_),
        player_(streets_players(arena_, {}, [this](const StreetMap& map) {
          return std::make_unique<BeamPlanner>(
              map, [this](const Stage& stage) { return weights_from(table_, stage); });
        })()) {}

  Costs play(const WeightTable& table, Dice& dice) {
    table_ = table;
    const Board& board = arena_.board;
    Game game(board, arena_.rules);
    game.start(board.open_cells()[dice.roll(board.cells())], 0);
    Memory memory;
    Costs costs{};
    for (Step step = Step::ate; step == Step::ate;) {
      game.place_fruit(game.random_free_cell(dice));
      double& cost = costs[game.length() * costs.size() / board.cells()];
      cost -= bad_luck(game);
      const std::clock_t began = std::clock();
      for (step = Step::moved; step == Step::moved; ++cost)
        step = game.step(player_->choose(game, memory)[0]);
      cost +=
          settings_.moves_a_millisecond * 1000 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    }
    return costs;
  }

 private:
  // How much further off this fruit is than the average free cell. Its mean is 0, so taking it off a cost
  // removes noise and nothing else.
  double bad_luck(const Game& game) {
    timetable_.load(game);
    reach_.start(timetable_, false);
    const int free = game.board().cells() - game.length();
    double luck = 0;
    for (int reached = 0; reached < free;) {
      for (const Cell cell : reach_.tick()) {
        if (!game.is_free(cell)) continue;
        ++reached;
        luck += reach_.time() * ((cell == game.fruit() ? 1.0 : 0.0) - 1.0 / free);
      }
    }
    return luck;
  }

  Settings settings_;
  Arena arena_;
  StreetMap map_;
  Timetable timetable_;
  Reach reach_;
  WeightTable table_{};
  std::unique_ptr<Player> player_;
};

WeightTable random_nudge(const WeightTable& table, bool by_column, Dice& dice) {
  WeightTable nudge{};
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (std::size_t column = 0; column < kColumns.size(); ++column) {
      const double size = kColumns[column].least_nudge + 0.15 * std::abs(table[row][column]);
      const bool down = by_column && row > 0 ? nudge[0][column] < 0 : dice.roll(2) == 0;
      nudge[row][column] = down ? -size : size;
    }
  }
  return nudge;
}

void shift(WeightRow& row, const WeightRow& by, double times) {
  for (std::size_t column = 0; column < row.size(); ++column)
    row[column] = std::max(row[column] + times * by[column], kColumns[column].floor);
}

// The recent mean and spread of a cost.
class Usual {
 public:
  // By how many spreads this cost is above the mean, within 3.
  double surprise(double cost) {
    const double gap = cost - mean_;
    const double result = ++count_ > 10 ? std::clamp(gap / std::sqrt(variance_), -3.0, 3.0) : 0;
    const double share = 1.0 / std::min(count_, 100);
    mean_ += share * gap;
    variance_ += share * (gap * (cost - mean_) - variance_);
    return result;
  }

 private:
  int count_ = 0;
  double mean_ = 0;
  double variance_ = 0;
};

// The mean of the tables over the last third of the games.
WeightTable fit(const Settings& settings) {
  SelfPlay self_play(settings);
  Dice dice(settings.seed);
  WeightTable table = fitted_table(settings.side * settings.side, settings.solid);
  WeightTable mean{};
  std::array<Usual, std::tuple_size_v<WeightTable>> usual{};
  const double rate = settings.boldness / std::sqrt(settings.games);
  const int averaged = (settings.games + 2) / 3;
  for (int game = 0; game < settings.games; ++game) {
    const WeightTable nudge = random_nudge(table, settings.by_column, dice);
    WeightTable trial = table;
    for (std::size_t row = 0; row < table.size(); ++row) shift(trial[row], nudge[row], 1);
    const Costs costs = self_play.play(trial, dice);
    for (int row = 0; row < std::ssize(table); ++row) {
      // The two fifths in which the row is used, and the tenth after them.
      const int reach = settings.by_column ? 10 : 2;
      const double cost = std::accumulate(costs.begin() + std::max(0, 2 * row - reach),
                                          costs.begin() + std::min(10, 2 * row + reach + 1), 0.0);
      shift(table[row], nudge[row], -rate * usual[row].surprise(cost));
      if (game < settings.games - averaged) continue;
      for (std::size_t column = 0; column < kColumns.size(); ++column)
        mean[row][column] += table[row][column] / averaged;
    }
  }
  return mean;
}

}  // namespace
}  // namespace ouro::streets

int main(int argc, char** argv) try {
  ouro::streets::Settings settings;
  CLI::App app("Fits the weights of the `streets` planner, starting from the built-in ones");
  app.option_defaults()->always_capture_default();
  app.add_option("--side", settings.side, "Of the square board")->check(CLI::Range(4, 128));
  app.add_flag("--solid", settings.solid, "Play with a solid tail");
  app.add_flag("--by-column", settings.by_column,
               "Move each weight alike in all rows, which needs fewer games");
  app.add_option("--games", settings.games, "How many to play")->check(CLI::PositiveNumber);
  app.add_option("--price", settings.moves_a_millisecond, "Of a millisecond of processor time, in moves")
      ->check(CLI::NonNegativeNumber);
  app.add_option("--boldness", settings.boldness, "How far the weights may drift")
      ->check(CLI::PositiveNumber);
  app.add_option("--seed", settings.seed, "Of the games and the nudges");
  CLI11_PARSE(app, argc, argv);
  const ouro::streets::WeightTable table = ouro::streets::fit(settings);
  fmt::print("constexpr WeightTable k{0}{1}x{1}{{{{\n", settings.solid ? "Solid" : "Open", settings.side);
  for (const auto& row : table) fmt::print("    {{{:.2f}}},\n", fmt::join(row, ","));
  fmt::print("}}}};\n");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
