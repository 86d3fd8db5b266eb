#include <deque>
#include <map>
#include <set>

#include "ouro/spec/certificate.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/support/questions.hpp"

namespace ouro::test {
namespace {

struct BruteForce {
  struct Node {
    std::size_t depth = 0;
    std::vector<std::pair<Step, std::vector<Node*>>> moves{};  // each with its equally likely successors
    enum : std::uint8_t { fresh, open, done } visit = fresh;
    Truths from_here{};
    bool resigns = false;
  };

  const Question& question;
  const Arena& arena = question.arena;
  std::unique_ptr<Player> player = question.subject.make();
  std::map<State, Node> nodes{};
  std::deque<std::pair<const State, Node>*> queue{};
  Truths truths{};

  std::vector<Node*> reach(const State& state, std::size_t depth) {
    std::vector<Node*> reached;
    for (const Position& position : reference::with_fruit(arena.board, state.position)) {
      const auto [entry, is_new] = nodes.try_emplace({position, state.memory, state.clock}, Node{depth});
      if (is_new) queue.push_back(&*entry);
      reached.push_back(&entry->second);
    }
    return reached;
  }

  void breach(std::size_t moves) {
    truths.shortest_breach = std::min(truths.shortest_breach.value_or(moves), moves);
  }

  void expand(const State& state, Node& node) {
    const reference::Facts facts{arena.board, arena.rules, question.tour ? &*question.tour : nullptr,
                                 state.position};
    if (facts.false_clause(question.claim)) breach(node.depth);
    Game view(arena.board, arena.rules);
    view.load(state.position);
    Memory memory = state.memory;
    const Choices choices = player->choose(view, memory);
    node.resigns = choices.empty();
    if (node.resigns && question.claim.forbids_death()) breach(node.depth + 1);
    for (const Direction move : choices) {
      State next{state.position, memory, state.clock};
      const Step step = reference::step(arena.board, arena.rules, next.position, next.clock, move);
      if (breaks(question.claim, outcome_after(step))) breach(node.depth + 1);
      if (facts.broken_by(question.claim, move)) breach(node.depth + 1);
      node.moves.emplace_back(step, outcome_after(step) != Outcome::unfinished ? std::vector<Node*>{}
                                                                               : reach(next, node.depth + 1));
    }
  }

  // The mean over equally likely nodes, worked backwards from the ends of the games.
  Truths average(const std::vector<Node*>& options) {
    Truths mean;
    for (Node* node : options) {
      truths.has_loop = truths.has_loop || node->visit == Node::open;
      if (node->visit == Node::fresh) settle(*node);
      mean.loss_chance += node->from_here.loss_chance / static_cast<double>(options.size());
      mean.expected_moves += node->from_here.expected_moves / static_cast<double>(options.size());
      mean.longest_win = std::max(mean.longest_win, node->from_here.longest_win);
    }
    return mean;
  }

  void settle(Node& node) {
    node.visit = Node::open;
    if (node.resigns) node.from_here.loss_chance = 1;
    for (const auto& [step, successors] : node.moves) {
      if (truths.has_loop) break;
      Truths after = average(successors);
      if (is_death(outcome_after(step))) after.loss_chance = 1;
      if (step == Step::won) after.longest_win = 0;
      node.from_here.loss_chance += after.loss_chance / static_cast<double>(node.moves.size());
      node.from_here.expected_moves += (1 + after.expected_moves) / static_cast<double>(node.moves.size());
      if (after.longest_win)
        node.from_here.longest_win =
            std::max(node.from_here.longest_win, std::optional(*after.longest_win + 1));
    }
    node.visit = Node::done;
  }
};

}  // namespace

Truths brute_force(const Question& question) {
  BruteForce search{question};
  std::vector<BruteForce::Node*> starts;
  for (const Position& snake : reference::first_snakes(question.arena)) {
    for (BruteForce::Node* node : search.reach({snake}, 0)) starts.push_back(node);
  }
  for (; !search.queue.empty(); search.queue.pop_front())
    search.expand(search.queue.front()->first, search.queue.front()->second);
  Truths truths = search.average(starts);
  std::set<Position> positions;
  for (const auto& [state, node] : search.nodes) positions.insert(state.position);
  truths.positions = positions.size();
  truths.shortest_breach = search.truths.shortest_breach;
  truths.has_loop = search.truths.has_loop;
  truths.holds = !truths.shortest_breach && !(truths.has_loop && question.claim.forbids_circling());
  return truths;
}

}  // namespace ouro::test
