// What can be claimed of a player, and what it means for one position or move.
#pragma once

#include "ouro/core/rules.hpp"
#include "ouro/core/tour.hpp"
#include "ouro/spec/expression/expression.hpp"

namespace ouro {

inline constexpr std::array<std::string_view, 5> kClaimNames{"cannot-lose", "never-dies", "tail-reachable",
                                                             "never-overtakes-tail", "never-skips-fruit"};

class Claim {
 public:
  enum class Kind : std::uint8_t {
    cannot_lose,
    never_dies,
    tail_reachable,
    never_overtakes_tail,
    never_skips_fruit,
    invariant
  };

  // Contract: not Kind::invariant.
  Claim(Kind kind = Kind::cannot_lose);
  // Both throw InputError.
  static Claim named(std::string_view name);
  static Claim invariant(std::string_view text);

  Kind kind() const { return kind_; }
  // One of kClaimNames, or "invariant".
  std::string_view name() const;
  // The claim as a sentence, such as "no game ends in death".
  std::string statement() const;

  bool forbids_death() const { return kind_ == Kind::cannot_lose || kind_ == Kind::never_dies; }
  bool forbids_starving() const { return kind_ == Kind::cannot_lose || kind_ == Kind::never_dies; }
  bool forbids_circling() const { return kind_ == Kind::cannot_lose; }
  bool forbids_skipping() const { return kind_ == Kind::never_skips_fruit; }
  // What must be true of every unfinished position, if anything.
  const std::optional<Expression>& condition() const { return condition_; }
  bool needs_tour() const;

 private:
  Kind kind_;
  std::optional<Expression> condition_;
};

namespace reference {

// What the variables of an expression mean. `tour` may be null unless a variable needs it.
struct Facts {
  const Board& board;
  const Rules& rules;
  const Tour* tour;
  const Position& position;

  Integer operator()(Variable variable) const;

  // A route leads from the head to the tail's cell through free cells, and its first step is legal.
  bool tail_reachable() const;
  // The body lies in tour order from tail to head, within one lap.
  bool ordered() const;
  // How many body cells, counting from the head, lie on consecutive positions of the tour.
  int unbroken() const;
  bool can_move() const;
  // The move is legal, and jumps past the fruit on the tour.
  bool skips_fruit(Direction move) const;
  // The first clause of the claim's condition that is false here.
  std::optional<std::string> false_clause(const Claim& claim) const;

 private:
  int ahead(Cell from, Cell to) const;
};

}  // namespace reference
}  // namespace ouro
