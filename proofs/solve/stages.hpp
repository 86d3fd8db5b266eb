// The two passes of the solver. A stage holds the snakes that have eaten equally often, and a meal leads only
// to the next stage. So stages are listed forwards and valued backwards, one at a time.
#pragma once

#include <fmt/format.h>

#include <climits>
#include <numeric>
#include <utility>

#include "ouro/core/contract.hpp"
#include "ouro/runtime/bytes.hpp"
#include "ouro/runtime/key_set.hpp"
#include "ouro/runtime/parallel.hpp"
#include "ouro/solve/backward_search.hpp"
#include "ouro/solve/packed_rules.hpp"
#include "ouro/solve/values.hpp"

namespace ouro::solve {

template <int Words>
class Stages {
 public:
  using Key = Bits<Words>;
  using Snakes = KeySet<std::vector<Key>>;
  using Snake = typename PackedRules<Words>::Snake;

  Stages(const Puzzle& puzzle, const Request& request, const Watchdog& watchdog)
      : puzzle_(puzzle),
        rules_(puzzle.graph, puzzle.rules),
        objectives_(request.objectives),
        quick_lines_(request.quick_lines) {
    const Position start = puzzle.starts().front();
    progress_ = {{start.full_length(), start.meals}};
    while (std::ssize(progress_) <= puzzle.graph.size() + 1) {
      const auto [full_length, meals] = progress_.back();
      progress_.push_back({full_length + rules_.step_rules().worth(meals), meals + 1});
    }
    if (!resume()) {
      for (const Position& snake : puzzle.starts())
        open_.insert(rules_.canonical(rules_.snake(snake.body)).first);
    }
    try {
      list(watchdog, request.threads);
      value_all(watchdog, request.threads);
    } catch (const Stopped&) {
      if (puzzle.checkpoint != nullptr) save();
      throw;
    }
  }

  const PackedRules<Words>& rules() const { return rules_; }
  std::uint64_t snakes() const { return snakes_; }
  // Here and below, meals are counted from the puzzle's start.
  Progress progress(int meals) const { return progress_[meals]; }
  int meals(const Position& position) const {
    return static_cast<int>(position.meals - progress_.front().meals);
  }

  double value(Objective objective, int meals, const Snake& snake) const {
    return value(column(objective), meals, tables_.at(meals).snakes.find(rules_.canonical(snake).first));
  }
  // No snake that has eaten this often has a lower value.
  double floor(Objective objective, int meals) const {
    const Integer longest = std::min<Integer>(progress(meals).full_length, puzzle_.graph.size());
    if (has_won(rules_.step_rules(), {longest, 0, progress(meals).meals})) return value_of_win(objective);
    const Table& table = tables_.at(meals);
    return table.floors.empty() ? value_of_loss(objective, meals) : table.floors[column(objective)];
  }

  // Some best line to this fruit takes no more moves.
  int longest_line(int meals, const Snake& snake, Vertex fruit) const {
    const auto [key, symmetry] = rules_.canonical(snake);
    const std::size_t row = tables_.at(meals).snakes.find(key);
    if (!quick_lines_ || row == kAbsent) return INT_MAX;
    const Graph& graph = puzzle_.graph;
    const int moves = tables_[meals].lengths[row * graph.size() + graph.symmetries()[symmetry].image[fruit]];
    return moves == kManyMoves ? INT_MAX : moves;
  }

 private:
  // The snakes of a stage that do better than lose at the next fruit.
  struct Table {
    Snakes snakes;
    std::vector<std::vector<double>> values;  // by objective
    std::vector<double> floors{};
    std::vector<std::uint8_t> lengths{};  // as in StageValues
  };
  // What leaves a run of snakes.
  struct Links {
    std::vector<std::uint32_t> targets;
    std::vector<Arrival> arrivals;
    std::vector<std::vector<Meal>> meals;  // by objective
  };
  using Successors = std::array<std::vector<Key>, 2>;  // without a meal, and with one
  static constexpr std::uint32_t kPart = 1024;
  static constexpr std::uint32_t kParts = 64;
  static constexpr std::uint32_t kBatch = 64;
  static constexpr std::uint32_t kRun = 256 * kBatch;
  static constexpr std::size_t kWorthReporting = 100'000;

  std::size_t column(Objective objective) const {
    const auto found = std::ranges::find(objectives_, objective);
    require(found != objectives_.end(), "the objective was solved for");
    return found - objectives_.begin();
  }
  double value(std::size_t column, int meals, std::uint32_t row) const {
    return row == kAbsent ? value_of_loss(objectives_[column], meals) : tables_[meals].values[column][row];
  }

