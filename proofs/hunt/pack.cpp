#include "ouro/hunt/pack.hpp"

#include <algorithm>
#include <utility>

#include "ouro/runtime/parallel.hpp"

namespace ouro::hunting {
namespace {

constexpr std::size_t kHounds = 8;
constexpr std::size_t kLanes = 4 * kHounds;
// Short rounds let the archive pass a long game on from lane to lane.
constexpr int kRequestsInRound = 128;

// The first hound plays many short games, and the last one long game.
std::uint64_t game_length(std::size_t hound, std::uint64_t quota) {
  return std::max<std::uint64_t>(quota >> (kHounds - 1 - hound) * 2, 16 + 8 * hound);
}

}  // namespace

Pack::Pack(const Question& question, const Watchdog& watchdog, std::uint64_t seed)
    : question_(question),
      watchdog_(watchdog),
      starts_(question.arena),
      tables_(watchdog.limits().thread_count()) {
  retrain(seed, 0);
}

void Pack::retrain(std::uint64_t seed, std::uint64_t first_stream) {
  archive_ = {};
  lanes_.clear();
  hounds_.clear();
  for (std::size_t i = 0; i < (question_.subject.remote ? kLanes : kHounds); ++i)
    hounds_.emplace_back(question_.arena.board, Dice(seed, first_stream + i));
}

void Pack::play_round(std::uint64_t quota, std::uint64_t ceiling) {
  const Ground ground{question_, starts_, archive_, ceiling,
                      question_.subject.memory() != MemoryKind::hidden};
  if (question_.subject.remote && ground.can_resume) return play_in_flight(ground, quota);
  land();
  play_in_turn(ground, quota);
}

void Pack::play_in_turn(const Ground& ground, std::uint64_t quota) {
  std::atomic<std::size_t> first_catch = kHounds;
  for_each_index(static_cast<int>(tables_.size()), kHounds, [&](int worker, std::size_t index) {
    Hound& hound = hounds_[index];
    for (std::uint64_t spent = 0; spent < quota && index < first_catch && !hound.caught;) {
      watchdog_.poll();  // a game may end before its first move
      auto& [match, seat] = table(worker);
      if (isolates_) seat.emplace(question_.subject, watchdog_);
      // A process is slow to start, so it gets a long game.
      spent += hound.play(ground, match, *seat, isolates_ ? quota : game_length(index, quota));
    }
    // A race here can only let a later hound run on; `collect` takes the first catch.
    if (hound.caught) first_catch = std::min<std::size_t>(first_catch, index);
  });
}

void Pack::play_in_flight(const Ground& ground, std::uint64_t quota) {
  while (lanes_.size() < kLanes)
    lanes_.emplace_back(question_, hounds_[lanes_.size()], lanes_.size() == kLanes - 1);
  const std::size_t flights = std::min(tables_.size(), kHounds);
  for_each_index(static_cast<int>(flights), flights, [&](int worker, std::size_t flight) {
    std::vector<std::pair<Lane*, std::uint64_t>> lanes;
    for (std::size_t i = flight; i < kLanes; i += flights)
      lanes.emplace_back(&lanes_[i], game_length(i * kHounds / kLanes, quota));
    fly(ground, lanes, table(worker).seat->remote(), kRequestsInRound);
  });
}

std::optional<Catch> Pack::collect(Effort& total) {
  std::optional<Catch> first;
  for (Hound& hound : hounds_) {
    archive_.take_from(hound.discoveries);
    const Effort effort = std::exchange(hound.effort, {});
    total = {total.games + effort.games, total.moves + effort.moves, total.finished + effort.finished,
             std::max(total.longest_snake, effort.longest_snake)};
    if (!first) first = std::move(hound.caught);
    hound.caught.reset();
  }
  return first;
}

void Pack::land() {
  for (Lane& lane : lanes_) lane.land();
}

bool Pack::saw_repeat() const {
  return std::ranges::any_of(tables_, [](const auto& table) { return table && table->match.saw_repeat(); });
}

Pack::Table& Pack::table(int worker) {
  if (!tables_[worker]) tables_[worker] = std::make_unique<Table>(Table{Match(question_)});
  if (!tables_[worker]->seat) tables_[worker]->seat.emplace(question_.subject, watchdog_);
  return *tables_[worker];
}

}  // namespace ouro::hunting
