#include "properties.hpp"

#include "ouro/common/catalogue.hpp"
#include "ouro/common/match.hpp"
#include "ouro/core/zigzag.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/spec/tour_check.hpp"

namespace ouro::test {

bool flood_keeps_tail(const Game& game, Direction move) {
  return Flood::for_board(game.board())->tail_reachable_after(game, move);
}

bool step_agrees_with_reference(const Stepper& step, Coverage& seen) {
  return rc::check([&] {
    const Board board = any_board(9);
    const Rules rules = any_rules();
    Position expected = any_position(board);
    Dice dice = any_dice();
    Game game(board, rules);
    game.load(expected);
    seen["long snake"] += game.length() >= 15 ? 1 : 0;
    for (int turn = 0; turn < 200; ++turn) {
      const Choices legal = game.legal_moves();
      for (const Direction move : kDirections)
        RC_ASSERT(legal.contains(move) == reference::is_legal(board, rules, expected, move));
      const Direction move =
          legal.empty() || dice.roll(50) == 0 ? kDirections[dice.roll(4)] : legal[dice.roll(legal.size())];
      seen["into the tail"] += game.target(move) == game.tail() ? 1 : 0;
      const Step result = step(game, move);
      RC_ASSERT(result == reference::step(board, rules, expected, move));
      RC_ASSERT(game.position() == expected);
      ++seen[std::array{"moved", "ate", "won", "died"}[static_cast<int>(result)]];
      if (result == Step::won || result == Step::died) break;
      if (result == Step::ate) game.place_fruit(expected.fruit = hostile_fruit(game, dice));
    }
  });
}

bool reachability_agrees_with_reference(const KeepsTail& keeps_tail, Coverage& seen) {
  return rc::check([&] {
    const Board board = any_board(any_bool() ? 24 : 8);
    const Rules rules = any_rules();
    Game game(board, rules);
    game.load(any_position(board));
    seen["more words"] += board.area() > 64 && board.area() <= 256 ? 1 : 0;
    seen["search"] += board.area() > 256 ? 1 : 0;
    for (const Direction move : game.legal_moves()) {
      Position after = game.position();
      reference::step(board, rules, after, move);
      const bool reachable = reference::Facts{board, rules, nullptr, after}.tail_reachable();
      ++seen[reachable ? "reachable" : "sealed"];
      RC_ASSERT(keeps_tail(game, move) == reachable);
    }
  });
}

bool tail_reachable_moves_never_trap(const KeepsTail& keeps_tail, const Rules& rules, Coverage& seen) {
  return rc::check([&] {
    const Board board = any_board_without_dead_ends(7);
    Dice dice = any_dice();
    Game game(board, rules);
    game.start(board.open_cells()[dice.roll(board.cells())], 0);
    Step step = Step::ate;
    for (int turn = 0; turn < 300 && step != Step::won; ++turn) {
      if (step == Step::ate) game.place_fruit(hostile_fruit(game, dice));
      Choices keeping;
      for (const Direction move : game.legal_moves()) {
        if (keeps_tail(game, move)) keeping.add(move);
      }
      RC_ASSERT(!keeping.empty());
      step = game.step(keeping[dice.roll(keeping.size())]);
    }
    seen["long snake"] += game.length() >= 12 ? 1 : 0;
    seen["walls"] += board.has_walls() ? 1 : 0;
    seen["wrap"] += board.wraps() ? 1 : 0;
  });
}

bool tour_is_hamiltonian(const std::function<std::vector<Cell>(const Tour&)>& cycle_of) {
  return rc::check([&] {
    const Board board(any_int(2, 20), any_int(2, 20));
    const Tour tour = *zigzag_tour(board);
    RC_ASSERT((tour.spare() == kNoCell) == (board.area() % 2 == 0));
    RC_ASSERT(!tour_flaw(board, cycle_of(tour), tour.spare()));
  });
}

bool claim_holds(const Identity& subject, Claim::Kind claim, const std::function<Rules()>& rules,
                 Coverage& seen) {
  return rc::check([&] {
    const Question question = make_question({any_even_board(8), rules()}, subject, claim);
    const Board& board = question.arena.board;
    Dice dice = any_dice();
    const Watchdog watchdog({});
    Seat seat(question.subject, watchdog);
    Match match(question);
    match.begin(
        {{{board.open_cells()[dice.roll(board.cells())]}, question.arena.rules.start_length - 1, kNoCell}});
    Match::Turn turn = Match::Turn::fed;
    while (turn == Match::Turn::fed) {
      const std::size_t before = match.trace().moves.size();
      const Cell head = match.game().head();
      const Cell fruit = hostile_fruit(match.game(), dice);
      turn = match.feed(seat, fruit, dice, 1000);
      const auto moves = static_cast<int>(match.trace().moves.size() - before);
      seen["shortcut"] += moves < question.tour->ahead(head, fruit) ? 1 : 0;
      seen["fed at once"] += moves == 1 ? 1 : 0;
    }
    RC_ASSERT(turn == Match::Turn::over);
    seen["long snake"] += match.game().length() >= 30 ? 1 : 0;
  });
}

}  // namespace ouro::test