  // Every snake that some placement of the fruit allows, and perhaps a few more.
  void list(const Watchdog& watchdog, int threads) {
    while (tables_.empty() && open_.size() > 0) {
      Snakes fed = close(static_cast<int>(listed_.size()), open_, watchdog, threads);
      snakes_ += open_.size();
      if (open_.size() > kWorthReporting) watchdog.report(fmt::format("{} snakes listed", snakes_));
      listed_.push_back(std::exchange(open_, std::move(fed)).release());
      save_if_due();
    }
    if (tables_.empty())
      tables_.resize(listed_.size() + 1, {{}, std::vector<std::vector<double>>(objectives_.size())});
  }

  // From the last stage back.
  void value_all(const Watchdog& watchdog, int threads) {
    while (open_.size() > 0 || !listed_.empty()) {
      if (open_.size() == 0) {
        open_ = Snakes(std::move(listed_.back()));
        listed_.pop_back();
      }
      if (open_.size() > kWorthReporting)
        watchdog.report(fmt::format("valuing the snakes after {} meals", listed_.size()));
      value(static_cast<int>(listed_.size()), open_, watchdog, threads);
      open_ = {};
      save_if_due();
    }
  }

  std::string record_name() const {
    return fmt::format("solve-{}-{}", fmt::underlying(objectives_.front()), objectives_.size());
  }
  void save_if_due() const {
    if (puzzle_.checkpoint != nullptr && puzzle_.checkpoint->is_due()) save();
  }
  void save() const {
    puzzle_.checkpoint->save(record_name(), [&] {
      ByteWriter out;
      out(snakes_, listed_, open_.keys(), tables_.size());
      for (const auto& [snakes, values, floors, lengths] : tables_)
        out(snakes.keys(), values, floors, lengths);
      return std::move(out.bytes);
    });
  }
  bool resume() {
    const auto saved = puzzle_.checkpoint != nullptr ? puzzle_.checkpoint->load(record_name()) : std::nullopt;
    if (!saved) return false;
    ByteReader in(*saved);
    in(snakes_, listed_);
    open_ = Snakes(in.get<std::vector<Key>>());
    tables_.resize(in.get<std::size_t>());
    for (auto& [snakes, values, floors, lengths] : tables_) {
      snakes = Snakes(in.get<std::vector<Key>>());
      in(values, floors, lengths);
    }
    return true;
  }

  // Adds all that these snakes can become without eating, and returns what they become by eating.
  // They are numbered as they would be by one thread.
  Snakes close(int meals, Snakes& snakes, const Watchdog& watchdog, int threads) const {
    alignas(128) Snakes fed;  // as is `snakes`, since two threads fill them at once
    fed.reserve(snakes.size());
    std::vector<Successors> parts(kParts);
    for (std::uint32_t next = 0; next < snakes.size(); watchdog.poll()) {
      const std::uint32_t end = std::min(next + kParts * kPart, snakes.size());
      const auto used = std::span(parts).first((end - next + kPart - 1) / kPart);
      const int workers = used.size() > 1 ? threads : 1;
      for_each_index(workers, used.size(), [&](int /*worker*/, std::size_t i) {
        const std::uint32_t begin = next + i * kPart;
        used[i] = successors(meals, std::span(snakes.keys()).subspan(begin, std::min(kPart, end - begin)),
                             std::move(used[i]));
      });
      for_each_index(workers, 2, [&](int /*worker*/, std::size_t eats) {
        for (const Successors& part : used) (eats == 1 ? fed : snakes).insert_all(part[eats]);
      });
      next = end;
    }
    return fed;
  }

  // `found` is only for its storage.
  Successors successors(int meals, std::span<const Key> snakes, Successors found) const {
    for (std::vector<Key>& keys : found) keys.clear();
    const auto on_meal = [&](const Snake& after, bool wins) {
      if (!wins) found[1].push_back(rules_.canonical(after).first);
    };
    const auto on_move = [&](const Snake& after, Vertex /*tail*/) {
      found[0].push_back(rules_.canonical(after).first);
    };
    for (const Key& key : snakes) rules_.for_each_move(rules_.snake(key), progress(meals), on_meal, on_move);
    return found;
  }

  void value(int meals, const Snakes& snakes, const Watchdog& watchdog, int threads) {
    std::vector<Links> runs((snakes.size() + kRun - 1) / kRun);
    for_each_index(threads, runs.size(), [&](int /*worker*/, std::size_t run) {
      runs[run].meals.resize(objectives_.size());
      const std::uint32_t end = std::min<std::size_t>((run + 1) * kRun, snakes.size());
      for (std::uint32_t begin = run * kRun; begin < end; begin += kBatch, watchdog.poll()) {
        link(meals, snakes, begin, std::min(begin + kBatch, end), runs[run]);
      }
    });
    const Stage stage = by_target(meals, snakes, runs);
    std::vector<StageValues> valued(objectives_.size());
    for_each_index(runs.size() > 1 ? threads : 1, objectives_.size(), [&](int /*worker*/, std::size_t i) {
      std::vector<Meal> all;
      for (const Links& run : runs) all.insert(all.end(), run.meals[i].begin(), run.meals[i].end());
      valued[i] = search_backwards(puzzle_.graph, stage, std::move(all), objectives_[i], watchdog);
    });
    keep(meals, snakes, valued);
  }

