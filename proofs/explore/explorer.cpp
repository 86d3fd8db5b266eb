#include "ouro/explore/explorer.hpp"

#include <fmt/format.h>

#include "ouro/common/wording.hpp"
#include "ouro/explore/bot_line.hpp"
#include "ouro/runtime/parallel.hpp"
#include "ouro/spec/rule_fields.hpp"

namespace ouro::explore {
namespace {

// In the order of the fruit, whichever thread got there first.
void add_up(std::vector<SliceResult>& slices, const Search& search, Pass& pass) {
  bool is_new = false;
  for (SliceResult& slice : slices) {
    pass.total.add(slice.tally);
    std::ranges::move(slice.samples, std::back_inserter(pass.samples));
    if (!slice.finding || !slice.finding->outranks(pass.finding)) continue;
    pass.finding = std::move(slice.finding);
    is_new = true;
  }
  if (is_new && pass.plan.keeps_way_back) pass.lead_in = search.lead_in(pass.finding->history.origin);
}

}  // namespace

bool is_symmetric(const Question& question) {
  const Rules& rules = question.arena.rules;
  return question.subject.symmetric && !question.arena.from && !question.claim.needs_tour() &&
         !question.claim.speaks_of_places() && !rules.has_headings() &&
         !uncovered(rules,
                    {Rule::tail, Rule::growth, Rule::growth_rise, Rule::late_growth, Rule::reverse,
                     Rule::hunger, Rule::move_limit, Rule::win_meals, Rule::start_length, Rule::heading});
}

void Explorer::run(Pass& pass, const Watchdog& watchdog, const GoOn& go_on, std::uint64_t most_states) {
  require(!pass.plan.uses_symmetry || (!pass.plan.keeps_way_back && !pass.plan.counting),
          "images have no past");
  const Task task{pass.plan, question_, watchdog, memories_};
  try {
    if (const auto search = stays_on_tour_ ? tour_order_search(task, threads_) : nullptr)
      return run_on(*search, task, pass, go_on, most_states);
  } catch (const OffTour&) {
    stays_on_tour_ = false;
    pass = {pass.plan};
  }
  run_on(*graph_search(task, threads_), task, pass, go_on, most_states);
}

void Explorer::run_on(Search& search, const Task& task, Pass& pass, const GoOn& go_on,
                      std::uint64_t most_states) const {
  for (int meals = 0;; ++meals) {
    explore_layer(search, task, meals, pass, most_states);
    if (task.mode == Mode::plain && pass.found(Fault::breach)) return;  // its slice was left unfinished
    pass.finished = !search.next_layer();
    if (pass.finished || !go_on(pass)) return;
    const Tally& total = pass.total;
    // Nearly every answer has had a memory of its own, and few have had a new position.
    if (!task.counting && memories_.size() > std::max<std::uint64_t>(200'000, total.states / 2) &&
        total.states > 20 * total.positions)
      stop_for_endless_memory(task);
  }
}

void Explorer::explore_layer(Search& search, const Task& task, int meals, Pass& pass,
                             std::uint64_t most_states) const {
  const std::span<const Cell> fruits = question_.arena.board.open_cells();
  // Layer order is not move order, so after a breach it goes on, through only the states that come sooner.
  const std::uint32_t horizon =
      task.mode == Mode::shortest && pass.found(Fault::breach) ? pass.finding->history.depth : task.horizon;
  std::vector<SliceResult> slices(fruits.size());
  std::atomic<std::uint64_t> positions = pass.total.positions;
  std::atomic<std::uint64_t> states = pass.total.states;
  try {
    for_each_index(threads_, fruits.size(), [&](int worker, std::size_t i) {
      search.explore(worker, fruits[i], horizon, nullptr, slices[i]);
      positions += slices[i].tally.positions;
      if ((states += slices[i].tally.states) > most_states) throw Stopped("there are too many positions");
      if (task.watchdog.limits().progress)
        task.watchdog.report(fmt::format("meal {}, {} positions", meals + 1, grouped(positions)));
    });
  } catch (...) {
    add_up(slices, search, pass);
    throw;
  }
  add_up(slices, search, pass);
}

std::optional<std::string> Explorer::certify(Counting counting, const Watchdog& watchdog) {
  const Task task{{.counting = counting}, question_, watchdog, memories_};
  std::unique_ptr<Search> search = stays_on_tour_ ? tour_order_search(task, 1) : nullptr;
  if (!search) search = graph_search(task, 1);
  int layer = 0;
  const Certificate certificate = [&](int meals, Cell fruit) {
    for (; layer < meals; ++layer) search->next_layer();
    watchdog.report(fmt::format("certifying, meal {}", meals + 1));
    std::vector<State> listing;
    SliceResult unused;
    search->explore(0, fruit, kUnbounded, &listing, unused);
    return listing;
  };
  return certificate_flaw(question_.arena, question_.claim, question_.tour ? &*question_.tour : nullptr,
                          *question_.subject.start(&watchdog), certificate);
}

}  // namespace ouro::explore
