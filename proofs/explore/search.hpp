// The layers of one pass, by any of the ways to explore a slice.
#pragma once

#include "ouro/explore/slice.hpp"

namespace ouro::explore {

class Search {
 public:
  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  // One slice of the current layer. Calls with different workers and fruit may run at once.
  virtual void explore(int worker, Cell fruit, std::uint32_t horizon, std::vector<State>* listing,
                       SliceResult& result) = 0;
  // Moves on to the snakes that have eaten. False when there are none.
  virtual bool next_layer() = 0;
  // If the way back is kept: the start, and the snake after each meal, up to this seed of the current layer.
  virtual std::vector<State> lead_in(std::uint32_t origin) const = 0;
};

// For any player, under any rules.
std::unique_ptr<Search> graph_search(const Task& task, int workers);

// For a tour player, several times faster. Null if the task is not of that kind. Creating it or exploring
// throws OffTour when the body leaves tour order or the head skips the fruit.
std::unique_ptr<Search> tour_order_search(const Task& task, int workers);
struct OffTour {};

}  // namespace ouro::explore
