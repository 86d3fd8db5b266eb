#include "ouro/infer/infer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "ouro/core/contract.hpp"
#include "ouro/formats/rules_file.hpp"
#include "ouro/infer/fit.hpp"
#include "ouro/infer/starts.hpp"
#include "ouro/spec/rule_values.hpp"

namespace ouro::infer {
namespace {

using Games = std::span<const LoggedGame>;

// The rules that say how much a snake grows. Each begins to count after as many meals as its place here.
struct Amount {
  Rule rule;
  Integer Rules::* value;
  Integer most;
};
constexpr std::array<Amount, 3> kAmounts{{{Rule::start_length, &Rules::start_length, kMostGrowth},
                                          {Rule::growth, &Rules::growth, kMostGrowth},
                                          {Rule::growth_rise, &Rules::growth_rise, kMostRise}}};
constexpr Integer kListedIfUnbounded = 3;

struct Bound {
  Integer most;
  bool is_shown;  // by the log. If not, larger values fit as well
};

// A snake that moves without eating or growing is owed nothing, so no amount that has counted by then is
// larger than its length.
Bound bound_after(Integer least_meals, Games games) {
  Integer longest = 0;
  for (const LoggedGame& game : games) {
    Integer length = 1;
    Integer meals = 0;
    for (const Turn& turn : game.turns) {
      if (!turn.result) break;
      if (meals >= least_meals && !turn.result->grew) return {length, true};
      length += turn.result->grew ? 1 : 0;
      meals += turn.result->ate ? 1 : 0;
    }
    longest = std::max(longest, length);
  }
  return {longest + kListedIfUnbounded - 1, false};
}

// The usual ways to write a limit that ran out at this move. The 1 is for an engine that tests with `>`.
std::vector<MoveLimit> limits_that_give(Integer moves, Integer cells, Integer length) {
  if (moves == 0) return {};
  std::vector<MoveLimit> limits{moves};
  for (const auto& [name, unit] :
       {std::pair{"cells", cells}, {"cells * cells", cells * cells}, {"length", length}}) {
    for (const Integer extra : {0, 1}) {
      const Integer factor = (moves - extra) / unit;
      if (factor == 0 || factor * unit + extra != moves) continue;
      limits.push_back(read_move_limit(fmt::format("{}{}{}", factor == 1 ? "" : fmt::format("{} * ", factor),
                                                   name, extra == 1 ? " + 1" : "")));
    }
  }
  return limits;
}

// The rules with one more way to end a game, for each way that explains the clash.
std::vector<Rules> with_an_ending(const Rules& rules, const Clash& clash) {
  std::vector<Rules> more;
  const auto add = [&]<class Value>(Value Rules::* rule, const Value& value) {
    if (rules.*rule != Value{}) return;
    Rules longer = rules;
    longer.*rule = value;
    if (std::ranges::count(more, longer) == 0) more.push_back(longer);
  };
  for (const auto& [cells, counters, clock] : clash.standings) {
    if (clock.hunger == 0) add(&Rules::win_meals, counters.meals);
    if (clash.kind == Clash::Kind::did_not_win) continue;
    for (const MoveLimit& limit : limits_that_give(clock.hunger, cells, counters.length))
      add(&Rules::hunger, limit);
    for (const MoveLimit& limit : limits_that_give(clock.moves, cells, counters.length))
      add(&Rules::move_limit, limit);
  }
  return more;
}

int endings_of(const Rules& rules) {
  return (rules.hunger ? 1 : 0) + (rules.move_limit ? 1 : 0) + (rules.win_meals > 0 ? 1 : 0);
}

// Tries every rule set on the moves. The start's layout is no part of it.
class MoveSearch {
 public:
  MoveSearch(Games games, const Watchdog& watchdog) : games_(games), watchdog_(watchdog) {}

  Finding run() && {
    std::vector<Rules> growths{{}, {.late_growth = true}};
    for (std::size_t meals = 0; meals < kAmounts.size(); ++meals) {
      const Amount& amount = kAmounts[meals];
      if (amount.rule == Rule::start_length && !starts_as_one_cell()) continue;
      const Bound bound = bound_after(static_cast<Integer>(meals), games_);
      if (!bound.is_shown) found_.unbounded.insert(amount.rule);
      for (Rules rules : std::vector(growths)) {
        while (++(rules.*amount.value) <= std::min(bound.most, amount.most)) growths.push_back(rules);
      }
    }
    for (const Rules& rules : growths) try_each_collision(rules);
    if (found_.rule_sets.empty())
      return {.misfit = Misfit{latest_->line, std::string(explain(latest_->kind))}};
    keep_the_simplest();
    return std::move(found_);
  }

