// Every cell on which the head could be at each move, if it never met its own new trail.
#pragma once

#include "ouro/streets/sites.hpp"
#include "ouro/streets/street_map.hpp"

namespace ouro::streets {

// Each tick moves a whole bit set of possible heads one step, and frees one cell at the tail.
class Wavefront {
 public:
  // The sites must outlive it.
  Wavefront(const StreetMap& map, const Sites& sites);

  // `snake` is tail first, and must outlive the ticks. Its tail's cell may be entered after `delay` of them.
  void start(std::span<const Cell> snake, int delay, bool anywhere);
  void tick();

  int time() const { return time_; }
  // How many of the cells that were free at the start have not been reached yet.
  int unreached() const { return unreached_; }

 private:
  using Set = std::vector<std::uint64_t>;
  struct Moves {
    std::array<Set, 4> entries;                    // the sites that each move may enter
    std::vector<std::array<unsigned, 2>> wrapped;  // from one site to another
  };

  const Sites& sites_;
  int cells_;
  int words_;
  int margin_;  // empty words at both ends of the heads, for shifts to read
  Set board_;
  std::array<Moves, 2> all_moves_;  // along the streets, and anywhere

  const Moves* moves_ = nullptr;
  std::span<const Cell> snake_;
  int delay_ = 0;
  Set heads_;
  Set next_;
  Set open_;
  Set goals_;
  int time_ = 0;
  int unreached_ = 0;
};

}  // namespace ouro::streets
