#include "ouro/explore/check.hpp"

#include <fmt/format.h>

#include <array>

#include "ouro/common/wording.hpp"
#include "ouro/explore/assumption.hpp"
#include "ouro/explore/search.hpp"
#include "ouro/explore/witness.hpp"
#include "ouro/runtime/parallel.hpp"

namespace ouro::explore {
namespace {

// A death says more than a loop, so a search that has found only a loop goes on to this many positions.
constexpr std::uint64_t kPatience = 2'000'000;
constexpr std::uint64_t kPatienceWithBots = 200'000;

struct Glance {
  std::uint64_t after_positions;
  std::uint32_t horizon;
};
constexpr std::array<Glance, 2> kGlances{{{2'000'000, 8}, {128'000'000, 12}}};

// A first pass decides the claim, keeping two layers at a time. If it fails, a second pass keeps the way
// back.
class Checker {
 public:
  Checker(const Question& question, const CheckOptions& options)
      : question_(question),
        options_(options),
        watchdog_(options.limits),
        threads_(options.limits.thread_count()),
        is_bot_(question.subject.identity.kind == Identity::Kind::bot) {}

  CheckResult run() {
    try {
      with_search(options_.odds ? Mode::odds : Mode::plain, question_.claim.forbids_circling(),
                  &Checker::survey);
      if (is_bot_ && inconsistent_position(question_, samples_, watchdog_)) return give_up_on_bot();
      if (!worst_ && !traced_) return conclude_proved();
      if (!traced_) trace_worst();
    } catch (const Stopped& stop) {
      result_.reason = stop.what();
    } catch (const std::bad_alloc&) {
      result_.reason = why_memory_ran_out();
    }
    result_.explored = explored_;
    if (traced_ || result_.reason.empty()) return conclude_refuted();
    if (worst_)
      result_.reason +=
          "; a failure had been seen, but its game was not yet rebuilt. `ouro hunt` may be quicker";
    return result_;
  }

 private:
  void with_search(Mode mode, bool seek_loops, void (Checker::*pass)(Search&)) {
    // Only the first pass leans on symmetry, so a certificate does not.
    const bool symmetric = pass == &Checker::survey && question_.subject.symmetric && !question_.arena.from &&
                           !question_.claim.needs_tour();
    const Task task{question_, watchdog_, mode, seek_loops, symmetric};
    try {
      if (const auto sweep = sweeps_ ? sweep_search(task, threads_) : nullptr) return (this->*pass)(*sweep);
    } catch (const OffTour&) {
      sweeps_ = false;
    }
    (this->*pass)(*graph_search(task, threads_));
  }

  // Results are combined in the order of the fruit, whichever thread got there first.
  SliceResult explore_layer(Search& search, std::uint32_t depth_limit,
                            const std::function<void(const Tally&)>& done) {
    const std::span<const Cell> fruits = question_.arena.board.open_cells();
    std::vector<SliceResult> slices(fruits.size());
    for_each_index(threads_, fruits.size(), [&](int worker, std::size_t i) {
      slices[i] = search.explore(worker, fruits[i], depth_limit, nullptr);
      done(slices[i].tally);
    });
    SliceResult layer;
    for (SliceResult& slice : slices) {
      layer.tally.add(slice.tally);
      keep_worst(layer.finding, std::move(slice.finding));
      std::ranges::move(slice.samples, std::back_inserter(layer.samples));
    }
    return layer;
  }

  void survey(Search& search) {
    Tally total;
    explored_ = 0;
    worst_.reset();
    for (int meals = 0;; ++meals) {
      SliceResult layer = explore_layer(search, kUnbounded, [&](const Tally& slice) {
        explored_ += slice.positions;
        if (explored_ > options_.most_positions) throw Stopped("there are too many positions");
        if (options_.limits.progress)
          watchdog_.report(fmt::format("meal {}, {} positions", meals + 1, grouped(explored_)));
      });
      total.add(layer.tally);
      std::ranges::move(layer.samples, std::back_inserter(samples_));
      if (layer.finding && (!worst_ || layer.finding->fault < worst_->fault)) {
        worst_ = std::move(layer.finding);
        worst_meals_ = meals;
      }
      const bool may_stop = worst_ && !options_.odds;
      if (may_stop && worst_->fault == Fault::breach) return;
      if (!search.next_layer()) break;
      if (may_stop && total.positions > (is_bot_ ? kPatienceWithBots : kPatience)) return;
      if (!worst_ && !options_.odds && question_.subject.budget && glance(total.positions)) return;
    }
    result_.states = total.positions;
    if (!options_.odds) return;
    result_.odds = {std::min(total.lost, 1.0), std::nullopt, std::nullopt};
    result_.odds->wins_without_bound = total.longest_win == kUnbounded;
    if (!total.trapped) result_.odds->expected_moves = total.moves;
    if (total.longest_win.value_or(kUnbounded) != kUnbounded) result_.odds->longest_win = *total.longest_win;
  }

