// Explores a slice breadth first, for any player: one that leaves the tour, has several moves, keeps a memory
// or lives in another process.
#include "ouro/common/monitor.hpp"
#include "ouro/explore/folding.hpp"
#include "ouro/explore/key_list.hpp"
#include "ouro/explore/layered_search.hpp"
#include "ouro/explore/move_graph.hpp"
#include "ouro/runtime/key_set.hpp"

namespace ouro::explore {
namespace {

class GraphSlicer {
 public:
  struct Seeds {
    KeyList keys;
    std::vector<Load> loads;            // empty in Mode::plain
    std::vector<std::uint64_t> bodies;  // a bit for each square, of each in turn, to tell where fruit can go
    std::size_t size() const { return keys.size(); }
    Load load(std::size_t i) const { return loads.empty() ? Load{} : loads[i]; }
  };

  explicit GraphSlicer(const Task& task)
      : task_(task),
        board_(task.question.arena.board),
        player_(task.question.subject.make()),
        remote_(dynamic_cast<RemotePlayer*>(player_.get())),
        monitor_(task.question),
        packer_(board_),
        game_(board_, task.question.arena.rules),
        body_words_((board_.area() + 63) / 64) {}

  Seeds pack(const Position& snake, const Load& load) {
    task_.watchdog.poll();
    Seeds seeds{{}, {load}, {}};
    seeds.keys.push_back(packer_.pack(snake));
    mark_bodies(seeds);
    return seeds;
  }

  State unpack(const Seeds& seeds, std::size_t i, Cell /*head*/, Integer size) {
    packer_.unpack(seeds.keys[i], size, game_, memory_);
    return {game_.position(), memory_};
  }

  Seeds reflected(const Seeds& seeds, Cell head, const Mirror& mirror) {
    task_.watchdog.poll();
    Seeds images{{}, seeds.loads, {}};
    std::vector<std::uint64_t> scratch;
    for (std::size_t i = 0; i < seeds.size(); ++i)
      images.keys.push_back(Packer::mirrored(seeds.keys[i], head, mirror, scratch));
    mark_bodies(images);
    return images;
  }

  SliceResult explore(const Layer<Seeds>& layer, const Slice& slice, Seeds& fed) {
    reset(slice);
    walk(planted(layer));
    result_.tally.positions = count_positions();
    if (result_.finding && task_.mode != Mode::odds) {
      // What has eaten so far may still lead to a sooner breach.
      if (task_.mode == Mode::trace) harvest(fed);
      return std::move(result_);
    }
    if (keeps_edges_) study_graph();
    harvest(fed);
    return std::move(result_);
  }

 private:
  // Enough questions ahead to keep a remote player busy.
  static constexpr std::uint32_t kInFlight = 4096;

  static constexpr std::uint32_t kNoEdge = UINT32_MAX;
  // States wait in batches of this size to be admitted, while their slots are fetched from memory.
  static constexpr std::size_t kBatch = 32;

  struct Arrival {
    Load load;
    std::uint32_t hash;
    std::uint32_t edge;
    bool has_eaten;
  };

  struct Planted {
    Key key;
    Load load;
  };

  void reset(const Slice& slice) {
    slice_ = slice;
    keeps_edges_ = task_.seek_loops || task_.mode == Mode::odds || slice.listing != nullptr;
    folding_.reset(board_, keeps_edges_ ? std::span<const Mirror>() : slice.mirrors);
    result_ = {};
    remembers_ = false;
    asked_ = 0;
    states_.clear();
    meals_.clear();
    loads_.clear();
    meal_loads_.clear();
    graph_.clear();
  }

