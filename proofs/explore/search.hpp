// The layers of one pass, by any of the ways to explore a slice.
#pragma once

#include "ouro/explore/slice.hpp"
#include "ouro/runtime/bytes.hpp"

namespace ouro::explore {

// Each layer has the same number of parts, which are independent.
class Search {
 public:
  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  virtual std::size_t parts() const = 0;
  // Calls with different workers and parts may run at once. For a search that lists states, part i has the
  // fruit on the i-th open cell.
  virtual void explore(int worker, std::size_t part, std::uint32_t horizon, std::vector<State>* listing,
                       SliceResult& result) = 0;
  // Moves on to the snakes that have eaten. False when there are none.
  virtual bool next_layer() = 0;
  // The number of layers before the current one.
  virtual int meals() const = 0;
  // If the way back is kept: the start, and the snake after each meal, up to this seed of the current layer.
  virtual std::vector<State> lead_in(std::uint32_t origin) const = 0;

  // For another search of the same method, plan and parts. Saving may go on beside exploring.
  virtual void save_layers(bool with_way_back, ByteWriter& out) const = 0;
  virtual void load_layers(ByteReader& in) = 0;
  // The snakes that have eaten in a finished part.
  virtual void save_fed(std::size_t part, ByteWriter& out) const = 0;
  virtual void load_fed(std::size_t part, ByteReader& in) = 0;
};

// From the quickest to the most general.
enum class Method : std::uint8_t { tour_order, bundled, graph };

// The task turned out to need a more general method.
struct Unsuited {};

struct Staffing {
  int threads;  // of this process
  int parts;    // wanted, where the method has a choice
};

// For a tour player, while the body stays in tour order and the head skips no fruit.
std::unique_ptr<Search> tour_order_search(const Task& task, Staffing staffing);
// For a player in C++ that remembers nothing, while no loop is met.
std::unique_ptr<Search> bundled_search(const Task& task, Staffing staffing);
// For any player, under any rules.
std::unique_ptr<Search> graph_search(const Task& task, Staffing staffing);

// Throws Unsuited, as may `explore`.
inline std::unique_ptr<Search> make_search(Method method, const Task& task, Staffing staffing) {
  return std::array{tour_order_search, bundled_search, graph_search}[static_cast<int>(method)](task,
                                                                                               staffing);
}

}  // namespace ouro::explore
