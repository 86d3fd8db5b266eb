// Any board of a family, as Z3 sees it.
//
// A cell is an integer. On a tour it is the cell's place there, and the spare cell comes after the last. All
// else that Z3 knows of the board is assumed here, so the model has every real board, and more.
#pragma once

#include "ouro/smt/family.hpp"
#include "ouro/smt/solver.hpp"

namespace ouro::smt {

// A way out of a cell.
struct Way {
  Number to;
  Truth exists;
  Number dx = 0;  // on a grid
  Number dy = 0;
};

class AnyBoard {
 public:
  AnyBoard(const Family& family, Solver& solver);

  const Family& family() const { return family_; }
  bool has_tour() const { return family_.tours != Family::Tours::none; }
  bool has_twins() const { return family_.tours == Family::Tours::twin; }
  const Number& cells() const { return cells_; }
  // Contract: it is one of kSizeVariables.
  Number size(Variable variable) const;

  // Whether the integer names a cell.
  Truth has(const Number& cell);
  Truth adjacent(const Number& a, const Number& b);
  // If two directions lead there, it is either.
  Way way_to(const Number& from, const Number& to);
  // Each way out of the cell is a value of this.
  Way any_way(const Number& from);
  // Ways that are known to be there, without a grid's help.
  std::vector<Way> known_ways(const Number& from);

  // On a tour.
  const Number& lap() const { return lap_; }
  Number place(const Number& cell) const { return has_twins() ? select(cell == spare(), twin_, cell) : cell; }
  Number ahead(const Number& from, const Number& to) const {
    return steps_ahead(place(from), place(to), lap_);
  }
  // The tour's own cell that lies this far on, for less than a lap.
  Number onward(const Number& from, const Number& steps) const;
  const Number& spare() const { return lap_; }
  const Number& twin_of_spare() const { return twin_; }

  // On a grid.
  Number x(const Number& cell) const { return x_(cell); }
  Number y(const Number& cell) const { return y_(cell); }
  Truth leads(const Number& from, Direction move, const Number& to) const;
  Way way(const Number& from, Direction move);

 private:
  void assume_plain();
  Number moved(const Number& coordinate, int step, const Number& side) const;

  const Family& family_;
  Solver& solver_;
  Number cells_ = Number::fresh("cells");
  Number width_ = Number::fresh("width");
  Number height_ = Number::fresh("height");
  Number lap_ = 0;
  Number twin_ = Number::fresh("twin");
  Function edge_{"edge", 2};
  Function x_{"x", 1};
  Function y_{"y", 1};
  Function cell_at_{"cell_at", 2};
};

}  // namespace ouro::smt
