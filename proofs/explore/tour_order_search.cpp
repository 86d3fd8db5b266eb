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
#include "ouro/spec/rule_fields.hpp"

namespace ouro::explore {
namespace {

// Whether length, to_fruit and to_tail settle the claim's condition, in a layer, for a body in tour order
// that can enter the next cell.
bool settled_by_gauges(const Claim& claim) {
  constexpr std::array kSettled{Variable::cells,   Variable::length,     Variable::pending,
                                Variable::empty,   Variable::to_tail,    Variable::to_fruit,
                                Variable::ordered, Variable::contiguous, Variable::tail_reachable,
                                Variable::can_move};
  for (std::size_t i = 0; claim.condition() && i < kVariableNames.size(); ++i) {
    const auto variable = static_cast<Variable>(i);
    if (claim.condition()->reads(variable) && std::ranges::count(kSettled, variable) == 0) return false;
  }
  return true;
}

bool covers(const Task& task) {
  const auto& [board, rules, from] = task.question.arena;
  // With two cells or more the body tells the heading, and to reverse is to enter the neck.
  const bool body_tells_heading =
      (from ? from->body.size() : rules.snake.cells.size()) > 1 && !board.wraps_a_side_of_two();
  return !task.counting && !task.question.claim.rule() && (!rules.has_headings() || body_tells_heading) &&
         !uncovered(rules, {Rule::tail, Rule::growth, Rule::growth_rise, Rule::late_growth, Rule::reverse,
                            Rule::hunger, Rule::move_limit, Rule::win_meals, Rule::start_length, Rule::snake,
                            Rule::heading});
}

template <int Words, bool HasHistory>
class TourOrderSlicer {
  // Bit j - 1 is set when the body is on the cell j ahead of the head. The head is a whole lap ahead.
  using Body = Bits<Words>;
  struct Nothing {};
  struct Entry {
    Body body;
    [[no_unique_address]] std::conditional_t<HasHistory, History, Nothing> history{};
  };

 public:
  struct Seeds {
    std::vector<Entry> sorted;
    std::size_t size() const { return sorted.size(); }
    History history(std::size_t i) const { return history_of(sorted[i]); }
  };

  explicit TourOrderSlicer(const Task& task)
      : task_(task),
        rules_(task.question.arena.rules),
        step_rules_(StepRules<>::of(rules_, task.question.arena.board.cells())),
        tour_(*task.question.tour),
        lap_(tour_.lap()),
        head_bit_(Body::single(lap_ - 1)),
        player_(task.question.arena.board, tour_, {}),
        monitor_(task.question),
        game_(task.question.arena.board, rules_),
        ever_owes_(rules_.growth > 1 || rules_.growth_rise > 0 || rules_.late_growth ||
                   reference::first_snakes(task.question.arena).front().pending > 0),
        memorable_((*task.question.subject.budget || task.question.claim.condition()) &&
                   settled_by_gauges(task.question.claim)),
        arrivals_(lap_ + 1) {}

  Seeds pack(std::span<const Position> snakes, const History& history) const {
    Seeds seeds;
    for (const Position& snake : snakes) {
      if (!reference::Facts{game_.board(), rules_, &tour_, snake}.ordered()) throw Unsuited{};
      Body body = head_bit_;
      for (const Cell cell : std::span(snake.body).subspan(1))
        body = body | Body::single(tour_.ahead(snake.body.front(), cell) - 1);
      seeds.sorted.push_back(entry(body, history));
    }
    std::ranges::sort(seeds.sorted, [](const Entry& a, const Entry& b) { return a.body < b.body; });
    return seeds;
  }

  State unpack(const Seeds& seeds, std::size_t i, Cell head, const Stage& stage) const {
    return {position(seeds.sorted[i].body, head, stage, kNoCell)};
  }

  void save(const Seeds& seeds, ByteWriter& out) const { out(seeds.sorted); }
  Seeds load(ByteReader& in) const { return {in.get<std::vector<Entry>>()}; }