  // The seeds that leave the fruit's cell free, soonest first.
  std::vector<Planted> planted(const Layer<Seeds>& layer) {
    std::vector<Planted> seeds;
    for (const Cell head : board_.open_cells()) {
      const Seeds& group = layer.by_head[head];
      for (std::uint32_t i = 0; i < group.size(); ++i) {
        if (((group.bodies[i * body_words_ + slice_.fruit.index / 64] >> (slice_.fruit.index % 64)) & 1U) !=
            0)
          continue;
        const Load load = group.load(i);
        if (too_deep(load) || folding_.least(group.keys[i]).data() != group.keys[i].data()) continue;
        seeds.push_back({group.keys[i], {load.chance, load.depth, layer.first_number[head] + i}});
      }
    }
    if (task_.mode == Mode::trace)
      std::ranges::stable_sort(seeds, {}, [](const Planted& s) { return s.load.depth; });
    return seeds;
  }

  // When tracing, a seed joins the queue just before the states of its depth, so the queue stays in order of
  // depth and the first way to a state is a shortest one.
  void walk(const std::vector<Planted>& seeds) {
    const bool tracing = task_.mode == Mode::trace;
    auto seed = seeds.begin();
    std::uint32_t next = 0;
    while (!result_.finding || task_.mode == Mode::odds) {
      task_.watchdog.poll();
      const bool idle = next == states_.size();
      if (seed != seeds.end() && (!tracing || idle || seed->load.depth <= loads_[next].depth + 1)) {
        arrive(seed->key, seed->load, false, kNoEdge);
        ++seed;
      } else if (!idle) {
        expand(next++);
      } else if (arrivals_.empty()) {
        break;
      }
      if (tracing || arrivals_.size() >= kBatch || (seed == seeds.end() && next == states_.size()))
        admit_arrivals();
    }
    admit_arrivals();
    for (; next < asked_; ++next) {
      task_.watchdog.poll();
      remote_->answer();
    }
  }

  void expand(std::uint32_t state) {
    if (remote_ != nullptr) ask_ahead(state);
    show(state);
    remembers_ = remembers_ || !memory_.empty();
    const Choices choices = remote_ != nullptr ? remote_->answer() : player_->choose(game_, memory_);
    require(!choices.empty(), "a player always moves");
    if (remote_ != nullptr && (state % 128 == 0 || state + 1 == states_.size())) {
      result_.samples.push_back({game_.position(), choices});
    }
    bool broken = !monitor_.holds(game_);
    if (keeps_edges_) graph_.add_state();
    for (const Direction move : choices) {
      broken = broken || monitor_.forbids(game_, move);
      const Edge::Kind kind = follow(state, move);
      if (keeps_edges_) graph_.add_edge(kind);
    }
    if (broken && !result_.finding) result_.finding = finding(Fault::breach, state);
  }

  // Returns the kind of edge that the move makes. Its number is filled in when its state is admitted.
  Edge::Kind follow(std::uint32_t state, Direction move) {
    const Cell target = game_.target(move);
    if (!game_.can_enter(target)) return Edge::Kind::death;
    const bool eats = target == slice_.fruit;
    if (eats && game_.length() + 1 == board_.cells()) return Edge::Kind::win;
    // Chances and greatest depths wait for the finished graph.
    const Load load = task_.mode == Mode::trace ? loads_[state].after_move(0) : Load{};
    if (too_deep(load)) return Edge::Kind::death;
    const bool grows = digest(eats, game_.pending(), game_.rules().growth).tail_stays;
    arrive(folding_.least(packer_.moved(states_[state], move, grows, memory_)), load, eats,
           keeps_edges_ ? graph_.edge_count() : kNoEdge);
    return eats ? Edge::Kind::meal : Edge::Kind::state;
  }

  void arrive(Key key, const Load& load, bool has_eaten, std::uint32_t edge) {
    arriving_keys_.push_back(key);
    arrivals_.push_back({load, (has_eaten ? meals_ : states_).prepare(key), edge, has_eaten});
  }

  void admit_arrivals() {
    for (std::size_t i = 0; i < arrivals_.size(); ++i) {
      const Arrival& arrival = arrivals_[i];
      const auto [number, is_new] =
          (arrival.has_eaten ? meals_ : states_).insert(arriving_keys_[i], arrival.hash);
      if (is_new && task_.mode != Mode::plain)
        (arrival.has_eaten ? meal_loads_ : loads_).push_back(arrival.load);
      if (arrival.edge != kNoEdge) graph_.point_edge(arrival.edge, number);
    }
    arrivals_.clear();
    arriving_keys_.clear();
  }

