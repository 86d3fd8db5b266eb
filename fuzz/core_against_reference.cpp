// The core's step and flood fill agree with the reference rules, on any board and under any rules.
#include "ouro/core/players/flood.hpp"
#include "ouro/core/players/player.hpp"
#include "ouro/fuzzing/claim_fuzzer.hpp"
#include "ouro/spec/reference.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ouro;
  fuzz::Bytes bytes(data, size);
  const Board board = bytes.board(18);
  Rules rules = bytes.real_rules();
  rules.snake = {};
  const std::vector<Position> starts =
      reference::first_snakes_of_one_cell({board, rules}, bytes.open_cell(board));
  Position expected = starts[bytes.number(0, static_cast<int>(starts.size()) - 1)];
  Trace trace{board, rules, expected};
  Clock clock;
  Clock expected_clock;
  Game game(board, rules);
  game.load(expected);
  const auto flood = Flood::for_board(board);
  for (Step step = Step::ate; !bytes.empty() && trace.outcome == Outcome::unfinished;) {
    if (step == Step::ate) game.place_fruit(trace.fruit.emplace_back(expected.fruit = bytes.fruit(game)));
    if (flood->tail_reachable(game) != reference::Facts{board, rules, nullptr, expected}.tail_reachable()) {
      fuzz::report_finding(trace, "the flood fill and the reference disagree");
    }
    // Mostly legal moves, so that games last.
    const int choice = bytes.number(0, 255);
    const Choices legal = any_move(game);
    const Direction move =
        trace.moves.emplace_back(choice >= 252 ? kDirections[choice % 4] : legal[choice % legal.size()]);
    step = reference::step(board, rules, expected, expected_clock, move);
    trace.outcome = outcome_after(step);
    if (game.timed(game.step(move), clock) != step || game.position() != expected) {
      fuzz::report_finding(trace, "the core and the reference disagree");
    }
  }
  return 0;
}