  void explore(const Layer<Seeds>& layer, const Slice& slice, CellMap<Seeds>& fed, SliceResult& result) {
    if (memorable_ && slice.stage.size != slice_.stage.size)
      judgements_.assign(static_cast<std::size_t>(lap_) * lap_, {});
    if (slice.stage.size != slice_.stage.size) foresee(slice.stage);
    slice_ = slice;
    result_ = &result;
    for (int to_fruit = lap_ - 1; to_fruit >= 1; --to_fruit) {
      task_.watchdog.poll();
      const Cell head =
          tour_.at(static_cast<int>(steps_ahead<Integer>(to_fruit, tour_.position(slice.fruit), lap_)));
      visit(head, to_fruit, layer.by_head[head].sorted, layer.first_number[head]);
    }
    fed[slice.fruit].sorted = arrivals_[0];
    arrivals_[0].clear();
    result.tally.states = result.tally.positions;
  }

 private:
  // The budget and the claim's condition, remembered for one length, to_fruit and to_tail of a layer.
  struct Judgement {
    std::int16_t budget = -1;  // clamped to 0 .. lap; -1 until known
    bool holds = true;
  };

  // What `transition` gives for a snake of one length in this layer.
  struct Prospect {
    struct Move {
      bool tail_stays;
      bool wins;
    };
    std::array<Move, 2> by_meal;  // without one, and with
    bool may_enter_tail;
  };

  void foresee(const Stage& stage) {
    prospects_.resize(lap_);
    for (int length = 1; length < lap_; ++length) {
      const Counters<> now{length, stage.size - length, stage.meals};
      for (const bool eats : {false, true}) {
        const Transition<> next = transition(step_rules_, now, {false, false, eats, false});
        prospects_[length].by_meal[eats ? 1 : 0] = {next.tail_stays, next.wins};
      }
      prospects_[length].may_enter_tail = !transition(step_rules_, now, {true, true, false, false}).dies;
    }
  }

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
      if constexpr (HasHistory) seed.history.origin = number;
      for (; next != end && next->body < seed.body; ++next) advance(*next, head, to_fruit);
      if (next != end && next->body == seed.body) {
        join(seed, *next++);
      } else {
        ++positions;
      }
      advance(seed, head, to_fruit);
    }
    for (; next != end; ++next) advance(*next, head, to_fruit);
    result_->tally.positions += positions;
    arrived.clear();
  }

  [[gnu::always_inline]] void advance(const Entry& from, Cell head, int to_fruit) {
    const History history = history_of(from);
    if (HasHistory && history.depth >= slice_.horizon) return;
    if (HasHistory) result_->tally.moves += history.chance;
    if (slice_.listing != nullptr) [[unlikely]] {
      slice_.listing->push_back({position(from.body, head, slice_.stage, slice_.fruit)});
    }
    const Integer length = ever_owes_ ? from.body.count() : slice_.stage.size;
    if (HasHistory && task_.deadline && task_.deadline->is_missed(history.depth, length))
      report(Fault::overdue, from, head);
    const int tail = from.body.lowest() + 1;  // a lap ahead at length 1
    const auto can_enter = [&](int jump) {
      return jump < tail || !from.body.test(jump - 1) || (jump == tail && prospects_[length].may_enter_tail);
    };

    // When the next cell can be entered, the tail is reachable along the tour.
    const Judgement judgement =
        memorable_ && can_enter(1) ? recall(from.body, head, length, to_fruit, tail) : judge(from.body, head);
    if (!judgement.holds) report(Fault::breach, from, head);
    const auto* cut =
        player_.longest_cut(head, judgement.budget, [&](const auto& c) { return can_enter(c.jump); });
    const int jump = cut == nullptr ? 1 : cut->jump;
    if (!can_enter(jump)) [[unlikely]] {
      return collide(from, head, length);
    }

    const bool eats = jump == to_fruit;
    const auto [tail_stays, wins] = prospects_[length].by_meal[eats ? 1 : 0];
    const Body kept = tail_stays ? from.body : from.body.without_lowest();
    if (jump > to_fruit || (jump >= tail && kept.any() && kept.lowest() < jump)) throw Unsuited{};
    if (wins) return result_->tally.win(history.after_move(1));
    if (HasHistory && history.depth + 1 >= slice_.horizon) return;
    const History onward =
        HasHistory && eats ? after_meal(history, tail_stays ? length + 1 : length) : history.after_move(1);
    arrive(arrivals_[to_fruit - jump], entry(kept >> jump | head_bit_, onward));
  }

