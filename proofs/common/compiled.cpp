#include "ouro/common/compiled.hpp"

#include <algorithm>

#include "ouro/core/players/flood.hpp"
#include "ouro/spec/expression/evaluate.hpp"

namespace ouro {

// The snake after a move is seen through the game before it, so that nothing is copied.
struct CompiledExpression::Scene {
  const Game& game;
  Cell head;           // inside links(...), where the link begins
  Direction move;      // or the link's direction
  bool moved = false;  // inside next(...)

  Counters<> counters() const { return moved ? game.foresee(move).after : game.counters(); }
  int length() const { return static_cast<int>(counters().length); }
  Cell segment(int i) const { return i == 0 ? head : game.segment(moved ? i - 1 : i); }
  Cell tail() const { return segment(length() - 1); }
  Point point(Cell cell) const { return game.board().point(cell); }
};

namespace {

using Scene = CompiledExpression::Scene;
using Code = CompiledExpression::Code;

int unbroken(const Scene& s, const Tour& tour) {
  const int length = s.length();
  int cells = 1;
  while (cells < length && tour.ahead(s.segment(cells), s.segment(cells - 1)) == 1) ++cells;
  return cells;
}

bool ordered(const Scene& s, const Tour& tour) {
  const int length = s.length();
  int span = 0;
  for (int i = 1; i < length && span < tour.lap(); ++i) {
    const int link = tour.ahead(s.segment(i), s.segment(i - 1));
    span += link == 0 ? tour.lap() : link;
  }
  return span < tour.lap();
}

bool can_move(const Scene& s) {
  if (!s.moved) return !s.game.legal_moves().empty();
  Game next = s.game;
  next.step(s.move);
  return !next.legal_moves().empty();
}

bool links_hold(const Scene& s, const Code& condition) {
  const int length = s.length();
  for (int i = 1; i < length; ++i) {
    const auto fits = [&](Direction way) {
      return s.game.board().neighbour(s.segment(i), way) == s.segment(i - 1) &&
             condition({s.game, s.segment(i), way}) != 0;
    };
    if (std::ranges::none_of(kDirections, fits)) return false;
  }
  return true;
}

class Compiler {
 public:
  Compiler(const Board& board, const Tour* tour) : board_(board), tour_(tour) {}

  Code compile(const Expression& expression) const {
    std::array<Code, 3> parts;
    std::ranges::transform(expression.operands, parts.begin(),
                           [&](const Expression& e) { return compile(e); });
    Code a = std::move(parts[0]);
    Code b = std::move(parts[1]);
    const auto binary = [&](auto operation) -> Code {
      return [a = std::move(a), b = std::move(b), operation](const Scene& s) {
        return plain(operation(Checked{a(s)}, Checked{b(s)}));
      };
    };
    switch (expression.operation) {
      case Operation::constant: return constant(expression.value);
      case Operation::variable: return variable(expression.variable);
      case Operation::negate:
        return [a = std::move(a)](const Scene& s) { return (Checked{0} - Checked{a(s)}).value; };
      case Operation::logical_not: return [a = std::move(a)](const Scene& s) { return a(s) == 0; };
      case Operation::add: return binary(std::plus{});
      case Operation::subtract: return binary(std::minus{});
      case Operation::multiply: return binary(std::multiplies{});
      case Operation::divide: return binary([](Checked x, Checked y) { return quotient(x, y); });
      case Operation::remainder: return binary([](Checked x, Checked y) { return remainder(x, y); });
      case Operation::less: return binary(std::less{});
      case Operation::less_equal: return binary(std::less_equal{});
      case Operation::greater: return binary(std::greater{});
      case Operation::greater_equal: return binary(std::greater_equal{});
      case Operation::equal: return binary(std::equal_to{});
      case Operation::not_equal: return binary(std::not_equal_to{});
      case Operation::min: return binary([](Checked x, Checked y) { return std::min(x, y); });
      case Operation::max: return binary([](Checked x, Checked y) { return std::max(x, y); });
      case Operation::logical_and:
        return [a = std::move(a), b = std::move(b)](const Scene& s) { return a(s) != 0 && b(s) != 0; };
      case Operation::logical_or:
        return [a = std::move(a), b = std::move(b)](const Scene& s) { return a(s) != 0 || b(s) != 0; };
      case Operation::conditional:
        return [a = std::move(a), b = std::move(b), c = std::move(parts[2])](const Scene& s) {
          return a(s) != 0 ? b(s) : c(s);
        };
      case Operation::next:
        return
            [a = std::move(a)](const Scene& s) { return a({s.game, s.game.target(s.move), s.move, true}); };
      case Operation::links: return [a = std::move(a)](const Scene& s) { return links_hold(s, a); };
      case Operation::unknown: break;
    }
    throw std::logic_error("unknowns are bound before evaluation");
  }

