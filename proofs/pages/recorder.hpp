// Takes down what a page shows of each position: the variables, the clauses and the overlays.
#pragma once

#include "ouro/common/compiled.hpp"
#include "ouro/common/question.hpp"
#include "ouro/formats/json.hpp"

namespace ouro::pages {

class Recorder {
 public:
  explicit Recorder(const Trace& trace);

  // Contract: each position follows the one before. `hunger` is the moves since the last meal.
  void add(const Game& game, Integer hunger);
  // web/game.js describes it.
  Json finish();

 private:
  // A set of cells through time, stored as what changes.
  struct Overlay {
    void add(std::vector<std::uint32_t> cells);
    Json changes = Json::array();
    std::vector<std::uint32_t> last{};
  };

  Integer read(const Game& game, Variable variable);
  void add_readings(const Game& game, Integer hunger);
  Json values(const Game& game, bool has_fruit, Integer hunger);
  std::string truths(const Game& game, bool has_fruit);
  std::vector<std::uint32_t> skipped(const Game& game);
  void explore_room(const Game& game);

  Question question_;
  Budget budget_;
  std::vector<Expression> clauses_;
  std::vector<Variable> variables_;
  std::vector<CompiledExpression> tests_;  // of the clauses
  std::map<Variable, CompiledExpression> readers_;
  CellMap<Cell> came_from_;

  std::vector<std::uint32_t> trail_;
  std::vector<int> lengths_;
  std::vector<std::string> truths_;
  Json names_ = Json::array(), fruit_ = Json::array(), values_ = Json::array(), routes_ = Json::array();
  Overlay skipped_, pocket_;
};

}  // namespace ouro::pages
