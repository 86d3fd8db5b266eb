// The built-in planner: a beam search for a route that is short and leaves a tidy snake.
#pragma once

#include "ouro/streets/guide.hpp"
#include "ouro/streets/planner.hpp"
#include "ouro/streets/trails.hpp"
#include "ouro/streets/wavefront.hpp"

namespace ouro::streets {

// Goes forward a move at a time, and keeps the most promising route to each cell. No route crosses itself.
class BeamPlanner final : public Planner {
 public:
  using Tuning = std::function<Weights(const Stage&)>;
  explicit BeamPlanner(const StreetMap& map, Tuning tuning = fitted_weights);

  void offer(const Game& game, const Judge& judge) override;

 private:
  struct Link {
    Cell cell;
    int parent;  // in links_, or -1 for the head
    Direction move;
  };
  // The end of a route that is still being extended.
  struct Tip {
    Link link;
    int trail;  // in trails_
    int due;    // the fruit must not be eaten before this move
    float price;
    float estimate;  // of the whole route to the fruit
  };
  struct Arrival {
    Link end;
    float total;  // with the price of the snake it leaves
  };

  void search(const Game& game);
  template <class Visit>
  void for_each_step(const Tip& tip, int time, const Visit& step) const;
  void expand(int time, Choices first_moves);
  void merge();
  void arrive(const Tip& end);
  void keep_best();
  float snake_price(const Link& end, float limit);
  const Route& route_to(const Link& end);

  const StreetMap& map_;
  Tuning tuning_;
  Timetable timetable_;
  Guide guide_;
  Sites sites_;
  Wavefront wavefront_;
  Trails trails_;

  Weights weights_{};
  Cell fruit_;
  std::vector<Link> links_;  // the last of them are the tips'
  std::vector<Tip> tips_;
  std::vector<Tip> children_;
  std::size_t child_count_ = 0;
  CellMap<int> child_at_;  // the best at each cell, or -1
  float beam_ = 0;
  float cutoff_ = 0;  // on estimates in this layer
  float bound_ = 0;   // on estimates from now on
  float best_ = 0;
  std::vector<Arrival> arrivals_;
  std::vector<Cell> grown_;
  Route route_;
};

}  // namespace ouro::streets
