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
//   void explore(Layer<Seeds>, Slice, CellMap<Seeds>& fed, SliceResult&)
//   void save(Seeds, ByteWriter&) const, and Seeds load(ByteReader&)
//   Seeds reflected(Seeds, new head, Mirror), if it takes symmetric players
template <class Slicer>
class LayeredSearch final : public Search {
 public:
  // Without bundles, each fruit is a part, and a slice may stand for its mirror images.
  LayeredSearch(const Task& task, int workers, std::vector<std::vector<Cell>> bundles = {})
      : task_(task),
        arena_(task.question.arena),
        bundles_(std::move(bundles)),
        reflects_(task.uses_symmetry && bundles_.empty()),
        reflections_(reflections(arena_.board, reflects_)),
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

  std::size_t parts() const override { return bundles_.empty() ? arena_.board.cells() : bundles_.size(); }
  int meals() const override { return static_cast<int>(layers_.size()) - 1; }

  void explore(int worker, std::size_t part, std::uint32_t horizon, std::vector<State>* listing,
               SliceResult& result) override {
    task_.watchdog.poll();
    std::span<const Cell> fruits = fruits_of(part);
    if (meals() == 0 && arena_.from && arena_.from->fruit != kNoCell) {
      if (std::ranges::count(fruits, arena_.from->fruit) == 0) return;
      fruits = {&arena_.from->fruit, 1};
    }
    const Reflection& reflection = reflections_[fruits.front()];
    if (reflection.original != fruits.front()) return;
    slicer(worker).explore(layers_.back(), {fruits, stages_[meals()], horizon, listing, reflection.keeps},
                           next_.by_head, result);
    result.tally = result.tally.times(reflection.copies);
  }

  bool next_layer() override {
    if (!task_.keeps_way_back && !layers_.empty()) layers_.back() = {};
    if (reflects_ && !layers_.empty()) reflect_seeds();
    const bool any = number_seeds(next_) > 0;
    layers_.push_back(std::exchange(next_, empty_layer()));
    const auto [size, eaten] = stages_.back();
    stages_.push_back({size + StepRules<>::of(arena_.rules, arena_.board.cells()).worth(eaten), eaten + 1});
    return any;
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

  void save_layers(bool with_way_back, ByteWriter& out) const override {
    const int first = with_way_back && task_.keeps_way_back ? 0 : meals();
    out(stages_, first);
    for (const Layer<Seeds>& layer : std::span(layers_).subspan(first)) {
      for (const Cell head : arena_.board.open_cells()) slicers_[0]->save(layer.by_head[head], out);
    }
  }

  void load_layers(ByteReader& in) override {
    in(stages_);
    layers_.assign(in.get<int>(), {});
    while (layers_.size() + 1 < stages_.size()) {
      Layer<Seeds>& layer = layers_.emplace_back(empty_layer());
      for (const Cell head : arena_.board.open_cells()) layer.by_head[head] = slicers_[0]->load(in);
      number_seeds(layer);
    }
    next_ = empty_layer();
  }

  void save_fed(std::size_t part, ByteWriter& out) const override {
    for (const Cell fruit : fruits_of(part)) slicers_[0]->save(next_.by_head[fruit], out);
  }
  void load_fed(std::size_t part, ByteReader& in) override {
    for (const Cell fruit : fruits_of(part)) next_.by_head[fruit] = slicers_[0]->load(in);
  }

 private:
  using Seeds = typename Slicer::Seeds;

  std::span<const Cell> fruits_of(std::size_t part) const {
    return bundles_.empty() ? arena_.board.open_cells().subspan(part, 1) : bundles_[part];
  }

  std::uint64_t number_seeds(Layer<Seeds>& layer) const {
    std::uint64_t count = 0;
    for (const Cell head : arena_.board.open_cells()) {
      layer.first_number[head] = static_cast<std::uint32_t>(count);
      count += layer.by_head[head].size();
    }
    if (count >= kUnbounded) throw Stopped("a layer has too many snakes to number");
    return count;
  }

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
      throw std::logic_error("this search reflects no seeds");
    }
  }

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
  std::vector<std::vector<Cell>> bundles_;
  bool reflects_;
  CellMap<Reflection> reflections_;
  std::vector<std::unique_ptr<Slicer>> slicers_;
  std::vector<Layer<Seeds>> layers_;  // those before the last are emptied unless the way back is kept
  Layer<Seeds> next_;
};

}  // namespace ouro::explore