  void link(int meals, const Snakes& snakes, std::uint32_t begin, std::uint32_t end, Links& links) const {
    std::vector<Key> moved;
    std::vector<Key> grown;
    std::vector<Meal> eaten;
    moved.reserve(std::size_t{4} * kBatch);
    grown.reserve(std::size_t{4} * kBatch);
    eaten.reserve(std::size_t{4} * kBatch);
    for (std::uint32_t from = begin; from < end; ++from) {
      const auto on_meal = [&](const Snake& after, bool wins) {
        if (!wins) {
          grown.push_back(rules_.canonical(after).first);
          eaten.push_back({0, from, after.head});
          return;
        }
        for (std::size_t i = 0; i < objectives_.size(); ++i)
          links.meals[i].push_back({value_of_win(objectives_[i]), from, after.head});
      };
      const auto on_move = [&](const Snake& after, Vertex tail) {
        const auto [key, symmetry] = rules_.canonical(after);
        moved.push_back(key);
        links.arrivals.push_back({from, symmetry, tail});
      };
      rules_.for_each_move(rules_.snake(snakes[from]), progress(meals), on_meal, on_move);
    }
    snakes.expect(moved);
    for (const Key& key : moved) links.targets.push_back(snakes.find(key));
    const Snakes& fed = tables_[meals + 1].snakes;
    fed.expect(grown);
    for (std::size_t meal = 0; meal < eaten.size(); ++meal) {
      const std::uint32_t row = fed.find(grown[meal]);
      for (std::size_t i = 0; i < objectives_.size(); ++i) {
        eaten[meal].value = value(i, meals + 1, row);
        if (eaten[meal].value != kNever) links.meals[i].push_back(eaten[meal]);
      }
    }
  }

  // A counting sort of the moves.
  Stage by_target(int meals, const Snakes& snakes, std::vector<Links>& runs) const {
    Stage stage{meals,
                std::vector<std::uint16_t>(snakes.size()),
                std::vector<std::uint32_t>(snakes.size() + 1),
                {},
                quick_lines_};
    for (std::uint32_t i = 0; i < snakes.size(); ++i)
      stage.free_cells[i] = puzzle_.graph.size() - rules_.snake(snakes[i]).length;
    std::uint64_t moves = 0;
    for (const Links& run : runs) {
      moves += run.targets.size();
      for (const std::uint32_t target : run.targets) ++stage.first.at(target);
    }
    if (moves >= kAbsent) throw Stopped("there are too many moves to number");
    std::partial_sum(stage.first.begin(), stage.first.end(), stage.first.begin());
    stage.arrivals.resize(moves);
    for (Links& run : runs) {
      for (std::size_t i = 0; i < run.targets.size(); ++i)
        stage.arrivals[--stage.first[run.targets[i]]] = run.arrivals[i];
      run = {{}, {}, std::move(run.meals)};
    }
    return stage;
  }

  void keep(int meals, const Snakes& snakes, const std::vector<StageValues>& valued) {
    Table& table = tables_[meals];
    std::vector<Key> keys;
    const std::ptrdiff_t row_size = quick_lines_ ? puzzle_.graph.size() : 0;
    for (std::uint32_t snake = 0; snake < snakes.size(); ++snake) {
      if (valued.front().values[snake] == value_of_loss(objectives_.front(), meals)) continue;
      keys.push_back(snakes[snake]);
      for (std::size_t i = 0; i < valued.size(); ++i) table.values[i].push_back(valued[i].values[snake]);
      const auto row = valued.front().lengths.begin() + snake * row_size;
      table.lengths.insert(table.lengths.end(), row, row + row_size);
    }
    table.snakes = Snakes(std::move(keys));
    for (const StageValues& column : valued) table.floors.push_back(std::ranges::min(column.values));
  }

  const Puzzle& puzzle_;
  PackedRules<Words> rules_;
  std::vector<Objective> objectives_;
  bool quick_lines_;
  std::vector<Progress> progress_;  // by meals
  std::uint64_t snakes_ = 0;
  std::vector<std::vector<Key>> listed_;  // the stages that wait to be valued
  alignas(128) Snakes open_;              // the stage being listed or valued
  std::vector<Table> tables_;             // by meals; empty until all are listed
};

}  // namespace ouro::solve
