// Explores up to 64 slices of a layer at once.
//
// Most snakes are met with many fruits. So each snake is stored once, with the set of its fruits in one word.
// It is unpacked once, the player is asked about each fruit, and each move is looked up once for all the
// fruits that lead to it. This finds whether there is a breach; the general search then finds the way there.
#include "ouro/common/monitor.hpp"
#include "ouro/explore/fruit_sets.hpp"
#include "ouro/explore/key_slicer.hpp"
#include "ouro/explore/layered_search.hpp"
#include "ouro/runtime/key_set.hpp"
#include "ouro/spec/rule_fields.hpp"

namespace ouro::explore {
namespace {

// Without the identity. A folded move could lead from a snake to itself, and so pass for a loop.
std::vector<Mirror> mirrors_to_fold(const Task& task) {
  if (!task.uses_symmetry || task.seeks_loops) return {};
  const std::vector<Mirror> all = mirrors_of(task.question.arena.board);
  return {all.begin() + 1, all.end()};
}

// A move breaks such a claim only by killing, and a position whatever its fruit.
bool ignores_fruit(const Claim& claim) {
  return claim.kind() == Claim::Kind::cannot_lose || claim.kind() == Claim::Kind::never_dies ||
         claim.kind() == Claim::Kind::tail_reachable;
}

class BundleSlicer : public KeySlicer {
 public:
  explicit BundleSlicer(const Task& task)
      : KeySlicer(task),
        claim_(task.question.claim),
        claim_ignores_fruit_(ignores_fruit(claim_)),
        nearsighted_(claim_ignores_fruit_ && task.question.subject.nearsighted),
        player_(task.question.subject.make()),
        monitor_(task.question),
        folding_(board_, mirrors_to_fold(task)) {}

  void explore(const Layer<Seeds>& layer, const Slice& slice, CellMap<Seeds>& fed, SliceResult& result) {
    stage_ = slice.stage;
    result_ = &result;
    word_ = slice.fruit.index / 64;
    Fruits bundle = 0;
    for (const Cell fruit : slice.fruits) bundle |= bit(fruit);
    plant(layer, bundle);
    for (std::size_t next = 0; next < queue_.size();) {
      if (next + 8 < queue_.size()) __builtin_prefetch(&known_[queue_[next + 8]]);
      expand(queue_[next++]);
      if (arrivals_.size() >= kBatch || next == queue_.size()) admit();
    }
    for (std::uint32_t i = 0; i < snakes_.size(); ++i)
      result.tally.positions += std::popcount(known_[i].met) * folding_.images(snakes_[i]);
    result.tally.states = result.tally.positions;
    if (task_.seeks_loops && !result.finding && has_loop(exits_, task_.watchdog)) throw Unsuited{};
    harvest(slice.fruits, fed);
  }

 private:
  // Keys wait in batches of this size, while their slots are fetched from memory.
  static constexpr std::size_t kBatch = 32;
  static constexpr std::uint32_t kNoSnake = UINT32_MAX;

  struct Known {
    Fruits met = 0;
    Fruits unexpanded = 0;
  };
  struct Arrival {
    Fruits fruits;  // none if it has eaten
    std::uint32_t hash;
    std::uint32_t from;
    Direction move;
  };

  Fruits bit(Cell cell) const { return cell.index / 64 == word_ ? Fruits{1} << (cell.index % 64) : 0; }
  void show_one_of(Fruits fruits) {
    game_.place_fruit({64 * word_ + static_cast<std::uint32_t>(std::countr_zero(fruits))});
  }

  void plant(const Layer<Seeds>& layer, Fruits bundle) {
    snakes_.clear();
    fed_.clear();
    known_.clear();
    exits_.clear();
    queue_.clear();
    for (const Cell head : board_.open_cells()) {
      const Seeds& seeds = layer.by_head[head];
      for (std::size_t i = 0; i < seeds.size(); ++i) {
        if (const Fruits free = bundle & ~seeds.body_bits(i, word_); free != 0)
          arrive(seeds.key(i), free, kNoSnake, {});
        if (arrivals_.size() >= kBatch) admit();
      }
    }
    admit();
  }

  void expand(std::uint32_t snake) {
    const Fruits fruits = std::exchange(known_[snake].unexpanded, 0);
    packer_.unpack(snakes_[snake], stage_, game_, memory_);
    show_one_of(fruits);
    if (claim_ignores_fruit_ && !monitor_.holds(game_)) report(fruits);
    Fruits beside = 0;
    for (const Cell cell : board_.neighbours(game_.head())) beside |= bit(cell);
    std::array<Fruits, 4> by_move{};
    const Fruits alike = nearsighted_ ? fruits & ~beside : 0;
    if (alike != 0) ask(alike, by_move);
    for (Fruits rest = fruits & ~alike; rest != 0; rest &= rest - 1) ask(rest & -rest, by_move);
    for (const Direction asked : kDirections) {
      const Fruits eaten = by_move[number(asked)] & bit(game_.target(game_.steered(asked)));
      if (eaten != 0) follow(snake, asked, eaten);
      if (eaten != by_move[number(asked)]) follow(snake, asked, by_move[number(asked)] & ~eaten);
    }
  }

