#include "ouro/streets/beam_planner.hpp"

#include <algorithm>

namespace ouro::streets {
namespace {

constexpr int kAttempts = 6;
// On a larger board a pocket stays shut so long that it is worth avoiding under any rules.
constexpr int kMostCellsWithPockets = 36 * 36;

}  // namespace

BeamPlanner::BeamPlanner(const StreetMap& map, Tuning tuning)
    : map_(map),
      tuning_(std::move(tuning)),
      timetable_(map),
      guide_(map, timetable_),
      sites_(map.board()),
      wavefront_(map, sites_),
      trails_(map, sites_),
      child_at_(map.board().area(), -1) {}

void BeamPlanner::offer(const Game& game, const Judge& judge) {
  timetable_.load(game);
  fruit_ = game.fruit();
  const int cells = map_.board().cells();
  const bool minds_pockets = timetable_.minds_pockets() || cells > kMostCellsWithPockets;
  weights_ = tuning_({cells, std::min(timetable_.full_length(), cells - 1), minds_pockets});
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    weights_.minds_pockets = minds_pockets && !weights_.leaves_streets;
    if (!guide_.survey(fruit_, weights_)) return;
    search(game);
    const bool refused = !arrivals_.empty();
    while (!arrivals_.empty()) {
      const auto best = std::ranges::min_element(arrivals_, {}, &Arrival::total);
      if (judge(route_to(best->end))) return;
      arrivals_.erase(best);
    }
    // Look further, and more along the streets, where a route is seldom refused.
    weights_.wrong_way += static_cast<float>(3 * attempt);
    weights_.leaves_streets = weights_.leaves_streets && attempt < 2;
    if (refused) weights_.grace = 0;
    // A route that has to wait for a pocket waits for much of the snake to pass.
    weights_.slack = std::max(2 * weights_.slack + 8, 0.45F * static_cast<float>(game.length()));
    weights_.beam = 2 * weights_.beam + 8;
    if (links_.size() > 1) weights_.width *= attempt < 2 ? 1.5F : 2.5F;
    weights_.margin = 2 * weights_.margin + 4;
  }
}

void BeamPlanner::search(const Game& game) {
  const int due = weights_.leaves_streets ? 0 : timetable_.due();
  links_.assign(1, {game.head(), -1, Direction::up});
  tips_.assign(1, {links_[0], trails_.reset(), due, 0, 0});
  // The walls, and the old body that is not yet fading.
  int lasting = static_cast<int>((1 - weights_.fading) * static_cast<float>(game.length()));
  lasting = std::clamp(lasting + 1, 0, game.length());
  for (int i = 0; i < lasting; ++i) trails_.toggle(Trails::kScratch, game.segment(i));
  arrivals_.clear();
  beam_ = weights_.beam;
  bound_ = best_ = kBarred / 2;
  for (int time = 1; time <= guide_.horizon() && !tips_.empty(); ++time) {
    if (lasting > 0 && time > game.pending()) trails_.toggle(Trails::kScratch, game.segment(--lasting));
    expand(time, time == 1 ? game.legal_moves() : Choices());
    merge();
    keep_best();
  }
}

// Calls step(move, cell, toll, due) for each way on from a tip, on move `time`.
template <class Visit>
[[gnu::always_inline]] inline void BeamPlanner::for_each_step(const Tip& tip, int time,
                                                              const Visit& step) const {
  const Cell from = tip.link.cell;
  if (weights_.leaves_streets) {
    for (const Direction move : kDirections) {
      const Cell to = map_.board().neighbour(from, move);
      if (to != kNoCell) step(move, to, map_.is_street(from, to) ? 0 : weights_.wrong_way, 0);
    }
    return;
  }
  const Junction& junction = map_[from];
  const bool may_wall_in =
      weights_.minds_pockets && junction.partner != kNoCell && !trails_.has(tip.trail, junction.partner);
  for (int side = junction.to[0] == junction.to[1] ? 1 : 0; side < 2; ++side) {
    const Cell to = junction.to[side];
    int due = tip.due;
    if (may_wall_in) {
      // A pocket of the route's own making lasts about as long as the snake is.
      const bool own = trails_.has_block(tip.trail, map_[to].block[1 - side]);
      due =
          std::max(due, own ? timetable_.full_length() + time - 1 : timetable_.pocket_until(junction, side));
    }
    step(junction.move[side], to, 0, due);
  }
}

