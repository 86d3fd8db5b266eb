// Explores a slice breadth first, under any rules and for any player: one that leaves the tour, has several
// moves, keeps a memory or lives in another process.
#include "ouro/common/monitor.hpp"
#include "ouro/explore/bot_line.hpp"
#include "ouro/explore/folding.hpp"
#include "ouro/explore/key_slicer.hpp"
#include "ouro/explore/layered_search.hpp"
#include "ouro/explore/state_table.hpp"

namespace ouro::explore {
namespace {

class GraphSlicer : public KeySlicer {
 public:
  explicit GraphSlicer(const Task& task)
      : KeySlicer(task),
        claim_(task.question.claim),
        player_(task.question.subject.remote ? nullptr : task.question.subject.make()),
        bot_(task.question.subject.remote ? std::make_unique<BotLine>(task) : nullptr),
        monitor_(task.question),
        table_(task.mode) {}

  Seeds reflected(const Seeds& seeds, Cell head, const Mirror& mirror) {
    task_.watchdog.poll();
    KeyList images;
    std::vector<std::uint64_t> scratch;
    for (std::size_t i = 0; i < seeds.size(); ++i)
      images.push_back(Packer::mirrored(seeds.key(i), head, mirror, scratch));
    return {std::move(images), seeds.histories(), packer_};
  }

  void explore(const Layer<Seeds>& layer, const Slice& slice, CellMap<Seeds>& fed, SliceResult& result) {
    slice_ = slice;
    result_ = &result;
    keeps_edges_ = task_.seeks_loops || !stops_at_breach() || slice.listing != nullptr;
    folding_.reset(board_, keeps_edges_ ? std::span<const Mirror>() : slice.mirrors);
    remembers_ = static_cast<bool>(task_.counting);
    table_.clear();
    if (bot_) bot_->begin_slice();

    task_.mode == Mode::shortest ? walk_by_depth(planted(layer)) : walk(planted(layer));
    result.tally.states = states().size();
    result.tally.positions = count_positions();
    // What has eaten before a breach may still lead to a sooner one.
    if (has_stopped() && task_.mode == Mode::plain) return;
    if (keeps_edges_ && !has_stopped()) study_graph();
    fed[slice.fruit] = harvest();
  }

 private:
  struct Planted {
    Key key;
    History history;
  };

  bool stops_at_breach() const { return task_.mode == Mode::plain || task_.mode == Mode::shortest; }
  bool has_stopped() const { return stops_at_breach() && result_->finding; }
  const KeySet<KeyList>& states() const { return table_.states.keys; }
  History history(std::uint32_t state) const {
    return task_.mode == Mode::plain ? History{} : table_.states.histories[state];
  }

  // The seeds that leave the fruit's cell free.
  std::vector<Planted> planted(const Layer<Seeds>& layer) {
    std::vector<Planted> seeds;
    for (const Cell head : board_.open_cells()) {
      const Seeds& group = layer.by_head[head];
      for (std::uint32_t i = 0; i < group.size(); ++i) {
        if (group.covers(i, slice_.fruit)) continue;
        const History past = group.history(i);
        if (too_deep(past) || folding_.least(group.key(i)).data() != group.key(i).data()) continue;
        seeds.push_back({group.key(i), {past.chance, past.depth, layer.first_number[head] + i}});
      }
    }
    return seeds;
  }

  void walk(const std::vector<Planted>& seeds) {
    for (const Planted& seed : seeds) {
      table_.arrive(table_.states, seed.key, seed.history);
      if (table_.has_full_batch()) table_.admit();
      task_.watchdog.poll();
    }
    table_.admit();
    for (std::uint32_t next = 0; next < states().size() && !has_stopped();) {
      expand(next++);
      if (table_.has_full_batch() || next == states().size()) table_.admit();
    }
    table_.admit();
  }

  // A seed joins the queue just before the states of its depth. So the queue stays in order of depth, and the
  // first way to a state is a shortest one.
  void walk_by_depth(std::vector<Planted> seeds) {
    std::ranges::stable_sort(seeds, {}, [](const Planted& seed) { return seed.history.depth; });
    auto seed = seeds.begin();
    for (std::uint32_t next = 0; !has_stopped(); table_.admit()) {
      const bool idle = next == states().size();
      if (seed != seeds.end() && (idle || seed->history.depth <= history(next).depth + 1)) {
        table_.arrive(table_.states, seed->key, seed->history);
        ++seed;
      } else if (idle) {
        return;
      } else {
        expand(next++);
      }
    }
  }

  void expand(std::uint32_t state) {
    task_.watchdog.poll();
    if (keeps_edges_) table_.graph.add_state();
    remembers_ = remembers_ || Packer::has_memory(states()[state]);
    if (bot_) return expand_for_bot(state);
    show(state);
    bool breaks = !monitor_.holds(game_);
    const Choices choices = player_->choose(game_, memory_);
    if (choices.empty()) breaks = resign() || breaks;
    for (const Direction move : choices) breaks = follow(state, move, memory_) || breaks;
    if (breaks) report(Fault::breach, state);
  }

  [[gnu::noinline]] void expand_for_bot(std::uint32_t state) {
    table_.admit();
    while (const std::optional<std::uint32_t> ahead = bot_->wanted(states().size())) {
      show(*ahead);
      bot_->ask(game_, memory_);
    }
    watch_for_endless_memory(state);
    show(state);
    bool breaks = !monitor_.holds(game_);
    try {
      for (const Option& option :
           bot_->answer(game_, memory_, state + 1 == states().size(), result_->samples)) {
        breaks = (option.move ? follow(state, *option.move, option.memory) : resign()) || breaks;
        if (task_.mode == Mode::odds) table_.graph.set_chance(option.chance);
      }
    } catch (const BotFailure&) {
      report(Fault::breakdown, state);
      throw;
    }
    if (breaks) report(Fault::breach, state);
  }

