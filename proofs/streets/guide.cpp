#include "ouro/streets/guide.hpp"

#include <numeric>

namespace ouro::streets {
namespace {

constexpr int kMostEstimates = 1 << 24;
// Were a step ever free, the estimates would circle on it.
constexpr float kLeastStep = 0.3F;

}  // namespace

Guide::Guide(const StreetMap& map, const Timetable& timetable)
    : map_(map),
      timetable_(timetable),
      unreached_(map.board().cells()),
      reach_(map),
      all_phases_{phases_of(map, false), phases_of(map, true)},
      surroundings_(map.board().area()),
      rank_(map.board().area(), unreached_) {
  const Board flat(map.board().width(), map.board().height(), false, map.board().walls());
  for (const Cell cell : flat.open_cells()) {
    auto& [cells, walls] = surroundings_[cell];
    cells = flat.neighbours(cell);
    walls = static_cast<int>(std::ranges::count(cells, kNoCell));
    std::ranges::replace(cells, kNoCell, Cell{static_cast<std::uint32_t>(flat.area())});
  }
  through_.fill(std::vector<float>(map.board().cells() + 1));
}

Guide::Phases Guide::phases_of(const StreetMap& map, bool anywhere) {
  constexpr std::uint8_t kUnset = 4;
  Phases phases{4, CellMap<std::uint8_t>(map.board().area(), kUnset)};
  std::vector<Cell> queue{map.board().open_cells().front()};
  phases.of[queue[0]] = 0;
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const int next = (phases.of[queue[i]] + 1) % 4;
    for (const Cell to : map.board().neighbours(queue[i])) {
      if (to == kNoCell || !(anywhere || map.is_street(queue[i], to))) continue;
      if (phases.of[to] == kUnset) phases.of[queue.emplace_back(to)] = static_cast<std::uint8_t>(next);
      phases.period = std::gcd(phases.period, phases.of[to] - next);
    }
  }
  return phases;
}

bool Guide::survey(Cell fruit, const Weights& weights) {
  phases_ = &all_phases_[weights.leaves_streets ? 1 : 0];
  first_phase_ = phases_->of[timetable_.trail().back()];
  const int fewest = fewest_moves(fruit, weights);
  horizon_ = fewest + phases_->period - 1 + static_cast<int>(weights.slack);
  while (reach_.time() < horizon_ && rows_.back() < kMostEstimates) advance();
  horizon_ = reach_.time();
  if (horizon_ < fewest || !reach_.has_reached(fruit)) return false;
  price_contacts(weights);
  list_ways(weights, fewest);
  work_back(fruit, weights);
  return true;
}

int Guide::fewest_moves(Cell fruit, const Weights& weights) {
  restart(weights.leaves_streets);
  while (!reach_.has_reached(fruit) && rows_.back() < kMostEstimates) advance();
  return std::max(reach_.time(),
                  weights.leaves_streets ? 0 : timetable_.due() - static_cast<int>(weights.grace));
}

void Guide::restart(bool anywhere) {
  for (Phase& phase : by_phase_) {
    for (const Cell cell : phase.cells) rank_[cell] = unreached_;
    phase.cells.clear();
    phase.priced_until = INT_MAX;
  }
  reach_.start(timetable_, anywhere);
  rows_.assign(2, 0);
}

void Guide::advance() {
  for (const Cell cell : reach_.tick()) {
    std::vector<Cell>& cells = by_phase_[phases_->of[cell] & (phases_->period - 1)].cells;
    rank_[cell] = static_cast<int>(cells.size());
    cells.push_back(cell);
  }
  rows_.push_back(rows_.back() + static_cast<int>(phase_at(reach_.time()).cells.size()) + 1);
}

