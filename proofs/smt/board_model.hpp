// The game on one board, bit for bit. It only ever finds games and gaps, and those are replayed.
#pragma once

#include "ouro/common/question.hpp"
#include "ouro/smt/solver.hpp"
#include "ouro/smt/word.hpp"

namespace ouro::smt {

// A cell, said in two ways. Where it can, the model compares distances from the head: what Z3 learns of those
// holds anywhere on the board, and what it learns of names must be learnt again for every cell.
struct Spot {
  Word name;   // its place in the tour, or among the open cells; the name after the last is a wall
  Word ahead;  // of the head, on the tour; 0 for a wall, or with no tour
};

struct BoardSnake {
  std::vector<Spot> trail;  // the head's cells, latest first; the first `length` are the body
  Word length;
  Word pending;
  Spot fruit;
  Word worth;  // of the fruit

  const Word& head() const { return trail.front().name; }
  Spot tail() const;
};

struct BoardMove {
  Word direction;
  Word jump;
  Truth dies, wins, eats, skips_fruit;
  BoardSnake next;  // if it neither dies nor wins
};

class BoardModel {
 public:
  // Only a tour player and `cautious` are encoded.
  static bool knows(const Identity& subject);
  BoardModel(const Question& question, Solver& solver);

  // Each of these adds its constraints to the solver.
  BoardSnake any_start();
  BoardSnake any_snake(int longest);  // contract: growth does not rise
  BoardMove any_move(const BoardSnake& snake);

  Word read(const BoardSnake& snake, Variable variable) const;
  Truth meets(const BoardSnake& snake, const Expression& condition) const;
  static Truth same(const BoardSnake& a, const BoardSnake& b);

  Cell cell_in(const z3::model& model, const Spot& spot) const { return cells_[spot.name.value_in(model)]; }
  Position position_in(const z3::model& model, const BoardSnake& snake) const;

 private:
  Word name(Cell cell) const { return cell == kNoCell ? std::ssize(cells_) : names_[cell]; }
  Word any_number_below(int limit, const std::string& stem);
  Word lap_ahead(const Word& from, const Word& to) const;
  Spot spot(const Word& head, const Word& cell) const;
  Spot any_spot(const Word& head);
  // The four neighbours, by direction.
  std::vector<Spot> around(const Word& cell) const;

  Truth coincide(const Spot& a, const Spot& b) const {
    return by_distance_ ? a.ahead == b.ahead : a.name == b.name;
  }
  Truth covers(const BoardSnake& snake, const Spot& spot) const;
  Truth can_enter(const BoardSnake& snake, const Spot& target) const;
  BoardSnake moved(const BoardSnake& snake, const Spot& target) const;
  Truth tail_reachable(const BoardSnake& snake) const;

  std::vector<Truth> tour_choice(const BoardSnake& snake, const std::vector<Spot>& targets) const;
  std::vector<Truth> cautious_choices(const BoardSnake& snake, const std::vector<Spot>& targets) const;

  const Question& question_;
  const Board& board_;
  Solver& solver_;
  bool by_distance_;         // there is a tour, and no twin shares a distance
  std::vector<Cell> cells_;  // by name
  CellMap<int> names_;
};

Truth any_of(const std::vector<Truth>& truths);

}  // namespace ouro::smt
