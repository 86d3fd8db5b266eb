#include "ouro/explore/explorer.hpp"

#include <fmt/format.h>

#include "ouro/common/wording.hpp"
#include "ouro/explore/bot_line.hpp"
#include "ouro/explore/bot_trial.hpp"
#include "ouro/explore/sharing.hpp"
#include "ouro/spec/rule_fields.hpp"

namespace ouro::explore {
namespace {

// What a pass's record in a checkpoint begins with. Unless the pass has ended, the layers follow.
struct Header {
  Method method;
  int parts;
  bool has_ended = false;
};

std::string record_name(const Task& task) {
  const std::string what =
      fmt::format("{} {} {} {} {} {} {} {} {}", as_options(task.question.arena.rules),
                  fmt::underlying(task.mode), task.seeks_loops, task.keeps_way_back, task.uses_symmetry,
                  task.counting.hunger, task.counting.moves, fmt::underlying(task.limit), task.horizon);
  return fmt::format("pass-{:016x}", checksum(what));
}

class PassRunner {
 public:
  PassRunner(const Task& task, const CheckOptions& options, Header header, Pass& pass,
             std::uint64_t most_states)
      : task_(task),
        options_(options),
        header_(header),
        pass_(pass),
        most_states_(most_states),
        search_(make_search(header.method, task, {options.limits.thread_count(), header.parts})),
        work_(std::in_place, *search_, task.question) {}

  void resume(ByteReader& in) {
    in(pass_);
    search_->load_layers(in);
    work_->load(in);
    if (task_.question.subject.remote && !answers_alike(task_.question, pass_.samples, task_.watchdog))
      options_.checkpoint->refuse("was made with a bot that gave other answers");
    positions_at_start_ = pass_.total.positions;
  }

  void run(const Explorer::GoOn& go_on) {
    while (!header_.has_ended) {
      explore_layer();
      // A plain search leaves the slice of a breach unfinished.
      const bool is_cut_short = task_.mode == Mode::plain && pass_.found(Fault::breach);
      pass_.finished = !is_cut_short && !search_->next_layer();
      work_.emplace(*search_, task_.question);
      header_.has_ended = is_cut_short || pass_.finished || !go_on(pass_);
      if (!header_.has_ended) watch_for_endless_memory();
    }
    // Only after long work, since other passes may follow.
    if (has_saved_ || positions_at_start_ > 0) save();
  }

 private:
  void explore_layer() {
    // Layer order is not move order, so after a breach it goes on, through only the states that come sooner.
    const std::uint32_t horizon = task_.mode == Mode::shortest && pass_.found(Fault::breach)
                                      ? pass_.finding->history.depth
                                      : task_.horizon;
    Tally so_far = pass_.total;
    std::size_t done = 0;
    const auto explore = [&](std::span<const std::size_t> parts) {
      work_->explore(parts, horizon, options_.limits.thread_count(), [&](const Tally& part) {
        so_far.add(part);
        if (so_far.states > most_states_) throw Stopped("there are too many positions");
        if (options_.checkpoint != nullptr && options_.checkpoint->is_due()) save();
        report(++done, parts.size(), so_far.positions);
      });
    };
    try {
      if (options_.sharing == nullptr) {
        explore(work_->unfinished());
      } else {
        share_layer(
            *options_.sharing,
            {serial_, task_, header_.method, header_.parts, horizon, task_.watchdog.remaining().seconds},
            task_.question.arena.rules, *search_, *work_, explore);
      }
    } catch (const Unsuited&) {
      throw;
    } catch (...) {
      if (options_.checkpoint != nullptr) save();
      std::move(*work_).add_to(pass_);
      throw;
    }
    std::move(*work_).add_to(pass_);
  }

  void report(std::size_t done, std::size_t parts, std::uint64_t positions) const {
    if (!task_.watchdog.limits().progress) return;
    const double rate =
        static_cast<double>(positions - positions_at_start_) / (task_.watchdog.elapsed_seconds() - began_);
    task_.watchdog.report(fmt::format("meal {} is {}% done; {} positions, {} a second", search_->meals() + 1,
                                      100 * done / parts, grouped(positions),
                                      grouped(static_cast<std::uint64_t>(rate))));
  }

