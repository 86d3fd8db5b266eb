// The lines that ouro and a bot exchange. docs/bots.md describes them.
#pragma once

#include <string>

#include "ouro/core/players/player.hpp"

namespace ouro {

inline constexpr std::size_t kLongestAnswer = 1U << 20U;

// Writes requests for one board. Not through a JSON tree: a check sends millions.
class RequestWriter {
 public:
  explicit RequestWriter(const Board& board);
  // Appends one, with its line end. The memory is JSON text, or empty.
  void write(const Game& game, const Memory& memory, bool new_game, std::string& to) const;

 private:
  struct PointText {
    std::array<char, 23> letters;  // "[x,y],"
    std::uint8_t size;
  };

  std::string opening_;
  CellMap<PointText> points_;
};

struct Answer {
  Options options{};      // each once and in a fixed order; a memory is JSON text in one spelling
  bool is_words = false;  // and not JSON
  bool weighted = true;   // their chances are known
  std::string doubt{};    // why this answer cannot support a proof
  std::optional<std::string> decline{};  // why the bot does not play this board
  std::optional<std::string> error{};    // how it broke down
};

// Throws InputError, with words that follow "the bot".
Answer read_answer(std::string_view line);

// The part in which these memories differ most, such as "memory.moves".
std::string changing_part(std::span<const Memory> memories);

}  // namespace ouro
