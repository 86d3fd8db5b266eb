// A game as it looked from outside. All that holds under every rule set is checked here, once, and what is
// left of each move is a few facts that rules can be tried on.
#pragma once

#include "ouro/core/transition.hpp"

namespace ouro {

// A line of a log, and why it cannot be explained.
struct Misfit {
  std::size_t line;
  std::string why;
};

// What a line says came of its move. `over` is a death or a win.
enum class Ending : std::uint8_t { unsaid, goes_on, over, won };

// What was logged before one move.
struct Snapshot {
  std::size_t line;
  std::vector<Cell> body;
  Cell fruit;
  std::optional<Direction> move{};
  Ending ending = Ending::unsaid;
};

struct Turn {
  // What the next line shows.
  struct Result {
    std::size_t line;
    std::array<bool, 4> went;  // by direction. Across a wrapped side of 2, two lead to one cell
    bool ate;
    bool grew;
  };

  std::size_t line;
  std::array<Contact<>, 4> contacts;  // by direction, without `reversing`
  std::optional<Direction> asked;
  Ending ending;
  std::optional<Result> result{};
};

struct LoggedGame {
  Board board;
  std::size_t line;
  std::vector<Cell> start;
  Cell first_fruit{};
  std::vector<Turn> turns{};
};

class GameLogger {
 public:
  explicit GameLogger(const Board& board, std::size_t line) : game_{board, line, {}} {}

  // Says why, if no rules lead to this snapshot. It is then left out.
  std::optional<std::string> add(Snapshot next);
  const Board& board() const { return game_.board; }
  bool is_over() const { return last_ && last_->ending >= Ending::over; }
  LoggedGame take() && { return std::move(game_); }

 private:
  std::optional<std::string> why_it_cannot_follow(const Snapshot& next) const;

  LoggedGame game_;
  std::optional<Snapshot> last_;
};

}  // namespace ouro
