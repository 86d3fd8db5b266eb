// Explores a tour player's slice without a hash table.
//
// While the body is in tour order, the set of its cells identifies it. While the fruit is never skipped, each
// move brings the head nearer the fruit. So visit the heads in tour order: no state is met after its turn,
// and no loop is possible. With the set read from the head backwards as a number, a move keeps a sorted list
// sorted, so equal states lie side by side. Both conditions are tested on every move.
#include "ouro/common/monitor.hpp"
#include "ouro/core/bits.hpp"
#include "ouro/core/players/tour_player.hpp"
#include "ouro/explore/layered_search.hpp"

namespace ouro::explore {
namespace {

// Whether length, to_fruit and to_tail settle the claim's condition, in a layer, for a body in tour order
// that can enter the next cell. They settle each variable up to `can_move`.
bool settled_by_gauges(const Claim& claim) {
  for (auto i = static_cast<std::size_t>(Variable::can_move) + 1; i < kVariableNames.size(); ++i) {
    if (claim.condition() && claim.condition()->reads(static_cast<Variable>(i))) return false;
  }
  return true;
}

template <int Words, bool Loaded>
class Sweep {
  // Bit j - 1 is set when the body is on the cell j ahead of the head. The head is a whole lap ahead.
  using Body = Bits<Words>;
  struct Nothing {};
  struct Entry {
    Body body;
    [[no_unique_address]] std::conditional_t<Loaded, Load, Nothing> load{};
  };

 public:
  struct Seeds {
    std::vector<Entry> sorted;
    std::size_t size() const { return sorted.size(); }
    Load load(std::size_t i) const { return load_of(sorted[i]); }
  };

  explicit Sweep(const Task& task)
      : task_(task),
        rules_(task.question.arena.rules),
        tour_(*task.question.tour),
        lap_(tour_.lap()),
        head_bit_(Body::single(lap_ - 1)),
        player_(task.question.arena.board, tour_, {}),
        monitor_(task.question),
        game_(task.question.arena.board, rules_),
        ever_owes_(rules_.growth > 1 || rules_.growth_rise > 0 ||
                   reference::first_snakes(task.question.arena).front().pending > 0),
        memorable_((*task.question.subject.budget || task.question.claim.condition()) &&
                   settled_by_gauges(task.question.claim)),
        arrivals_(lap_ + 1) {}

  Seeds pack(const Position& snake, const Load& load) const {
    const Arena& arena = task_.question.arena;
    if (!reference::Facts{arena.board, rules_, &tour_, snake}.ordered()) throw OffTour{};
    Body body = head_bit_;
    for (const Cell cell : std::span(snake.body).subspan(1)) {
      body = body | Body::single(tour_.ahead(snake.body.front(), cell) - 1);
    }
    return {{entry(body, load)}};
  }

  State unpack(const Seeds& seeds, std::size_t i, Cell head, Integer size) const {
    return {position(seeds.sorted[i].body, head, size, kNoCell)};
  }

  SliceResult explore(const Layer<Seeds>& layer, const Slice& slice, Seeds& fed) {
    if (memorable_ && slice.size != slice_.size)
      judgements_.assign(static_cast<std::size_t>(lap_) * lap_, {});
    slice_ = slice;
    result_ = {};
    for (int to_fruit = lap_ - 1; to_fruit >= 1; --to_fruit) {
      task_.watchdog.poll();
      const Cell head =
          tour_.at(static_cast<int>(steps_ahead<Integer>(to_fruit, tour_.position(slice.fruit), lap_)));
      visit(head, to_fruit, layer.by_head[head].sorted, layer.first_number[head]);
    }
    fed.sorted = arrivals_[0];
    arrivals_[0].clear();
    return std::move(result_);
  }

 private:
  // The budget and the claim's condition, remembered for one length, to_fruit and to_tail of a layer.
  struct Judgement {
    std::int16_t budget = -1;  // clamped to 0 .. lap; -1 until known
    bool holds = true;
  };

  // Merges the seeds that leave the fruit's cell free with the snakes that have moved to this head.
  void visit(Cell head, int to_fruit, const std::vector<Entry>& seeds, std::uint32_t origin) {
    std::vector<Entry>& arrived = arrivals_[to_fruit];
    auto next = arrived.cbegin();
    const auto end = arrived.cend();
    std::uint64_t positions = arrived.size();
    for (const Entry& listed : seeds) {
      const std::uint32_t number = origin++;
      if (listed.body.test(to_fruit - 1)) continue;
      Entry seed = listed;
      if constexpr (Loaded) seed.load.origin = number;
      for (; next != end && next->body < seed.body; ++next) advance(*next, head, to_fruit);
      if (next != end && next->body == seed.body) {
        join(seed, *next++);
      } else {
        ++positions;
      }
      advance(seed, head, to_fruit);
    }
    for (; next != end; ++next) advance(*next, head, to_fruit);
    result_.tally.positions += positions;
    arrived.clear();
  }

