#include "ouro/explain/feeding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/container_hash/hash.hpp>
#include <queue>
#include <ranges>
#include <unordered_set>

#include "ouro/common/match.hpp"
#include "ouro/common/start.hpp"
#include "ouro/common/wording.hpp"

namespace ouro {
namespace {

// About a second's work. Each position also counts the cells of its snake.
constexpr std::size_t kMostStored = 16'000'000;
constexpr std::size_t kStoredForPosition = 16;

class KillSearch {
 public:
  KillSearch(const Question& question, const Watchdog& watchdog)
      : watchdog_(watchdog),
        player_(question.subject.make()),
        game_(question.arena.board, question.arena.rules) {}

  Kill run(const Feeding& feeding) {
    game_.load(feeding.waiting->position);
    add({*feeding.waiting});
    for (; !frontier_.empty(); frontier_.pop()) {
      watchdog_.poll();
      if (stored_ > kMostStored) return {.reason = "there are too many positions to try them all"};
      const Node& node = *frontier_.front();
      game_.load(node.state.position);
      const Options options = player_->options(game_, node.state.memory, false);
      for (const Option& option : options) {
        Node child{
            {{}, option.memory, node.state.clock}, &node, option.move, node.needs_luck || options.size() > 1};
        if (options.size() > 1) game_.load(node.state.position);
        const Outcome outcome = option.move
                                    ? outcome_after(game_.timed(game_.step(*option.move), child.state.clock))
                                    : Outcome::resigned;
        if (is_death(outcome)) return confirm(feeding.game, child, outcome);
        if (outcome == Outcome::won) continue;
        child.state.position = game_.position();
        add(std::move(child));
      }
    }
    return {Verdict::refuted};
  }

 private:
  struct Node {
    State state;
    const Node* parent = nullptr;
    std::optional<Direction> move{};  // that led here
    bool needs_luck = false;
    bool operator==(const Node& other) const { return state == other.state; }
  };
  struct Hash {
    std::size_t operator()(const Node& node) const {
      std::size_t hash = boost::hash_value(node.state.memory);
      for (const Cell cell : node.state.position.body) boost::hash_combine(hash, cell.index);
      boost::hash_combine(
          hash, std::tuple(node.state.position.fruit.index, node.state.clock.hunger, node.state.clock.moves));
      return hash;
    }
  };

  // With each fruit, if it has none. Contract: `game_` holds its position.
  void add(Node node) {
    if (node.state.position.fruit != kNoCell) return store(node);
    for (const Cell cell : game_.board().open_cells()) {
      node.state.position.fruit = cell;
      if (game_.is_free(cell) && stored_ <= kMostStored) store(node);
    }
  }

  void store(const Node& node) {
    const auto [place, is_new] = seen_.insert(node);
    if (!is_new) return;
    frontier_.push(&*place);
    stored_ += node.state.position.body.size() + kStoredForPosition;
  }

  Kill confirm(Trace game, const Node& end, Outcome outcome) {
    std::vector<const Node*> line;
    for (const Node* node = &end; node != nullptr; node = node->parent) line.push_back(node);
    const std::size_t moves_before = game.moves.size();
    Cell fruit;
    for (const Node* node : std::views::reverse(line)) {
      if (node->move) game.moves.push_back(*node->move);
      // A fruit that is eaten lies under the head, so the next is elsewhere.
      if (node != &end && node->state.position.fruit != fruit)
        game.fruit.push_back(fruit = node->state.position.fruit);
    }
    game.outcome = outcome;
    require(!replay(game, player_.get()).flaw, "a kill is a real game");
    return {Verdict::proved, "", game.moves.size() - moves_before, line.back()->state.position.fruit,
            end.needs_luck};
  }

  const Watchdog& watchdog_;
  std::unique_ptr<Player> player_;
  Game game_;
  std::unordered_set<Node, Hash> seen_;
  std::queue<const Node*> frontier_;
  std::size_t stored_ = 0;
};

}  // namespace

Feeding feed(Question question, std::span<const Point> fruit, std::uint64_t seed, const Watchdog& watchdog) {
  const Board& board = question.arena.board;
  // Only a loop may cut the game short, and under a limit on moves a loop ends by itself.
  question.claim = question.arena.rules.limits_moves() ? Claim::invariant("1") : Claim();
  Dice dice(seed);
  Position start = Starts(question.arena).any(dice);
  const Cell drawn = std::exchange(start.fruit, kNoCell);
  Match match(question);
  Seat seat(question.subject, watchdog);
  match.begin({start});
  const auto is_eaten = [&](Cell cell) {
    return match.feed(seat, cell, dice, kMostMovesToFruit) == Match::Turn::fed;
  };
  bool is_due = drawn == kNoCell || is_eaten(drawn);
  for (std::size_t i = 0; i < fruit.size(); ++i) {
    const bool is_free = board.contains(fruit[i]) && match.game().is_free(board.cell(fruit[i]));
    if (!is_due || !is_free) {
      throw InputError(fmt::format("fruit {}, at {}, {}", i + 1, to_string(fruit[i]),
                                   is_due ? "is not on a free cell" : "comes after the end of the game"));
    }
    is_due = is_eaten(board.cell(fruit[i]));
  }
  Feeding feeding{match.trace(), is_due ? std::optional(match.state()) : std::nullopt};
  feeding.game.claim.reset();
  return feeding;
}

Kill find_kill(const Question& question, const Feeding& feeding, const Watchdog& watchdog) {
  Kill kill;
  if (const auto reason = why_stopped([&] { kill = KillSearch(question, watchdog).run(feeding); }))
    kill.reason = *reason;
  return kill;
}

}  // namespace ouro