  // On a large board a layer holds far more long games than short ones. So now and then, in a long search for
  // a tour player, look at the short games alone. True if one of them is a breach.
  bool glance(std::uint64_t positions) {
    if (glances_ == kGlances.size() || positions < kGlances[glances_].after_positions) return false;
    horizon_ = kGlances[glances_++].horizon;
    with_search(Mode::trace, false, &Checker::trace);
    return traced_.has_value();
  }

  void trace_worst() {
    if (worst_->fault != Fault::breach) return with_search(Mode::trace, true, &Checker::trace);
    // Most breaches are a few moves deep, and looking no further spares exploring whole slices.
    for (const std::uint32_t horizon : {8U, 16U, 64U, kUnbounded}) {
      horizon_ = horizon;
      with_search(Mode::trace, false, &Checker::trace);
      if (traced_) return;
    }
  }

  // Layer order is not move order, so after a breach it goes on, through only the states that come sooner.
  void trace(Search& search) {
    traced_.reset();
    int meals = 0;
    do {
      watchdog_.report(fmt::format("rebuilding the game, meal {}", meals + 1));
      const bool seeks_loop = worst_ && worst_->fault != Fault::breach;
      SliceResult layer =
          explore_layer(search, traced_ ? traced_->load.depth : horizon_, [](const Tally&) {});
      if (layer.finding && (!seeks_loop || meals == worst_meals_)) {
        lead_in_ = search.lead_in(layer.finding->load.origin);
        traced_ = std::move(layer.finding);
        if (seeks_loop) return;
      }
      ++meals;
    } while (search.next_layer());
    result_.shortest = traced_.has_value();
  }

  void certify(Search& search) {
    int layer = 0;
    const Certificate certificate = [&](int meals, Cell fruit) {
      for (; layer < meals; ++layer) search.next_layer();
      watchdog_.report(fmt::format("certifying, meal {}", meals + 1));
      std::vector<State> listing;
      search.explore(0, fruit, kUnbounded, &listing);
      return listing;
    };
    const Tour* tour = question_.tour ? &*question_.tour : nullptr;
    flaw_ = certificate_flaw(question_.arena, question_.claim, tour, *question_.subject.make(), certificate);
  }

  CheckResult conclude_proved() {
    if (options_.certify) with_search(Mode::plain, false, &Checker::certify);
    if (flaw_ && is_bot_) return give_up_on_bot();
    if (flaw_) throw std::logic_error("the certificate was rejected: " + *flaw_);
    result_.explored = explored_;
    result_.certified = options_.certify;
    result_.verdict = Verdict::proved;
    return result_;
  }

  CheckResult conclude_refuted() {
    std::optional<Trace> game = traced_ ? rebuild_game(question_, lead_in_, *traced_) : std::nullopt;
    flaw_ = game ? objection(question_, *game) : "its moves were not found again";
    if (flaw_ && is_bot_) return give_up_on_bot();
    if (flaw_) throw std::logic_error("the counterexample was rejected: " + *flaw_);
    result_.verdict = Verdict::refuted;
    result_.reason.clear();
    result_.counterexample = std::move(game);
    result_.luck_can_leave = traced_->fault == Fault::loop;
    return result_;
  }

  CheckResult give_up_on_bot() const {
    CheckResult result;
    result.explored = explored_;
    result.reason =
        "the bot gave two answers for one position, so it keeps state or rolls dice. Have it answer with "
        "every move it might make (such as `up left`), or use `ouro hunt`, which plays whole games";
    return result;
  }

  const Question& question_;
  const CheckOptions& options_;
  Watchdog watchdog_;
  int threads_;
  bool is_bot_;
  bool sweeps_ = true;

  std::atomic<std::uint64_t> explored_ = 0;
  std::vector<Sample> samples_;
  std::optional<Finding> worst_;  // of the first pass
  int worst_meals_ = 0;
  std::uint32_t horizon_ = kUnbounded;
  std::size_t glances_ = 0;        // taken so far
  std::optional<Finding> traced_;  // of the second
  std::vector<State> lead_in_;
  std::optional<std::string> flaw_;
  CheckResult result_;
};

}  // namespace
}  // namespace ouro::explore

ouro::CheckResult ouro::check(const Question& question, const CheckOptions& options) {
  return explore::Checker(question, options).run();
}