  void ask_ahead(std::uint32_t state) {
    admit_arrivals();
    for (; asked_ < std::min(states_.size(), state + kInFlight); ++asked_) {
      show(asked_);
      remote_->ask(game_);
    }
  }

  void study_graph() {
    graph_.analyse(task_.watchdog);
    if (const auto loop = graph_.worst_loop(); loop && task_.seek_loops) {
      keep_worst(result_.finding, finding(loop->first, loop->second));
    }
    if (task_.mode == Mode::odds) graph_.flow(loads_, meal_loads_, result_.tally, task_.watchdog);
    if (slice_.listing == nullptr) return;
    for (const std::uint32_t state : graph_.in_order()) slice_.listing->push_back(state_of(state));
  }

  void harvest(Seeds& fed) {
    for (std::uint32_t i = 0, folded = meals_.size(); i < folded; ++i) {
      for (std::size_t mirror = 0; mirror < folding_.mirrors(); ++mirror)
        arrive(folding_.image(meals_[i], mirror), {}, true, kNoEdge);
      if (arrivals_.size() >= kBatch) admit_arrivals();
    }
    admit_arrivals();
    fed = {meals_.keys(), meal_loads_, {}};
    mark_bodies(fed);
    for (std::size_t i = 0; task_.mode == Mode::odds && i < fed.size(); ++i) {
      fed.loads[i].chance /= static_cast<double>(board_.cells() - Packer::length(fed.keys[i]));
    }
  }

  void mark_bodies(Seeds& seeds) const {
    seeds.bodies.assign(seeds.size() * body_words_, 0);
    for (std::size_t i = 0; i < seeds.size(); ++i) {
      std::uint64_t* const body = &seeds.bodies[i * body_words_];
      Packer::Walk walk(packer_, seeds.keys[i]);
      for (std::size_t left = Packer::length(seeds.keys[i]);; walk.next()) {
        body[walk.cell().index / 64] |= std::uint64_t{1} << (walk.cell().index % 64);
        if (--left == 0) break;
      }
    }
  }

  std::uint64_t count_positions() {
    if (!remembers_) {
      std::uint64_t count = 0;
      for (std::uint32_t i = 0; i < states_.size(); ++i) count += folding_.images(states_[i]);
      return count;
    }
    KeySet<KeyList> positions;
    for (std::uint32_t i = 0; i < states_.size(); ++i) positions.insert(packer_.without_memory(states_[i]));
    return positions.size();
  }

  bool too_deep(const Load& load) const {
    return task_.mode == Mode::trace && load.depth >= slice_.depth_limit;
  }
  void show(std::uint32_t state) {
    packer_.unpack(states_[state], slice_.size, game_, memory_);
    game_.place_fruit(slice_.fruit);
  }
  State state_of(std::uint32_t state) {
    show(state);
    return {game_.position(), memory_};
  }
  Finding finding(Fault fault, std::uint32_t state) {
    return {fault, task_.mode == Mode::trace ? loads_[state] : Load{}, state_of(state)};
  }

  Task task_;
  const Board& board_;
  std::unique_ptr<Player> player_;
  RemotePlayer* remote_;
  Monitor monitor_;
  Packer packer_;
  Game game_;
  Memory memory_;
  std::size_t body_words_;

  Slice slice_{};
  SliceResult result_;
  bool keeps_edges_ = false;
  bool remembers_ = false;  // some state has a memory, so states may outnumber positions
  std::uint32_t asked_ = 0;
  std::vector<Arrival> arrivals_;
  KeyList arriving_keys_;
  KeySet<KeyList> states_, meals_;
  std::vector<Load> loads_, meal_loads_;
  MoveGraph graph_;
  Folding folding_;
};

}  // namespace

std::unique_ptr<Search> graph_search(const Task& task, int workers) {
  return std::make_unique<LayeredSearch<GraphSlicer>>(task, workers);
}

}  // namespace ouro::explore