  // A bot that counts the moves of a game which never ends, or that keeps its whole past, has no end of
  // states.
  void watch_for_endless_memory(std::uint32_t state) {
    constexpr std::uint32_t kNowAndThen = 1U << 18U;
    if (state == 0 || state % kNowAndThen != 0 || task_.counting) return;
    const std::uint64_t cells = board_.cells();
    if (state > 1000 * count_positions() && task_.memories.size() > 1000 + cells * cells)
      stop_for_endless_memory(task_);
  }

  // These two add an edge, and say whether it breaks the claim.
  bool resign() {
    add_edge(Edge::Kind::resignation);
    return claim_.forbids_death();
  }

  [[gnu::always_inline]] bool follow(std::uint32_t state, Direction asked, const Memory& memory) {
    const bool forbidden = monitor_.forbids(game_, asked);
    const Direction move = game_.steered(asked);
    const auto [dies, wins, tail_stays, after] = game_.foresee(move);
    if (dies || wins) {
      add_edge(dies ? Edge::Kind::death : Edge::Kind::win);
      return forbidden;
    }
    const bool eats = after.meals != game_.meals();
    Clock clock = packer_.clock(states()[state]);
    const bool starves = task_.counting.starves(game_.rules(), board_.cells(), after.length, eats, clock);
    const History onward = history(state).after_move(0);  // chances wait for the finished graph
    if (starves || too_deep(onward)) {
      add_edge(Edge::Kind::death);
      return forbidden || (starves && claim_.forbids_starving());
    }
    const Key key = packer_.moved(states()[state], move, tail_stays,
                                  heading_after(game_.rules(), move, after.length), memory, clock);
    table_.arrive(eats ? table_.fed : table_.states, folding_.least(key), onward,
                  keeps_edges_ ? table_.graph.edge_count() : StateTable::kNoEdge);
    add_edge(eats ? Edge::Kind::meal : Edge::Kind::state);
    return forbidden;
  }

  void add_edge(Edge::Kind kind) {
    if (keeps_edges_) table_.graph.add_edge(kind);
  }

  void study_graph() {
    MoveGraph& graph = table_.graph;
    graph.analyse(task_.watchdog);
    const auto loop = graph.worst_loop();
    if (loop && (task_.seeks_loops || task_.mode == Mode::longest)) report(loop->first, loop->second);
    if (task_.mode == Mode::odds || (task_.mode == Mode::longest && !loop))
      graph.flow(task_.mode, table_.states.histories, table_.fed.histories, result_->tally, task_.watchdog);
    if (task_.mode == Mode::longest) result_->tally.overdue = loop || report_overdue();
    if (slice_.listing == nullptr) return;
    for (const std::uint32_t state : graph.in_order()) slice_.listing->push_back(state_of(state));
  }

  bool report_overdue() {
    bool any = false;
    for (std::uint32_t state = 0; state < states().size(); ++state) {
      const auto length = static_cast<Integer>(Packer::length(states()[state]));
      if (!task_.deadline->is_missed(history(state).depth, length)) continue;
      report(Fault::overdue, state);
      any = true;
    }
    return any;
  }

  Seeds harvest() {
    auto& [keys, histories] = table_.fed;
    for (std::uint32_t i = 0, folded = keys.size(); i < folded; ++i) {
      for (std::size_t mirror = 0; mirror < folding_.mirrors(); ++mirror)
        table_.arrive(table_.fed, folding_.image(keys[i], mirror), {});
      if (table_.has_full_batch()) table_.admit();
    }
    table_.admit();
    for (std::uint32_t i = 0; i < histories.size(); ++i) {
      histories[i].chance /= static_cast<double>(board_.cells() - Packer::length(keys[i]));
      if (task_.deadline && task_.deadline->restarts_at_meals()) histories[i].depth = 0;
    }
    return {keys.keys(), histories, packer_};
  }

  std::uint64_t count_positions() {
    if (!remembers_) {
      std::uint64_t count = 0;
      for (std::uint32_t i = 0; i < states().size(); ++i) count += folding_.images(states()[i]);
      return count;
    }
    KeySet<KeyList> positions;
    for (std::uint32_t i = 0; i < states().size(); ++i) positions.insert(packer_.position_alone(states()[i]));
    return positions.size();
  }

  bool too_deep(const History& past) const {
    return task_.mode == Mode::shortest && past.depth >= slice_.horizon;
  }

  void show(std::uint32_t state) {
    packer_.unpack(states()[state], slice_.stage, game_, memory_);
    game_.place_fruit(slice_.fruit);
  }
  State state_of(std::uint32_t state) {
    show(state);
    return unpacked_state(states()[state]);
  }
  [[gnu::noinline]] void report(Fault fault, std::uint32_t state) {
    if (Finding{fault, history(state), {}}.outranks(result_->finding))
      result_->finding = {fault, history(state), state_of(state)};
  }

  const Claim& claim_;
  std::unique_ptr<Player> player_;
  std::unique_ptr<BotLine> bot_;  // in its place
  Monitor monitor_;

  Slice slice_{};
  SliceResult* result_ = nullptr;
  bool keeps_edges_ = false;
  bool remembers_ = false;  // states may outnumber positions
  StateTable table_;
  Folding folding_;
};

}  // namespace

std::unique_ptr<Search> graph_search(const Task& task, Staffing staffing) {
  return std::make_unique<LayeredSearch<GraphSlicer>>(task, staffing.threads);
}

}  // namespace ouro::explore
