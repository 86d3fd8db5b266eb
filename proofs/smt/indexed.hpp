// "For all" without quantifiers, so that a second solver can agree with Z3.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "ouro/smt/solver.hpp"

namespace ouro::smt {

// Statements about every index of a sequence. Each is assumed only at the indices named here, which is weaker
// than assuming it everywhere: a missing index can lose a proof, but never make one.
class Indexed {
 public:
  using Statement = std::function<Truth(const Number&)>;
  enum class Use : std::uint8_t { always, if_a_model_needs_it };

  // `on_index` hears of each index that is named.
  explicit Indexed(Solver& solver, std::function<void(const Number&, Use)> on_index = {})
      : solver_(solver), on_index_(std::move(on_index)) {}

  void name(const Number& term, Use use = Use::always) {
    const Index index{Number(term.expr().simplify()), use};
    const auto same = [&](const Index& known) { return z3::eq(known.term.expr(), index.term.expr()); };
    if (std::ranges::any_of(indices_, [&](const Index& known) { return same(known) && known.use <= use; }))
      return;
    indices_.push_back(index);
    for (const Statement& statement : std::vector(statements_)) instantiate(statement, index);
    if (on_index_) on_index_(index.term, use);
  }
  Number fresh(const std::string& stem) {
    Number index = Number::fresh(stem);
    name(index);
    return index;
  }

  void assume(const Statement& statement) {
    statements_.push_back(statement);
    for (const Index& index : std::vector(indices_)) instantiate(statement, index);
  }

  // Whether the statement holds everywhere. If it fails anywhere, it fails at a fresh index.
  Truth all(const std::string& stem, const Statement& statement) {
    Truth holds = statement(fresh(stem));
    assume([=](const Number& i) { return implies(holds, statement(i)); });
    return holds;
  }

 private:
  struct Index {
    Number term;
    Use use;
  };

  void instantiate(const Statement& statement, const Index& index) {
    const Truth instance = statement(index.term);
    index.use == Use::always ? solver_.assume(instance) : solver_.hold_back(instance);
  }

  Solver& solver_;
  std::function<void(const Number&, Use)> on_index_;
  // A statement may name more indices, so the loops above go through copies.
  std::vector<Index> indices_;
  std::vector<Statement> statements_;
};

}  // namespace ouro::smt
