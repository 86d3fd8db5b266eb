#include "ouro/spec/certificate.hpp"

#include <algorithm>
#include <map>

#include "ouro/spec/reference.hpp"

namespace ouro {
namespace {

struct Auditor {
  using Flaw = std::optional<std::string>;
  struct Entry {
    std::size_t rank;
    Clock latest{};
  };
  using Slice = std::map<State, Entry>;

  const Arena& arena;
  const Claim& claim;
  const Tour* tour;
  Strategy& player;
  std::map<State, Clock> hungry{};  // the snakes that await this meal's fruit, with their latest clocks
  std::map<State, Clock> fed{};     // and those that have eaten it
  Game view{arena.board, arena.rules};
  bool bounds_clocks = arena.rules.limits_moves() && claim.forbids_starving();

  static void keep_latest(Clock& latest, const Clock& other) {
    latest = {std::max(latest.hunger, other.hunger), std::max(latest.moves, other.moves)};
  }

  Flaw check_slice(Cell fruit, const std::vector<State>& listed) {
    Slice slice;
    std::vector<const Entry*> entries;
    for (std::size_t i = 0; i < listed.size(); ++i) {
      const auto [entry, is_new] = slice.insert({listed[i], {listed.size() - 1 - i}});
      if (!is_new) return "a state is listed twice";
      entries.push_back(&entry->second);
    }
    for (const auto& [snake, clock] : hungry) {
      State state = snake;
      Position& position = state.position;
      if (position.fruit == kNoCell && reference::is_free(arena.board, position, fruit))
        position.fruit = fruit;
      if (position.fruit != fruit) continue;
      const auto found = slice.find(state);
      if (found == slice.end()) return "a start or a fruit placement is missing";
      keep_latest(found->second.latest, clock);
    }
    for (std::size_t i = 0; i < listed.size(); ++i) {
      if (Flaw flaw = check_state(listed[i], *entries[i], slice)) return flaw;
    }
    return std::nullopt;
  }

  Flaw check_state(const State& state, Entry entry, Slice& slice) {
    const reference::Facts facts{arena.board, arena.rules, tour, state.position};
    if (facts.false_clause(claim)) return "a position breaks the claim";
    view.load(state.position);
    const Options options = player.options(view, state.memory, state.memory.empty());
    if (options.empty()) return "the player makes no move";
    for (const Option& option : options) {
      if (!option.move && claim.forbids_death()) return "the player resigns";
      if (!option.move) continue;
      if (const auto clause = facts.broken_by(claim, *option.move)) return "a move breaks " + *clause;
      if (Flaw flaw = check_move({state.position, option.memory, state.clock}, *option.move, entry, slice))
        return flaw;
    }
    return std::nullopt;
  }

  Flaw check_move(State next, Direction move, Entry from, Slice& slice) {
    const Step step = reference::step(arena.board, arena.rules, next.position,
                                      bounds_clocks ? from.latest : next.clock, move);
    if (step == Step::died && claim.forbids_death()) return "a move kills";
    if (step == Step::starved && claim.forbids_starving()) return "a move starves the snake";
    if (step == Step::ate) keep_latest(fed[next], from.latest);
    if (step != Step::moved) return std::nullopt;
    const auto found = slice.find(next);
    if (found == slice.end()) return "a move leaves the set";
    if ((claim.forbids_circling() || bounds_clocks) && found->second.rank >= from.rank)
      return "a move does not lower the rank";
    keep_latest(found->second.latest, from.latest);
    return std::nullopt;
  }
};

}  // namespace

std::optional<std::string> certificate_flaw(const Arena& arena, const Claim& claim, const Tour* tour,
                                            Strategy& player, const Certificate& certificate) {
  Auditor auditor{arena, claim, tour, player};
  for (const Position& snake : reference::first_snakes(arena)) auditor.hungry.insert({{snake}, {}});
  for (int meals = 0; !auditor.hungry.empty(); ++meals) {
    for (const Cell fruit : arena.board.open_cells()) {
      if (auto flaw = auditor.check_slice(fruit, certificate(meals, fruit))) return flaw;
    }
    auditor.hungry = std::move(auditor.fed);
    auditor.fed.clear();
  }
  return std::nullopt;
}

}  // namespace ouro