  // Nearly every answer has had a memory of its own, and few have had a new position.
  void watch_for_endless_memory() const {
    const Tally& total = pass_.total;
    if (!task_.counting && task_.memories.size() > std::max<std::uint64_t>(200'000, total.states / 2) &&
        total.states > 20 * total.positions)
      stop_for_endless_memory(task_);
  }

  void save() {
    has_saved_ = true;
    options_.checkpoint->save(record_name(task_), [&] {
      ByteWriter out;
      out(header_, pass_);
      if (!header_.has_ended) search_->save_layers(true, out);
      if (!header_.has_ended) work_->save(false, out);
      if (header_.has_ended && task_.question.subject.remote)
        out(task_.question.subject.remote->disclosure->notes());
      return std::move(out.bytes);
    });
  }

  static inline std::atomic<std::uint64_t> passes_begun = 0;

  const Task& task_;
  const CheckOptions& options_;
  Header header_;
  Pass& pass_;
  std::uint64_t most_states_;
  std::unique_ptr<Search> search_;
  std::optional<LayerWork> work_;
  std::uint64_t serial_ = ++passes_begun;
  double began_ = task_.watchdog.elapsed_seconds();
  std::uint64_t positions_at_start_ = 0;
  bool has_saved_ = false;
};

Method next_of(Method method) {
  require(method != Method::graph, "the general search suits every task");
  return static_cast<Method>(fmt::underlying(method) + 1);
}

}  // namespace

void Explorer::run(Pass& pass, const Watchdog& watchdog, const GoOn& go_on, std::uint64_t most_states) {
  require(!pass.plan.uses_symmetry || (!pass.plan.keeps_way_back && !pass.plan.counting),
          "images have no past");
  const Task task{pass.plan, question_, watchdog, memories_};
  Header header{method_, options_.limits.thread_count() *
                             (options_.sharing != nullptr ? options_.sharing->crew.size() : 1)};
  std::optional<std::string> saved =
      options_.checkpoint != nullptr ? options_.checkpoint->load(record_name(task)) : std::nullopt;
  ByteReader in(saved ? std::string_view(*saved) : "");
  if (saved) in(header);
  if (header.has_ended) {
    in(pass);
    if (question_.subject.remote) question_.subject.remote->disclosure->add(in.get<Disclosure::Notes>());
    return;
  }
  while (true) {
    bool has_begun = false;
    try {
      PassRunner runner(task, options_, header, pass, most_states);
      has_begun = true;
      if (saved) runner.resume(in);
      saved.reset();
      return runner.run(go_on);
    } catch (const Unsuited&) {
      header.method = next_of(header.method);
      if (has_begun) method_ = std::max(method_, header.method);  // otherwise it may suit another plan
      pass = {pass.plan};
    }
  }
}

std::optional<std::string> Explorer::certify(Counting counting, const Watchdog& watchdog) {
  const Task task{{.counting = counting, .lists_states = true}, question_, watchdog, memories_};
  const std::span<const Cell> fruits = question_.arena.board.open_cells();
  for (Method method = method_;; method = next_of(method)) {
    try {
      const std::unique_ptr<Search> search = make_search(method, task, {1, 1});
      const Certificate certificate = [&](int meals, Cell fruit) {
        while (search->meals() < meals) search->next_layer();
        watchdog.report(fmt::format("certifying, meal {}", meals + 1));
        std::vector<State> listing;
        SliceResult unused;
        search->explore(0, std::ranges::lower_bound(fruits, fruit) - fruits.begin(), kUnbounded, &listing,
                        unused);
        return listing;
      };
      return certificate_flaw(question_.arena, question_.claim, question_.tour ? &*question_.tour : nullptr,
                              *question_.subject.start(&watchdog), certificate);
    } catch (const Unsuited&) {
      continue;
    }
  }
}

}  // namespace ouro::explore
