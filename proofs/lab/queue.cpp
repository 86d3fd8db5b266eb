#include "ouro/lab/queue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace ouro::lab {

std::shared_ptr<Queue::Ticket> Queue::join() {
  std::random_device chance;
  std::string token = fmt::format("{:08x}{:08x}{:08x}{:08x}", chance(), chance(), chance(), chance());
  std::unique_lock lock(mutex_);
  if (tickets_.size() == most_running_ + most_waiting_) return nullptr;
  const auto place = tickets_.emplace(tickets_.end());
  place->token = std::move(token);
  lock.unlock();
  return {&*place, [this, place](Ticket* /*ticket*/) {
            const std::scoped_lock leaving(mutex_);
            tickets_.erase(place);
            moved_up_.notify_all();
          }};
}

std::size_t Queue::await_turn(const Ticket& ticket, std::chrono::milliseconds patience) {
  const auto place = [&]() -> std::size_t {
    const auto ahead = static_cast<std::size_t>(
        std::distance(tickets_.begin(), std::ranges::find(tickets_, ticket.token, &Ticket::token)));
    return ahead < most_running_ ? 0 : ahead - most_running_ + 1;
  };
  std::unique_lock lock(mutex_);
  moved_up_.wait_for(lock, patience, [&] { return place() == 0; });
  return place();
}

bool Queue::ask_to_stop(const std::string& token) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(tickets_, token, &Ticket::token);
  if (found != tickets_.end()) found->stop_asked = true;
  return found != tickets_.end();
}

std::size_t Queue::running() const {
  const std::scoped_lock lock(mutex_);
  return std::min(tickets_.size(), most_running_);
}

}  // namespace ouro::lab