  // Contract: the player and the claim treat all these fruits alike.
  [[gnu::always_inline]] void ask(Fruits fruits, std::array<Fruits, 4>& by_move) {
    task_.watchdog.poll();
    show_one_of(fruits);
    const Choices choices = player_->choose(game_, memory_);
    if (!memory_.empty()) throw Unsuited{};
    for (const Direction move : choices) by_move[number(move)] |= fruits;
    if (choices.empty() && claim_.forbids_death()) report(fruits);
    if (claim_ignores_fruit_) return;
    if (!monitor_.holds(game_)) report(fruits);
    for (const Direction move : choices) {
      if (monitor_.forbids(game_, move)) report(fruits);
    }
  }

  // Contract: the move eats all these fruits or none.
  void follow(std::uint32_t snake, Direction asked, Fruits fruits) {
    show_one_of(fruits);
    const Direction move = game_.steered(asked);
    const auto [dies, wins, tail_stays, after] = game_.foresee(move);
    if (dies && claim_.forbids_death()) report(fruits);
    if (dies || wins) return;
    const Key key = packer_.moved(snakes_[snake], move, tail_stays,
                                  heading_after(game_.rules(), move, after.length), memory_, {});
    arrive(key, after.meals == game_.meals() ? fruits : 0, snake, asked);
  }

  void arrive(Key key, Fruits fruits, std::uint32_t from, Direction move) {
    const auto [least, images] = folding_.least(key, fruits);
    arriving_keys_.push_back(least);
    arrivals_.push_back({images, (fruits == 0 ? fed_ : snakes_).prepare(least), from, move});
  }

  void admit() {
    for (std::size_t i = 0; i < arrivals_.size(); ++i) {
      const auto [fruits, hash, from, move] = arrivals_[i];
      const auto [snake, is_new] = (fruits == 0 ? fed_ : snakes_).insert(arriving_keys_[i], hash);
      if (fruits == 0) continue;
      if (is_new) known_.emplace_back();
      if (is_new && task_.seeks_loops) exits_.emplace_back();
      if (task_.seeks_loops && from != kNoSnake) {
        exits_[from].to[number(move)] = snake;
        exits_[from].fruits[number(move)] |= fruits;
      }
      auto& [met, unexpanded] = known_[snake];
      if ((fruits & ~met) != 0 && unexpanded == 0) queue_.push_back(snake);
      unexpanded |= fruits & ~met;
      met |= fruits;
    }
    arrivals_.clear();
    arriving_keys_.clear();
  }

  void harvest(std::span<const Cell> fruits, CellMap<Seeds>& fed) {
    std::array<KeyList, 64> by_head;
    for (std::uint32_t i = 0; i < fed_.size(); ++i)
      by_head[Packer::head(fed_[i]).index % 64].push_back(fed_[i]);
    for (const Cell fruit : fruits) fed[fruit] = {std::move(by_head[fruit.index % 64]), {}, packer_};
  }

  [[gnu::noinline]] void report(Fruits fruits) {
    if (result_->finding) return;
    show_one_of(fruits);
    result_->finding = {Fault::breach, {}, {game_.position()}};
  }

  const Claim& claim_;
  bool claim_ignores_fruit_;
  bool nearsighted_;
  std::unique_ptr<Player> player_;
  Monitor monitor_;
  BundleFolding folding_;

  Stage stage_;
  SliceResult* result_ = nullptr;
  std::uint32_t word_ = 0;
  KeySet<KeyList> snakes_, fed_;
  std::vector<Known> known_;  // of each snake
  std::vector<Exits> exits_;  // likewise, if loops are sought
  std::vector<std::uint32_t> queue_;
  std::vector<Arrival> arrivals_;
  KeyList arriving_keys_;
};

}  // namespace

std::unique_ptr<Search> bundled_search(const Task& task, Staffing staffing) {
  const auto& [arena, subject, claim, tour] = task.question;
  // The general search folds a torus along its shifts too, and a board of any size.
  const bool folds_better = task.uses_symmetry && (arena.board.wraps() || arena.board.area() > 64);
  if (task.mode != Mode::plain || task.lists_states || task.counting || subject.remote || folds_better ||
      uncovered(arena.rules, {Rule::tail, Rule::growth, Rule::growth_rise, Rule::late_growth, Rule::reverse,
                              Rule::win_meals, Rule::start_length, Rule::snake, Rule::heading}))
    throw Unsuited{};
  // For a nearsighted player, each bundle would cost as much as all of them together.
  const int wanted = subject.nearsighted && ignores_fruit(claim) ? 1 : staffing.parts;
  return std::make_unique<LayeredSearch<BundleSlicer>>(
      task, staffing.threads, bundles_of(arena.board, mirrors_to_fold(task), wanted));
}

}  // namespace ouro::explore
