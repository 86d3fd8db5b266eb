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
    invariant,
    obeys
  };

  // Contract: it has a name.
  Claim(Kind kind = Kind::cannot_lose);
  // These throw InputError.
  static Claim named(std::string_view name);
  static Claim invariant(std::string_view text);
  // At every turn the player makes a legal move that the rule allows.
  static Claim obeys(std::string_view text);

  Kind kind() const { return kind_; }
  // One of kClaimNames, "invariant" or "obeys".
  std::string_view name() const;
  // The claim as a sentence, such as "no game ends in death".
  std::string statement() const;

  // By a fatal move, or by resigning.
  bool forbids_death() const { return forbids_starving() || kind_ == Kind::obeys; }
  bool forbids_starving() const { return kind_ == Kind::cannot_lose || kind_ == Kind::never_dies; }
  bool forbids_circling() const { return kind_ == Kind::cannot_lose; }
  bool forbids_skipping() const { return kind_ == Kind::never_skips_fruit; }
  // What must be true of every unfinished position, if anything.
  const std::optional<Expression>& condition() const { return condition_; }
  // What must be true of every move, if anything.
  const std::optional<Expression>& rule() const { return rule_; }
  // The invariant or the rule, if the user wrote one.
  std::optional<std::string> own_text() const;
  bool needs_tour() const;
  bool speaks_of_places() const;

 private:
  Kind kind_;
  std::optional<Expression> condition_;
  std::optional<Expression> rule_;
};

namespace reference {

// What the variables of an expression mean. `tour` may be null unless a variable needs it.
struct Facts {
  const Board& board;
  const Rules& rules;
  const Tour* tour;
  const Position& position;
  std::optional<Direction> move{};  // for a move rule. Contract: it is legal

  Integer operator()(Variable variable) const;
  // The value of a whole `next(...)` or `links(...)`.
  Integer look(const Expression& part) const;

  // A route leads from the head to the tail's cell through free cells, and its first step is legal.
  bool tail_reachable() const;
  // The body lies in tour order from tail to head, within one lap.
  bool ordered() const;
  // How many body cells, counting from the head, lie on consecutive positions of the tour.
  int unbroken() const;
  bool can_move() const;
  // The move is legal, and jumps past the fruit on the tour.
  bool skips_fruit(Direction asked) const;
  // The move is legal, and the rule is true of it.
  bool allows(const Expression& rule, Direction made) const;
  // What of the claim this move breaks, if it is legal: "never-skips-fruit", or a clause of the rule.
  std::optional<std::string> broken_by(const Claim& claim, Direction asked) const;
  // The first clause of the claim's condition that is false here.
  std::optional<std::string> false_clause(const Claim& claim) const;

 private:
  int ahead(Cell from, Cell to) const;
  bool links_hold(const Expression& condition) const;
  std::optional<std::string> first_false(const Expression& whole) const;
};

}  // namespace reference
}  // namespace ouro