  History after_meal(const History& before, Integer length) const {
    History onward = before.after_move(1.0 / static_cast<double>(lap_ - length));
    if (task_.deadline && task_.deadline->restarts_at_meals()) onward.depth = 0;
    return onward;
  }

  [[gnu::noinline]] void collide(const Entry& at, Cell head, Integer length) {
    if (length == 2 && rules_.reverse == Reverse::ignored) throw Unsuited{};  // it goes straight on instead
    result_->tally.lost += history_of(at).chance;
    if (task_.question.claim.forbids_death()) report(Fault::breach, at, head);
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
    game_.load(position(body, head, slice_.stage, slice_.fruit));
    const Integer allowed = budget ? budget(read_gauges(game_, tour_)) : 0;
    return {static_cast<std::int16_t>(std::clamp<Integer>(allowed, 0, lap_)), monitor_.holds(game_)};
  }

  [[gnu::noinline]] void report(Fault fault, const Entry& at, Cell head) {
    result_->tally.overdue = result_->tally.overdue || fault == Fault::overdue;
    if (Finding{fault, history_of(at), {}}.outranks(result_->finding))
      result_->finding = {fault, history_of(at), {position(at.body, head, slice_.stage, slice_.fruit)}};
  }

  [[gnu::noinline]] Position position(Body body, Cell head, const Stage& stage, Cell fruit) const {
    Position snake{std::vector<Cell>(body.count()), stage.size - body.count(), fruit, stage.meals};
    for (auto cell = snake.body.rbegin(); cell != snake.body.rend(); ++cell, body = body.without_lowest()) {
      const int place = tour_.position(head) + body.lowest() + 1;
      *cell = tour_.at(place < lap_ ? place : place - lap_);
    }
    return rules_.has_headings() ? reference::with_headings(game_.board(), rules_, snake).front() : snake;
  }

  static Entry entry(const Body& body, const History& history) {
    if constexpr (HasHistory) return {body, history};
    return {body};
  }
  static History history_of(const Entry& entry) {
    if constexpr (HasHistory) return entry.history;
    return {};
  }
  void join(Entry& kept, const Entry& other) const {
    if constexpr (HasHistory) kept.history.join(other.history, task_.mode);
  }

  const Task& task_;
  const Rules& rules_;
  StepRules<> step_rules_;
  const Tour& tour_;
  int lap_;
  Body head_bit_;
  TourPlayer player_;
  Monitor monitor_;
  Game game_;
  bool ever_owes_;
  bool memorable_;  // there is something to judge, and judgements may be reused
  Slice slice_{};
  SliceResult* result_ = nullptr;
  std::vector<std::vector<Entry>> arrivals_;  // by to_fruit, so the first list has eaten
  std::vector<Prospect> prospects_;           // by length
  std::vector<std::vector<Judgement>> judgements_;
};

template <int Words>
std::unique_ptr<Search> search_of_width(const Task& task, int workers) {
  if (task.mode == Mode::plain)
    return std::make_unique<LayeredSearch<TourOrderSlicer<Words, false>>>(task, workers);
  return std::make_unique<LayeredSearch<TourOrderSlicer<Words, true>>>(task, workers);
}

}  // namespace

std::unique_ptr<Search> tour_order_search(const Task& task, Staffing staffing) {
  const int workers = staffing.threads;
  if (!task.question.subject.budget || task.question.tour->spare() != kNoCell || !covers(task))
    throw Unsuited{};
  const int lap = task.question.tour->lap();
  if (lap <= 64) return search_of_width<1>(task, workers);
  if (lap <= 128) return search_of_width<2>(task, workers);
  if (lap <= 256) return search_of_width<4>(task, workers);
  if (lap <= 512) return search_of_width<8>(task, workers);
  if (lap <= 1024) return search_of_width<16>(task, workers);
  throw Unsuited{};
}

}  // namespace ouro::explore