void Guide::price_contacts(const Weights& weights) {
  const int length = timetable_.full_length();
  contact_.assign(horizon_ + length + 1, 0);
  const float half = 2 / static_cast<float>(length);
  const float rise = weights.young - weights.middle;
  const float fall = weights.middle - weights.old;
  const float middle = weights.middle;
  for (int left = 1; left <= length; ++left) {
    const float youth = static_cast<float>(left) * half - 1;
    contact_[horizon_ + left] = middle + youth * (youth > 0 ? rise : fall);
  }
  for (int walls = 0; walls <= 4; ++walls)
    bare_[walls] = weights.step - weights.wall * static_cast<float>(walls);
}

void Guide::list_ways(const Weights& weights, int fewest) {
  for (Phase& phase : by_phase_) {
    phase.steps.resize(phase.cells.size());
    phase.ways.resize(phase.cells.size() * (weights.leaves_streets ? 4 : 2));
    Way* way = phase.ways.data();
    for (const Cell cell : phase.cells) {
      if (weights.leaves_streets) {
        for (const Cell to : map_.board().neighbours(cell)) *way++ = any_way(cell, to, weights);
      } else {
        for (const int side : {0, 1}) *way++ = street_way(map_[cell], side, weights, fewest);
      }
    }
  }
}

inline Guide::Way Guide::any_way(Cell from, Cell to, const Weights& weights) const {
  return {to == kNoCell ? unreached_ : rank_[to], map_.is_street(from, to) ? 0 : weights.wrong_way};
}

// A route that has passed the partner walls nothing in, and the guide hopes for such a route.
inline Guide::Way Guide::street_way(const Junction& from, int side, const Weights& weights,
                                    int fewest) const {
  const bool walls_in = weights.minds_pockets && from.partner != kNoCell && !reach_.has_reached(from.partner);
  const int due = walls_in ? timetable_.pocket_until(from, side) - static_cast<int>(weights.grace) : 0;
  return {due > horizon_ ? unreached_ : rank_[from.to[side]],
          weights.stall * static_cast<float>(std::max(0, due - fewest))};
}

void Guide::work_back(Cell fruit, const Weights& weights) {
  onward_.resize(std::max<std::size_t>(onward_.size(), rows_.back()));
  // Contacts change slowly, so one pricing serves many moves.
  const int moves_per_pricing = std::max(16, horizon_ / 16);
  const Phase* const fruit_phase = &by_phase_[phases_->of[fruit] & (phases_->period - 1)];
  for (std::vector<float>& through : through_) std::ranges::fill(through, kBarred);
  for (int time = horizon_; time >= 1; --time) {
    Phase& phase = phase_at(time);
    const int count = rows_[time + 1] - rows_[time] - 1;
    if (time < phase.priced_until) {
      phase.priced_until = std::max(1, time - moves_per_pricing + 1);
      const int halfway = (time + phase.priced_until + 1) / 2;
      for (int i = 0; i < count; ++i)
        phase.steps[i] = std::max(step_price(phase.cells[i], halfway) - weights.optimism, kLeastStep);
    }
    const float* const later = through_[(time + 1) % 4].data();
    float* const through = through_[time % 4].data();
    float* const onward = &onward_[rows_[time]];
    const Way* const ways = phase.ways.data();
    const float* const steps = phase.steps.data();
    const auto relax = [&]<int kWays> {
      const auto by = [&](int way) { return later[ways[way].rank] + ways[way].toll; };
      for (int i = 0; i < count; ++i) {
        float best = by(kWays * i);
        for (int way = 1; way < kWays; ++way) best = std::min(best, by(kWays * i + way));
        onward[i] = best;
        through[i] = best + steps[i];
      }
    };
    weights.leaves_streets ? relax.operator()<4>() : relax.operator()<2>();
    if (const int rank = rank_[fruit]; &phase == fruit_phase && rank < count) {
      onward[rank] = 0;
      through[rank] = steps[rank];
    }
    onward[count] = kBarred;
    // The cells that are reached only later than this.
    if (time + 4 <= horizon_)
      std::fill(through + count, through + (rows_[time + 5] - rows_[time + 4]), kBarred);
  }
}

}  // namespace ouro::streets
