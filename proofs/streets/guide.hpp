// The planner's view of the old body as it recedes: what a step costs, and what the rest of a route may.
#pragma once

#include <climits>

#include "ouro/streets/reach.hpp"
#include "ouro/streets/weights.hpp"

namespace ouro::streets {

inline constexpr float kBarred = 1e9F;

// Works backwards from the fruit, over only the cells on which the head could be at each move.
class Guide {
 public:
  // The timetable must outlive it.
  Guide(const StreetMap& map, const Timetable& timetable);

  // For routes of up to weights.slack more moves than the fewest. False if the fruit is so far that the
  // estimates would take more than 64 MiB.
  bool survey(Cell fruit, const Weights& weights);
  int horizon() const { return horizon_; }

  // The price of entering a cell on move `time`, apart from turns and the route's own trail.
  float step_price(Cell cell, int time) const {
    const Surroundings& around = surroundings_[cell];
    const float* const contact = &contact_[horizon_ - std::max(0, time - timetable_.pending())];
    const auto touch = [&](int i) { return contact[timetable_.place(around.cells[i])]; };
    return (bare_[around.walls] - (touch(0) + touch(1))) - (touch(2) + touch(3));
  }
  // An estimate of the price from there on, or at least kBarred if the cell is taken or too far.
  float onward(Cell cell, int time) const {
    return onward_[std::min(rows_[time] + rank_[cell], rows_[time + 1] - 1)];
  }

 private:
  // Not across a wrapped edge. In place of a wall is the cell one past the last square.
  struct Surroundings {
    std::array<Cell, 4> cells;
    int walls = 0;
  };
  // Every loop of streets has a multiple of `period` moves, so the head is on the cells of each phase in
  // turn.
  struct Phases {
    int period = 4;
    CellMap<std::uint8_t> of;
  };
  struct Way {
    int rank;
    float toll;
  };
  // The cells of one phase, by rank.
  struct Phase {
    std::vector<Cell> cells;
    std::vector<Way> ways;  // two or four each
    std::vector<float> steps;
    int priced_until = 0;  // going back in time
  };

  static Phases phases_of(const StreetMap& map, bool anywhere);
  Phase& phase_at(int time) { return by_phase_[(first_phase_ + time) & (phases_->period - 1)]; }
  int fewest_moves(Cell fruit, const Weights& weights);
  void restart(bool anywhere);
  void advance();
  void price_contacts(const Weights& weights);
  void list_ways(const Weights& weights, int fewest);
  Way any_way(Cell from, Cell to, const Weights& weights) const;
  Way street_way(const Junction& from, int side, const Weights& weights, int fewest) const;
  void work_back(Cell fruit, const Weights& weights);

  const StreetMap& map_;
  const Timetable& timetable_;
  int unreached_;  // a rank past all others
  Reach reach_;
  std::array<Phases, 2> all_phases_;  // along the streets, and anywhere
  CellMap<Surroundings> surroundings_;

  const Phases* phases_ = nullptr;
  int first_phase_ = 0;
  int horizon_ = 0;
  CellMap<int> rank_;            // in its phase, by when it is first reached
  std::array<float, 5> bare_{};  // the price of a step, by the walls beside it
  std::array<Phase, 4> by_phase_;
  std::vector<float> contact_;  // by moves left in the body, plus the horizon
  std::vector<int> rows_;       // where the estimates for each move begin. Each row ends with kBarred
  std::vector<float> onward_;
  std::array<std::vector<float>, 4> through_;  // the price of entering a cell and going on, for four moves
};

}  // namespace ouro::streets
