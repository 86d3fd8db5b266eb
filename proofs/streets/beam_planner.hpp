// The built-in planner: a beam search for a route that is short and leaves a tidy snake.
#pragma once

#include "ouro/streets/flood.hpp"
#include "ouro/streets/guide.hpp"
#include "ouro/streets/planner.hpp"

namespace ouro::streets {

// Goes forward a move at a time, and keeps the cheapest route to each cell. No route crosses itself.
class BeamPlanner final : public Planner {
 public:
  using Tuning = std::function<Weights(int cells, int length)>;
  explicit BeamPlanner(const Board& board, Tuning tuning = tuned_weights);

  void offer(Body body, Cell fruit, const Judge& judge) override;

 private:
  // The end of a route.
  struct Node {
    int site;
    int parent;
    float price;
    float estimate;  // of the whole route to the fruit
    Direction move;
  };
  struct Arrival {
    Node end;
    float total;  // with the price of the snake it leaves
  };

  int fewest_moves();
  void search(int horizon);
  void expand(int time);
  void merge();
  void arrive(const Node& end);
  void keep_best();
  float snake_price(const Node& end, float limit);
  const Route& route_to(const Node& end);
  const std::uint8_t* trail(int node) const { return &trails_[Integer{node - layer_} * set_bytes_]; }

  Grid grid_;
  int set_bytes_;
  std::vector<std::uint8_t> border_;
  Flood flood_;
  Guide guide_;
  Tuning tuning_;

  Weights weights_{};
  std::vector<int> snake_;  // sites, tail first
  int fruit_ = 0;
  std::vector<std::uint8_t> lasting_;  // the border, and the old body that is not yet fading
  std::vector<Node> nodes_;
  int layer_ = 0;                     // the first node of the longest routes
  std::vector<std::uint8_t> trails_;  // for each of those, the sites it has entered
  std::vector<std::uint8_t> next_trails_;
  std::vector<Node> children_;
  std::size_t child_count_ = 0;
  std::vector<int> child_at_;  // the cheapest at each site, or -1
  float cutoff_ = 0;           // on estimates in this layer
  float bound_ = 0;            // on estimates from now on
  float best_ = 0;
  std::vector<Arrival> arrivals_;
  std::vector<int> grown_;
  Route route_;
};

}  // namespace ouro::streets
