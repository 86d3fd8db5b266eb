// Can the snake get out of this position? It can if some legal moves win, or lead into a loop that it can
// follow for ever, when the fruit on the board is the last to fall.
#pragma once

#include <set>

#include "ouro/common/question.hpp"

namespace ouro {

struct Escape {
  std::vector<Direction> path{};
  std::vector<Direction> loop{};  // none if the path wins
};

struct Predicament {
  Position position;
  // Then it must also eat that fruit first, before the rules' hunger runs out.
  bool must_eat = false;
  Integer hunger = 0;  // the moves since its last meal
};

// A depth-first search. It keeps every cell that the snake has been on, in order, so the body is the end of
// that trail, and a move onto an earlier part of it closes a loop.
class EscapeSearch {
 public:
  EscapeSearch(Board board, Rules rules);

  using MoveList = std::span<const Direction>;
  struct Result {
    Verdict verdict;  // proved: it can get out
    Escape escape{};
  };
  // Among the ways that begin with one of `first_moves`. Takes what it does from `work`, and is unknown if
  // that runs out.
  Result run(const Predicament& from, MoveList first_moves, std::int64_t& work);

 private:
  struct Snake {
    Counters<> counters;
    Cell fruit;
    std::optional<Direction> heading;
    Integer hunger;
    int simple_after;  // beyond this place, the trail repeats no cell
  };
  struct Frame {
    Snake snake;
    Direction move;    // that led here
    int visit_before;  // the place in the trail that the head's cell had, or -1
    bool has_plan;     // its first choice is the next step of `plan_`
    Choices choices{};
    int tried = 0;
  };
  struct Visit {
    std::uint32_t flood = 0;
    int distance = 0;
    Cell from;
  };

  void load(const Predicament& from);
  Transition<> foresee(const Snake& snake, Direction move) const;
  bool seeks_fruit(const Snake& snake) const { return must_eat_ && snake.fruit != kNoCell; }
  // True if that ends the search with a way out.
  bool advance(Direction move);
  void retreat();
  bool may_eat_in_time(const Snake& snake) const;
  bool is_first_arrival(const Snake& snake);
  // Orders the moves of the newest frame, or leaves it none if it is surely lost.
  void choose(MoveList allowed);
  // Spreads from the head. Makes a plan if it finds a goal. False if the snake is surely lost.
  bool survey(const Snake& snake, MoveList legal);
  Integer moves_until_free(const Snake& snake, Cell cell) const;
  Escape escape(const Position& start) const;

  Board board_;
  Rules rules_;
  StepRules<> step_rules_;
  bool must_eat_ = false;
  std::int64_t work_ = 0;
  std::vector<Cell> trail_;
  CellMap<int> last_visit_;  // the latest place in the trail, or -1
  std::vector<Frame> frames_;
  std::vector<Cell> plan_;  // the cells to enter, the next one last
  std::optional<int> loop_from_;
  std::set<std::pair<Position, Integer>> seen_hungry_;
  CellMap<Visit> visits_;
  std::uint32_t floods_ = 0;
};

}  // namespace ouro
