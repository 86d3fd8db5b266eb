// Explores up to 64 slices of a layer at once.
//
// Most snakes are met with many fruits. So each snake is stored once, with the set of its fruits in one word.
// It is unpacked once, the player is asked about each fruit that it looks at, and each move is looked up once
// for all the fruits that lead to it. This finds whether there is a breach; the general search then finds the
// way there.
#include "ouro/common/monitor.hpp"
#include "ouro/common/start.hpp"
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

bool looks_at_first_fruit(const Question& question) {
  Game game(question.arena.board, question.arena.rules);
  Dice dice(0);
  Starts(question.arena).deal(game, dice);
  Memory memory;
  question.subject.make()->choose(game, memory);
  return game.fruit_was_seen();
}

class BundleSlicer : public KeySlicer {
 public:
  explicit BundleSlicer(const Task& task)
      : KeySlicer(task),
        claim_(task.question.claim),
        claim_ignores_fruit_(ignores_fruit(claim_)),
        player_(task.question.subject.make()),
        monitor_(task.question),
        folding_(board_, mirrors_to_fold(task)) {}

  static void save(const Seeds& seeds, ByteWriter& out) { out(seeds.keys()); }
  static Seeds load(ByteReader& in) { return Seeds(in.get<KeyList>()); }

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
    result.tally.states = result.tally.positions;
    if (task_.seeks_loops && !result.finding && has_loop(exits_, task_.watchdog)) throw Unsuited{};
    for (const Cell fruit : slice.fruits) fed[fruit] = Seeds(std::exchange(fed_[fruit.index % 64], {}));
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
    Fruits fruits;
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
    known_.clear();
    exits_.clear();
    queue_.clear();
    for (const Cell head : board_.open_cells()) {
      const Seeds& seeds = layer.by_head[head];
      for (std::size_t i = 0; i < seeds.size(); ++i) {
        arrive(seeds.key(i), bundle, kNoSnake, {});
        if (arrivals_.size() >= kBatch) admit();
      }
    }
    admit();
  }

  void expand(std::uint32_t snake) {
    packer_.unpack(snakes_[snake], stage_, game_, memory_);
    // A seed arrives with every fruit, even those under its body.
    const Fruits fruits = std::exchange(known_[snake].unexpanded, 0) & ~game_.blocked_bits(word_);
    if (fruits == 0) return;
    result_->tally.positions += std::popcount(fruits) * folding_.images(snakes_[snake]);
    show_one_of(fruits);
    if (claim_ignores_fruit_ && !monitor_.holds(game_)) report(fruits);
    Fruits beside = 0;
    for (const Cell cell : board_.neighbours(game_.head())) beside |= bit(cell);
    std::array<Fruits, 4> by_move{};
    for (Fruits rest = fruits; rest != 0;) {
      const Fruits one = rest & -rest;
      const Choices choices = ask(one);
      const Fruits alike = game_.fruit_was_seen() || (one & beside) != 0 ? one : rest & ~beside;
      for (const Direction move : choices) by_move[number(move)] |= alike;
      rest &= ~alike;
    }
    for (const Direction asked : kDirections) {
      const Fruits eaten = by_move[number(asked)] & bit(game_.target(game_.steered(asked)));
      if (eaten != 0) follow(snake, asked, eaten);
      if (eaten != by_move[number(asked)]) follow(snake, asked, by_move[number(asked)] & ~eaten);
    }
  }

  [[gnu::always_inline]] Choices ask(Fruits fruit) {
    task_.watchdog.poll();
    show_one_of(fruit);
    const Choices choices = player_->choose(game_, memory_);
    if (!memory_.empty()) throw Unsuited{};
    if (choices.empty() && claim_.forbids_death()) report(fruit);
    if (claim_ignores_fruit_) return choices;
    bool breaks = !monitor_.holds(game_);
    for (const Direction move : choices) breaks = breaks || monitor_.forbids(game_, move);
    if (breaks) report(fruit);
    return choices;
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
    if (after.meals == game_.meals()) return arrive(key, fruits, snake, asked);
    // Few are fed twice, and the next layer takes those once.
    const Key least = folding_.least(key, 0).first;
    fed_[Packer::head(least).index % 64].push_back(least);
  }

  void arrive(Key key, Fruits fruits, std::uint32_t from, Direction move) {
    const auto [least, images] = folding_.least(key, fruits);
    arriving_keys_.push_back(least);
    arrivals_.push_back({images, snakes_.prepare(least), from, move});
  }

  void admit() {
    for (std::size_t i = 0; i < arrivals_.size(); ++i) {
      const auto [fruits, hash, from, move] = arrivals_[i];
      const auto [snake, is_new] = snakes_.insert(arriving_keys_[i], hash);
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

  [[gnu::noinline]] void report(Fruits fruits) {
    if (result_->finding) return;
    show_one_of(fruits);
    result_->finding = {Fault::breach, {}, {game_.position()}};
  }

  const Claim& claim_;
  bool claim_ignores_fruit_;
  std::unique_ptr<Player> player_;
  Monitor monitor_;
  BundleFolding folding_;

  Stage stage_;
  SliceResult* result_ = nullptr;
  std::uint32_t word_ = 0;
  KeySet<KeyList> snakes_;
  std::array<KeyList, 64> fed_;  // by head
  std::vector<Known> known_;     // of each snake
  std::vector<Exits> exits_;     // likewise, if loops are sought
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
  // For a player that ignores far fruit, each bundle would cost as much as all of them together.
  const int wanted = looks_at_first_fruit(task.question) ? staffing.parts : 1;
  return std::make_unique<LayeredSearch<BundleSlicer>>(
      task, staffing.threads, bundles_of(arena.board, mirrors_to_fold(task), wanted));
}

}  // namespace ouro::explore