// Lists the steps that are within the bound. Which are is hard to predict, so it does not branch on that.
void BeamPlanner::expand(int time, Choices first_moves) {
  children_.resize(std::max(children_.size(), 4 * tips_.size()));
  const Weights weights = weights_;
  const float bound = bound_;
  const float beam = beam_;
  const float turn = time > 1 ? weights.turn : 0;
  // A pocket that opens by move `settled` is no bar to eating now.
  const int settled = time - timetable_.meal_lag() + static_cast<int>(weights.grace);
  const int latest = settled + guide_.horizon() - time;
  float least = bound;
  std::size_t count = 0;
  int parent = static_cast<int>(links_.size() - tips_.size());
  for (const Tip& tip : tips_) {
    const auto step = [&](Direction move, Cell to, float toll, int due) __attribute__((always_inline)) {
      const unsigned own = trails_.window(tip.trail, to);
      const unsigned shut = own | trails_.window(Trails::kScratch, to);
      const float price =
          tip.price + guide_.step_price(to, time) - weights.trail * (kWindowFacts[own].sides - 1) +
          weights.split * kWindowFacts[shut].splits + turn * static_cast<float>(move != tip.link.move) + toll;
      const float onward =
          std::max(guide_.onward(to, time), weights.stall * static_cast<float>(due - settled));
      const bool barred = (own & kWindowCentre) != 0 || due > (to == fruit_ ? settled : latest) ||
                          (time == 1 && !first_moves.contains(move));
      const float estimate = price + onward + (barred ? kBarred : 0);
      children_[count] = {{to, parent, move}, tip.trail, due, price, estimate};
      count += static_cast<std::size_t>(estimate <= bound);
      least = std::min(least, estimate + (to == fruit_ ? kBarred : beam));
    };
    for_each_step(tip, time, step);
    ++parent;
  }
  child_count_ = count;
  cutoff_ = least;
}

void BeamPlanner::merge() {
  for (std::size_t i = 0; i < child_count_; ++i) {
    const Tip& child = children_[i];
    if (child.link.cell == fruit_) {
      if (child.estimate <= cutoff_) arrive(child);
      continue;
    }
    int& rival = child_at_[child.link.cell];
    rival = child.estimate <= children_[rival < 0 ? i : rival].estimate ? static_cast<int>(i) : rival;
  }
}

void BeamPlanner::arrive(const Tip& end) {
  const float snake = snake_price(end.link, best_ - end.price);
  arrivals_.push_back({end.link, end.price + snake});
  if (end.price + snake >= best_) return;
  best_ = end.price + snake;
  bound_ = end.price + weights_.margin + weights_.patience * snake;
}

void BeamPlanner::keep_best() {
  const float cutoff = std::min(cutoff_, bound_);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < child_count_; ++i) {
    const Tip child = children_[i];
    int& best = child_at_[child.link.cell];
    const bool is_best = best == static_cast<int>(i);
    best = is_best ? -1 : best;
    children_[kept] = child;
    kept += static_cast<std::size_t>(is_best) & static_cast<std::size_t>(child.estimate <= cutoff);
  }
  // Steering the beam towards the width wanted is much cheaper than sorting the routes.
  const float room = 2 * weights_.width / (weights_.width + static_cast<float>(kept));
  beam_ = std::min(weights_.beam, beam_ * (0.5F + 0.5F * room));
  // The children are in their parents' order. The last of each takes over its trail, and the others copy it.
  std::size_t next = 0;
  for (const Tip& parent : tips_) {
    const auto is_child = [&](std::size_t i) { return i < kept && children_[i].trail == parent.trail; };
    if (!is_child(next)) trails_.release(parent.trail);
    for (; is_child(next); ++next) {
      Tip& child = children_[next];
      if (is_child(next + 1)) child.trail = trails_.copy(parent.trail);
      trails_.toggle(child.trail, child.link.cell);
      if (weights_.minds_pockets) trails_.add_blocks(child.trail, child.link.cell);
      links_.push_back(child.link);
    }
  }
  tips_.assign(children_.begin(), children_.begin() + static_cast<std::ptrdiff_t>(kept));
}

// Gives up once the price is past `limit`.
float BeamPlanner::snake_price(const Link& end, float limit) {
  if (limit < 0) return 0;
  grown_.assign(timetable_.trail().begin(), timetable_.trail().end());
  for (const Link* link = &end; link->parent >= 0; link = &links_[link->parent]) grown_.push_back(link->cell);
  std::reverse(grown_.begin() + std::ssize(timetable_.trail()), grown_.end());
  const int full_length = timetable_.full_length() + timetable_.worth();
  const int length =
      std::min(static_cast<int>(grown_.size()), timetable_.full_length() + timetable_.meal_lag());
  wavefront_.start(std::span(grown_).last(length), full_length - length + timetable_.linger(),
                   weights_.next_leaves_streets);
  const float share = 1 / static_cast<float>(std::max(1, wavefront_.unreached()));
  float price = 0;
  while (wavefront_.unreached() > 0 && price <= limit && wavefront_.time() < map_.board().cells()) {
    const float each = weights_.mean + weights_.square * static_cast<float>(2 * wavefront_.time() + 1);
    price += each * share * static_cast<float>(wavefront_.unreached());
    wavefront_.tick();
  }
  return price;
}

const Route& BeamPlanner::route_to(const Link& end) {
  route_.clear();
  for (const Link* link = &end; link->parent >= 0; link = &links_[link->parent]) route_.push_back(link->move);
  std::ranges::reverse(route_);
  return route_;
}

}  // namespace ouro::streets