 private:
  static Integer plain(Checked number) { return number.value; }
  static Integer plain(bool truth) { return truth ? 1 : 0; }
  static Code constant(Integer value) {
    return [value](const Scene& /*s*/) { return value; };
  }

  Code variable(Variable variable) const {
    const Tour* const tour = tour_;
    require(tour != nullptr || std::ranges::count(kTourVariables, variable) == 0,
            "this variable needs a tour");
    switch (variable) {
      case Variable::cells: return constant(board_.cells());
      case Variable::width: return constant(board_.width());
      case Variable::height: return constant(board_.height());
      case Variable::length: return [](const Scene& s) { return s.length(); };
      case Variable::pending: return [](const Scene& s) { return s.counters().pending; };
      case Variable::empty: return [](const Scene& s) { return s.game.board().cells() - s.length() - 1; };
      case Variable::to_tail: return [tour](const Scene& s) { return tour->ahead(s.head, s.tail()); };
      case Variable::to_fruit: return [tour](const Scene& s) { return tour->ahead(s.head, s.game.fruit()); };
      case Variable::ordered: return [tour](const Scene& s) { return ordered(s, *tour); };
      case Variable::contiguous: return [tour](const Scene& s) { return unbroken(s, *tour) == s.length(); };
      case Variable::unbroken: return [tour](const Scene& s) { return unbroken(s, *tour); };
      case Variable::tail_reachable:
        return [flood = std::shared_ptr(Flood::for_board(board_))](const Scene& s) {
          return s.moved ? flood->tail_reachable_after(s.game, s.move) : flood->tail_reachable(s.game);
        };
      case Variable::can_move: return can_move;
      case Variable::x: return [](const Scene& s) { return s.point(s.head).x; };
      case Variable::y: return [](const Scene& s) { return s.point(s.head).y; };
      case Variable::tail_x: return [](const Scene& s) { return s.point(s.tail()).x; };
      case Variable::tail_y: return [](const Scene& s) { return s.point(s.tail()).y; };
      case Variable::fruit_x: return [](const Scene& s) { return s.point(s.game.fruit()).x; };
      case Variable::fruit_y: return [](const Scene& s) { return s.point(s.game.fruit()).y; };
      case Variable::dx: return [](const Scene& s) { return offset_of(s.move).x; };
      case Variable::dy: return [](const Scene& s) { return offset_of(s.move).y; };
      case Variable::jump:
        return [tour](const Scene& s) { return tour->ahead(s.head, s.game.target(s.move)); };
      case Variable::eats: break;
    }
    return [](const Scene& s) { return s.game.eats(s.move); };
  }

  const Board& board_;
  const Tour* tour_;
};

}  // namespace

CompiledExpression::CompiledExpression(const Expression& expression, const Board& board,
                                       const std::optional<Tour>& tour)
    : code_(Compiler(board, tour ? &*tour : nullptr).compile(expression)) {}

Integer CompiledExpression::at(const Game& game) const { return of(game, Direction::up); }

Integer CompiledExpression::of(const Game& game, Direction move) const {
  return code_({game, game.head(), move});
}

}  // namespace ouro
