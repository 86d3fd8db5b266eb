#include "ouro/streets/beam_planner.hpp"

#include <algorithm>

#include "ouro/streets/window.hpp"

namespace ouro::streets {

BeamPlanner::BeamPlanner(const Board& board, Tuning tuning)
    : grid_(board),
      set_bytes_(set_bytes(grid_.sites())),
      border_(set_bytes_),
      flood_(grid_),
      guide_(grid_),
      tuning_(std::move(tuning)),
      child_at_(grid_.sites(), -1) {
  for (int site = 0; site < grid_.sites(); ++site) {
    if (grid_.moves(site, true).empty()) toggle(border_.data(), site);
  }
}

void BeamPlanner::offer(Body body, Cell fruit, const Judge& judge) {
  snake_.resize(body.size());
  std::ranges::transform(body, snake_.rbegin(), [&](Cell cell) { return grid_.site(cell); });
  fruit_ = grid_.site(fruit);
  weights_ = tuning_(grid_.cells(), static_cast<int>(body.size()));

  for (int attempt = 0; attempt < 3; ++attempt) {
    const int fewest = fewest_moves();
    if (fewest >= guide_.longest_horizon()) return;
    search(std::min(fewest + static_cast<int>(weights_.slack), guide_.longest_horizon()));
    while (!arrivals_.empty()) {
      const auto best = std::ranges::min_element(arrivals_, {}, &Arrival::total);
      if (judge(route_to(best->end))) return;
      arrivals_.erase(best);
    }
    // Look further, and more along the streets, where a route is seldom refused.
    weights_.wrong_way += static_cast<float>(3 * attempt);
    weights_.slack = 2 * weights_.slack + 8;
    weights_.beam = 2 * weights_.beam + 8;
    weights_.margin = 2 * weights_.margin + 4;
  }
}

int BeamPlanner::fewest_moves() {
  const int most = std::min(grid_.cells(), guide_.longest_horizon());
  flood_.start(snake_, weights_.leaves_streets);
  while (!flood_.is_at(fruit_) && flood_.time() < most) flood_.tick();
  return flood_.time();
}

void BeamPlanner::search(int horizon) {
  guide_.survey(snake_, fruit_, horizon, weights_);
  auto lasting = std::span(snake_).subspan(
      static_cast<std::size_t>(weights_.fading * static_cast<float>(snake_.size())));
  lasting_ = border_;
  for (const int site : lasting) toggle(lasting_.data(), site);
  nodes_.assign(1, {snake_.back(), -1, 0, 0, Direction::up});
  layer_ = 0;
  trails_.resize(std::max<std::size_t>(trails_.size(), set_bytes_));
  std::fill_n(trails_.begin(), set_bytes_, 0);
  arrivals_.clear();
  bound_ = best_ = kBarred / 2;
  for (int time = 1; time <= horizon && layer_ < std::ssize(nodes_); ++time) {
    if (!lasting.empty()) {
      toggle(lasting_.data(), lasting.front());
      lasting = lasting.subspan(1);
    }
    expand(time);
    merge();
    keep_best();
  }
}

// Lists the steps that are within the bound. Which are is hard to predict, so it does not branch on that.
void BeamPlanner::expand(int time) {
  const int end = static_cast<int>(nodes_.size());
  children_.resize(std::max(children_.size(), 4UL * (end - layer_)));
  const Weights weights = weights_;
  const int stride = grid_.stride();
  const float bound = bound_;
  const float turn = time > 1 ? weights.turn : 0;
  float least = bound;
  std::size_t count = 0;
  for (int index = layer_; index < end; ++index) {
    const Node node = nodes_[index];
    const std::uint8_t* const entered = trail(index);
    for (const Direction move : grid_.moves(node.site, weights.leaves_streets)) {
      const int site = node.site + grid_.offset(move);
      const unsigned own = window(entered, site, stride);
      const unsigned shut = own | window(lasting_.data(), site, stride);
      const float price =
          node.price + guide_.step_price(site, time) - weights.trail * (kWindowFacts[own].sides - 1) +
          weights.split * kWindowFacts[shut].splits + turn * static_cast<float>(move != node.move) +
          weights.wrong_way * static_cast<float>(!grid_.is_street(node.site, move));
      const float estimate =
          price + guide_.onward(site, time) + kBarred * static_cast<float>(own & kWindowCentre);
      children_[count] = {site, index, price, estimate, move};
      count += static_cast<std::size_t>(estimate <= bound);
      least = std::min(least, estimate + (site == fruit_ ? kBarred : weights.beam));
    }
  }
  child_count_ = count;
  cutoff_ = least;
}

void BeamPlanner::merge() {
  for (std::size_t i = 0; i < child_count_; ++i) {
    const Node& child = children_[i];
    if (child.site == fruit_) {
      if (child.estimate <= cutoff_) arrive(child);
      continue;
    }
    int& rival = child_at_[child.site];
    const float rival_price = children_[rival < 0 ? i : rival].price;
    rival = child.price <= rival_price ? static_cast<int>(i) : rival;
  }
}

void BeamPlanner::arrive(const Node& end) {
  const float snake = snake_price(end, best_ - end.price);
  arrivals_.push_back({end, end.price + snake});
  if (end.price + snake >= best_) return;
  best_ = end.price + snake;
  bound_ = end.price + weights_.margin + weights_.patience * snake;
}

void BeamPlanner::keep_best() {
  const float cutoff = std::min(cutoff_, bound_);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < child_count_; ++i) {
    const Node child = children_[i];
    int& cheapest = child_at_[child.site];
    const bool is_cheapest = cheapest == static_cast<int>(i);
    cheapest = is_cheapest ? -1 : cheapest;
    children_[kept] = child;
    kept += static_cast<std::size_t>(is_cheapest) & static_cast<std::size_t>(child.estimate <= cutoff);
  }
  next_trails_.resize(std::max(next_trails_.size(), kept * set_bytes_));
  std::uint8_t* entered = next_trails_.data();
  for (const Node& child : std::span(children_).first(kept)) {
    std::copy_n(trail(child.parent), set_bytes_, entered);
    toggle(entered, child.site);
    entered += set_bytes_;
  }
  trails_.swap(next_trails_);
  layer_ = static_cast<int>(nodes_.size());
  nodes_.insert(nodes_.end(), children_.begin(), children_.begin() + static_cast<std::ptrdiff_t>(kept));
}

// Gives up once the price is past `limit`.
float BeamPlanner::snake_price(const Node& end, float limit) {
  if (limit < 0) return 0;
  grown_ = snake_;
  for (const Node* node = &end; node->parent >= 0; node = &nodes_[node->parent]) grown_.push_back(node->site);
  std::reverse(grown_.begin() + std::ssize(snake_), grown_.end());
  const int freed = static_cast<int>(weights_.freed * static_cast<float>(snake_.size()));
  flood_.start(std::span(grown_).last(snake_.size() + 1), weights_.next_leaves_streets, freed);
  const float share = 1 / static_cast<float>(std::max(1, flood_.unreached()));
  float price = 0;
  while (flood_.unreached() > 0 && price <= limit && flood_.time() < grid_.cells()) {
    const float each = weights_.mean + weights_.square * static_cast<float>(2 * flood_.time() + 1);
    price += each * share * static_cast<float>(flood_.unreached());
    flood_.tick();
  }
  return price;
}

const Route& BeamPlanner::route_to(const Node& end) {
  route_.clear();
  for (const Node* node = &end; node->parent >= 0; node = &nodes_[node->parent]) route_.push_back(node->move);
  std::ranges::reverse(route_);
  return route_;
}

}  // namespace ouro::streets