 private:
  bool starts_as_one_cell() const { return games_.front().start.size() == 1; }

  void try_each_collision(Rules rules) {
    for (const Tail tail : {Tail::open, Tail::solid}) {
      for (const Reverse reverse : {Reverse::collides, Reverse::ignored, Reverse::fatal, Reverse::swaps}) {
        for (const Heading heading : {Heading::any, Heading::none}) {
          if (heading == Heading::none && !starts_as_one_cell()) continue;
          rules.tail = tail;
          rules.reverse = reverse;
          rules.heading = heading;
          if (const std::optional<Clash> clash = try_rules(rules); clash && clash->is_about_growth()) return;
        }
      }
    }
  }

  std::optional<Clash> try_rules(const Rules& rules) {
    watchdog_.poll();
    const Fit tried = fit(rules, games_);
    if (!tried.clash) {
      keep(rules, tried);
      return std::nullopt;
    }
    if (!latest_ || tried.clash->line > latest_->line) latest_ = tried.clash;
    for (const Rules& longer : with_an_ending(rules, *tried.clash)) {
      // Two limits may be reached in either order.
      if (with_endings_.insert(as_options(longer)).second) try_rules(longer);
    }
    return tried.clash;
  }

  void keep(const Rules& rules, const Fit& tried) {
    // Each may go with three starts, and must fit a rules file.
    if (found_.rule_sets.size() + 3 > kMaxRuleSets / 3)
      throw InputError(
          "the log settles too little for a rules file; log games in which the snake eats and stops growing");
    const auto with = [&](Heading heading) {
      Rules changed = rules;
      changed.heading = heading;
      return changed;
    };
    const auto fits = [&](Heading heading) { return !fit(with(heading), games_).clash; };
    // `any` covers the games of these two, so each is listed only if the log points to it.
    const bool is_fixed = tried.headings.count() == 1;
    const bool is_free = tried.chance < 1 && fits(Heading::free) && !fits(Heading::none);
    if (is_fixed)
      found_.rule_sets.push_back(with(static_cast<Heading>(std::countr_zero(tried.headings.to_ulong()))));
    if (is_free) found_.rule_sets.push_back(with(Heading::free));
    if (tried.chance < kTooUnlikely && (is_fixed || (is_free && tried.headings.none()))) {
      found_.taken_as_fixed.insert(Rule::heading);
    } else {
      found_.rule_sets.push_back(rules);
    }
  }

  void keep_the_simplest() {
    std::vector<Rules>& sets = found_.rule_sets;
    const int fewest = endings_of(std::ranges::min(sets, {}, endings_of));
    const auto needs_more = [&](const Rules& rules) { return endings_of(rules) > fewest; };
    std::ranges::copy_if(sets, std::back_inserter(found_.passed_over), needs_more);
    std::erase_if(sets, needs_more);
    if (found_.unbounded.empty()) return;
    std::set<std::string> fitting;
    for (const Rules& rules : sets) fitting.insert(as_options(rules));
    std::erase_if(sets, [&](const Rules& rules) {
      return std::ranges::any_of(kAmounts, [&](const Amount& amount) {
        Rules smaller = rules;
        smaller.*amount.value -= kListedIfUnbounded;
        return found_.unbounded.contains(amount.rule) && fitting.contains(as_options(smaller));
      });
    });
  }

  Games games_;
  const Watchdog& watchdog_;
  Finding found_;
  std::optional<Clash> latest_;
  std::set<std::string> with_endings_;  // those tried
};

}  // namespace

Finding find_rules(EngineLog log, const Watchdog& watchdog) {
  if (log.games.empty()) return {.misfit = log.misfit};
  const Starts starts = starts_that_fit(log.games);
  if (starts.misfit) {
    log.misfit = starts.misfit;
    std::erase_if(log.games, [&](const LoggedGame& game) { return game.line >= starts.misfit->line; });
  }
  // The games stop before the log's own misfit, so one in their moves comes first.
  Finding found = MoveSearch(log.games, watchdog).run();
  if (found.misfit) return found;
  if (log.misfit) return {.misfit = log.misfit};

  if (starts.taken_as_fixed) found.taken_as_fixed.insert(Rule::snake);
  for (std::vector<Rules>* list : {&found.rule_sets, &found.passed_over}) {
    for (const Rules& rules : std::exchange(*list, {})) {
      for (const Layout& layout : starts.layouts) list->emplace_back(rules).snake = layout;
    }
  }
  return found;
}

}  // namespace ouro::infer
