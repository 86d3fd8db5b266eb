// The lines that ouro and a bot exchange. docs/bots.md describes them.
#pragma once

#include <string>

#include "ouro/core/game.hpp"

namespace ouro {

// Writes requests for one board. Not through a JSON tree: a check sends millions.
class RequestWriter {
 public:
  explicit RequestWriter(const Board& board);
  // With its line end.
  std::string request(const Game& game, bool new_game) const;

 private:
  std::string opening_;
  CellMap<std::string> points_;
};

// The moves named, each once and in a fixed order. None if the line is not a list of moves.
std::optional<Choices> read_answer(std::string_view line);

}  // namespace ouro