  [[gnu::always_inline]] void advance(const Entry& from, Cell head, int to_fruit) {
    const Load load = load_of(from);
    if (Loaded && load.depth >= slice_.depth_limit) return;
    if (Loaded) result_.tally.moves += load.chance;
    if (slice_.listing != nullptr) [[unlikely]] {
      slice_.listing->push_back({position(from.body, head, slice_.size, slice_.fruit)});
    }
    const Integer length = ever_owes_ ? from.body.count() : slice_.size;
    const Integer pending = slice_.size - length;
    const int tail = from.body.lowest() + 1;  // a lap ahead at length 1
    const auto can_enter = [&](int jump) {
      return jump < tail || !from.body.test(jump - 1) ||
             (jump == tail && may_enter_tail(rules_.tail == Tail::open, length, pending));
    };

    // When the next cell can be entered, the tail is reachable along the tour.
    const Judgement judgement =
        memorable_ && can_enter(1) ? recall(from.body, head, length, to_fruit, tail) : judge(from.body, head);
    if (!judgement.holds) breach(from, head);
    const auto* cut =
        player_.longest_cut(head, judgement.budget, [&](const auto& c) { return can_enter(c.jump); });
    const int jump = cut == nullptr ? 1 : cut->jump;
    if (!can_enter(jump)) [[unlikely]] {
      result_.tally.lost += load.chance;
      if (task_.question.claim.forbids_death()) breach(from, head);
      return;
    }

    const bool eats = jump == to_fruit;
    const bool tail_stays = digest(eats, pending, rules_.growth).tail_stays;
    const Body kept = tail_stays ? from.body : from.body.without_lowest();
    if (jump > to_fruit || (jump >= tail && kept.any() && kept.lowest() < jump)) throw OffTour{};
    if (eats && length + 1 == lap_) return result_.tally.win(load.after_move(1));
    if (Loaded && load.depth + 1 >= slice_.depth_limit) return;
    const double share = Loaded && eats ? 1.0 / static_cast<double>(lap_ - length - 1) : 1.0;
    arrive(arrivals_[to_fruit - jump], entry(kept >> jump | head_bit_, load.after_move(share)));
  }

  [[gnu::always_inline]] void arrive(std::vector<Entry>& list, const Entry& moved) const {
    if (!list.empty() && list.back().body == moved.body) return join(list.back(), moved);
    list.push_back(moved);
  }

  [[gnu::always_inline]] Judgement recall(const Body& body, Cell head, Integer length, int to_fruit,
                                          int tail) {
    std::vector<Judgement>& row = judgements_[length * lap_ + to_fruit];
    if (row.empty()) [[unlikely]] {
      row.resize(lap_ + 1);
    }
    if (row[tail].budget < 0) row[tail] = judge(body, head);
    return row[tail];
  }

  [[gnu::noinline]] Judgement judge(const Body& body, Cell head) {
    const Budget& budget = *task_.question.subject.budget;
    if (!budget && !task_.question.claim.condition()) return {0, true};
    game_.load(position(body, head, slice_.size, slice_.fruit));
    const Integer allowed = budget ? budget(read_gauges(game_, tour_)) : 0;
    return {static_cast<std::int16_t>(std::clamp<Integer>(allowed, 0, lap_)), monitor_.holds(game_)};
  }

  [[gnu::noinline]] void breach(const Entry& at, Cell head) {
    if (result_.finding && result_.finding->load.depth <= load_of(at).depth) return;
    result_.finding = {Fault::breach, load_of(at), {position(at.body, head, slice_.size, slice_.fruit)}};
  }

  [[gnu::noinline]] Position position(Body body, Cell head, Integer size, Cell fruit) const {
    Position snake{std::vector<Cell>(body.count()), 0, fruit};
    snake.pending = size - std::ssize(snake.body);
    for (auto cell = snake.body.rbegin(); cell != snake.body.rend(); ++cell, body = body.without_lowest()) {
      const int place = tour_.position(head) + body.lowest() + 1;
      *cell = tour_.at(place < lap_ ? place : place - lap_);
    }
    return snake;
  }

  static Entry entry(const Body& body, const Load& load) {
    if constexpr (Loaded) return {body, load};
    return {body};
  }
  static Load load_of(const Entry& entry) {
    if constexpr (Loaded) return entry.load;
    return {};
  }
  void join(Entry& kept, const Entry& other) const {
    if constexpr (Loaded) kept.load.join(other.load, task_.mode);
  }

  Task task_;
  Rules rules_;
  const Tour& tour_;
  int lap_;
  Body head_bit_;
  TourPlayer player_;
  Monitor monitor_;
  Game game_;
  bool ever_owes_;
  bool memorable_;  // there is something to judge, and judgements may be reused
  Slice slice_{kNoCell, 0};
  SliceResult result_;
  std::vector<std::vector<Entry>> arrivals_;  // by to_fruit, so the first list has eaten
  std::vector<std::vector<Judgement>> judgements_;
};

template <int Words>
std::unique_ptr<Search> sweep_of_width(const Task& task, int workers) {
  if (task.mode == Mode::plain) return std::make_unique<LayeredSearch<Sweep<Words, false>>>(task, workers);
  return std::make_unique<LayeredSearch<Sweep<Words, true>>>(task, workers);
}

}  // namespace

std::unique_ptr<Search> sweep_search(const Task& task, int workers) {
  if (!task.question.subject.budget || task.question.tour->spare() != kNoCell) return nullptr;
  const int lap = task.question.tour->lap();
  if (lap <= 64) return sweep_of_width<1>(task, workers);
  if (lap <= 128) return sweep_of_width<2>(task, workers);
  if (lap <= 256) return sweep_of_width<4>(task, workers);
  if (lap <= 512) return sweep_of_width<8>(task, workers);
  if (lap <= 1024) return sweep_of_width<16>(task, workers);
  return nullptr;
}

}  // namespace ouro::explore
