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
//   Seeds, with size() and load(i)
//   Seeds pack(Position, Load)
//   State unpack(Seeds, i, head, size)
//   SliceResult explore(Layer<Seeds>, Slice, Seeds& fed)
//   Seeds reflected(Seeds, new head, Mirror), if it takes symmetric players
template <class Slicer>
class LayeredSearch final : public Search {
 public:
  LayeredSearch(const Task& task, int workers)
      : task_(task),
        arena_(task.question.arena),
        reflections_(reflections(arena_.board, task.symmetric)),
        slicers_(workers),
        next_(empty_layer()) {
    const std::vector<Position> snakes = reference::first_snakes(arena_);
    const Position& first = snakes.front();
    sizes_ = {first.full_length()};
    const Integer fruits = first.fruit == kNoCell ? arena_.board.cells() - std::ssize(first.body) : 1;
    const Load load{1.0 / static_cast<double>(std::ssize(snakes) * fruits)};
    for (const Position& snake : snakes) next_.by_head[snake.body.front()] = slicer(0).pack(snake, load);
    next_layer();
  }

  SliceResult explore(int worker, Cell fruit, std::uint32_t depth_limit,
                      std::vector<State>* listing) override {
    task_.watchdog.poll();
    const bool given = meals() == 0 && arena_.from && arena_.from->fruit != kNoCell;
    if ((given && fruit != arena_.from->fruit) || reflections_[fruit].original != fruit) return {};
    SliceResult result = slicer(worker).explore(
        layers_.back(), {fruit, sizes_[meals()], depth_limit, listing, reflections_[fruit].keeps},
        next_.by_head[fruit]);
    result.tally = result.tally.times(reflections_[fruit].copies);
    return result;
  }

  bool next_layer() override {
    if (task_.mode != Mode::trace && !layers_.empty()) layers_.back() = {};
    if (task_.symmetric && !layers_.empty()) reflect_seeds();
    std::uint64_t count = 0;
    for (const Cell head : arena_.board.open_cells()) {
      next_.first_number[head] = static_cast<std::uint32_t>(count);
      count += next_.by_head[head].size();
    }
    if (count >= kUnbounded) throw Stopped("a layer has too many snakes to number");
    layers_.push_back(std::exchange(next_, empty_layer()));
    sizes_.push_back(sizes_.back() + arena_.rules.worth(sizes_.back()));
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
      states[meal] = slicers_[0]->unpack(layer.by_head[head], index, head, sizes_[meal]);
      origin = layer.by_head[head].load(index).origin;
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
  std::vector<Integer> sizes_;  // length + pending, by meals
  CellMap<Reflection> reflections_;
  std::vector<std::unique_ptr<Slicer>> slicers_;
  std::vector<Layer<Seeds>> layers_;  // those before the last are emptied unless tracing
  Layer<Seeds> next_;
};

}  // namespace ouro::explore
