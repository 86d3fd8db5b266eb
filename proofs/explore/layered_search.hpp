// Keeps the seeds between layers, for any way to explore a slice.
#pragma once

#include "ouro/explore/reflections.hpp"
#include "ouro/explore/search.hpp"
#include "ouro/runtime/parallel.hpp"
#include "ouro/spec/reference.hpp"

namespace ouro::explore {

// A layer's seeds, grouped by head. They are numbered in the order of the board's open cells.
template <class Seeds>
struct Layer {
  CellMap<Seeds> by_head;
  CellMap<std::uint32_t> first_number;
};

// A Slicer belongs to one thread, and has:
//   Seeds, with size() and history(i)
//   Seeds pack(snakes with one head, History)
//   State unpack(Seeds, i, head, Stage)
//   void explore(Layer<Seeds>, Slice, Seeds& fed, SliceResult&)
//   Seeds reflected(Seeds, new head, Mirror), if it takes symmetric players
template <class Slicer>
class LayeredSearch final : public Search {
 public:
  LayeredSearch(const Task& task, int workers)
      : task_(task),
        arena_(task.question.arena),
        reflections_(reflections(arena_.board, task.uses_symmetry)),
        slicers_(workers),
        next_(empty_layer()) {
    std::vector<Position> snakes = reference::first_snakes(arena_);
    const auto head_of = [](const Position& snake) { return snake.body.front(); };
    std::ranges::stable_sort(snakes, {}, head_of);
    const Position& first = snakes.front();
    stages_ = {{first.full_length(), first.meals}};
    const Integer fruits = first.fruit == kNoCell ? arena_.board.cells() - std::ssize(first.body) : 1;
    const History history{1.0 / static_cast<double>(std::ssize(snakes) * fruits)};
    for (const Cell head : arena_.board.open_cells()) {
      const std::span<const Position> group = std::ranges::equal_range(snakes, head, {}, head_of);
      if (!group.empty()) next_.by_head[head] = slicer(0).pack(group, history);
    }
    next_layer();
  }

  void explore(int worker, Cell fruit, std::uint32_t horizon, std::vector<State>* listing,
               SliceResult& result) override {
    task_.watchdog.poll();
    const bool given = meals() == 0 && arena_.from && arena_.from->fruit != kNoCell;
    if ((given && fruit != arena_.from->fruit) || reflections_[fruit].original != fruit) return;
    slicer(worker).explore(layers_.back(),
                           {fruit, stages_[meals()], horizon, listing, reflections_[fruit].keeps},
                           next_.by_head[fruit], result);
    result.tally = result.tally.times(reflections_[fruit].copies);
  }

  bool next_layer() override {
    if (!task_.keeps_way_back && !layers_.empty()) layers_.back() = {};
    if (task_.uses_symmetry && !layers_.empty()) reflect_seeds();
    std::uint64_t count = 0;
    for (const Cell head : arena_.board.open_cells()) {
      next_.first_number[head] = static_cast<std::uint32_t>(count);
      count += next_.by_head[head].size();
    }
    if (count >= kUnbounded) throw Stopped("a layer has too many snakes to number");
    layers_.push_back(std::exchange(next_, empty_layer()));
    const auto [size, eaten] = stages_.back();
    stages_.push_back({size + StepRules<>::of(arena_.rules, arena_.board.cells()).worth(eaten), eaten + 1});
    return count > 0;
  }

  std::vector<State> lead_in(std::uint32_t origin) const override {
    std::vector<State> states(layers_.size());
    for (int meal = meals(); meal >= 0; --meal) {
      const Layer<Seeds>& layer = layers_[meal];
      const auto first_number = [&](Cell head) { return layer.first_number[head]; };
      const Cell head =
          *std::prev(std::ranges::upper_bound(arena_.board.open_cells(), origin, {}, first_number));
      const std::size_t index = origin - first_number(head);
      states[meal] = slicers_[0]->unpack(layer.by_head[head], index, head, stages_[meal]);
      origin = layer.by_head[head].history(index).origin;
    }
    return states;
  }

 private:
  using Seeds = typename Slicer::Seeds;

  void reflect_seeds() {
    if constexpr (requires { &Slicer::reflected; }) {
      const std::span<const Cell> heads = arena_.board.open_cells();
      for_each_index(static_cast<int>(slicers_.size()), heads.size(), [&](int worker, std::size_t i) {
        const Reflection& image = reflections_[heads[i]];
        if (image.original != heads[i])
          next_.by_head[heads[i]] =
              slicer(worker).reflected(next_.by_head[image.original], heads[i], image.mirror);
      });
    } else {
      throw std::logic_error("a tour has no symmetry");
    }
  }

  int meals() const { return static_cast<int>(layers_.size()) - 1; }

  Layer<Seeds> empty_layer() const {
    return {CellMap<Seeds>(arena_.board.area()), CellMap<std::uint32_t>(arena_.board.area())};
  }
  // Made by the thread that uses it, so that no two share a cache line.
  Slicer& slicer(int worker) {
    if (!slicers_[worker]) slicers_[worker] = std::make_unique<Slicer>(task_);
    return *slicers_[worker];
  }

  Task task_;
  const Arena& arena_;
  std::vector<Stage> stages_;  // by layer
  CellMap<Reflection> reflections_;
  std::vector<std::unique_ptr<Slicer>> slicers_;
  std::vector<Layer<Seeds>> layers_;  // those before the last are emptied unless the way back is kept
  Layer<Seeds> next_;
};

}  // namespace ouro::explore
