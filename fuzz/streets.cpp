// `streets` wins under any rules that set no limit on moves, wherever the fruit falls, whether it plans for
// itself or the fuzzer does.
#include "ouro/common/match.hpp"
#include "ouro/fuzzing/claim_fuzzer.hpp"
#include "ouro/spec/reference.hpp"
#include "ouro/streets/player.hpp"
#include "ouro/tours/search.hpp"

namespace ouro::fuzz {
namespace {

// Offers a few moves of the fuzzer's choosing, then heads for the fruit as the crow flies.
class FuzzedPlanner final : public streets::Planner {
 public:
  // With no bytes it offers nothing.
  explicit FuzzedPlanner(Bytes* bytes) : bytes_(bytes) {}

  void offer(const Game& game, const streets::Judge& judge) override {
    if (bytes_ == nullptr) return;
    const Board& board = game.board();
    streets::Route route(bytes_->number(0, 7));
    Cell head = game.head();
    for (Direction& move : route) {
      move = kDirections[bytes_->number(0, 3)];
      if (board.neighbour(head, move) != kNoCell) head = board.neighbour(head, move);
    }
    const Point from = board.point(head);
    const Point to = board.point(game.fruit());
    route.insert(route.end(), std::abs(to.x - from.x), to.x < from.x ? Direction::left : Direction::right);
    route.insert(route.end(), std::abs(to.y - from.y), to.y < from.y ? Direction::up : Direction::down);
    judge(route);
  }

 private:
  Bytes* bytes_;
};

void play(Bytes& bytes) {
  static const Watchdog watchdog({.bytes = UINT64_MAX});
  Arena arena{bytes.flag() ? bytes.board(8) : Board(bytes.number(2, 16), bytes.number(2, 16), bytes.flag()),
              bytes.real_rules()};
  arena.rules.hunger = arena.rules.move_limit = {};
  const std::vector<Position> starts = reference::first_snakes(arena);
  arena.from = starts[bytes.number(0, static_cast<int>(starts.size()) - 1)];
  std::optional<Tour> tour;
  if (!streets::has_grid_streets(arena.board)) tour = quick_tour_search(arena.board, 1, watchdog).tour;

  // The start is accepted with no help from the fuzzer's planner, which would not answer the same again.
  Bytes* choices = nullptr;
  streets::PlannerFactory planners;
  if (bytes.flag())
    planners = [&](const streets::StreetMap& /*map*/) { return std::make_unique<FuzzedPlanner>(choices); };
  const Question question{
      arena, {{Identity::Kind::player, "streets"}, streets_players(arena, tour, planners)}, {}, tour};
  choices = &bytes;

  Seat seat(question.subject, watchdog);
  Match match(question);
  match.begin({*arena.from});
  Dice dice(0);
  Match::Turn turn = Match::Turn::fed;
  while (turn == Match::Turn::fed && !bytes.empty())
    turn = match.feed(seat, bytes.fruit(match.game()), dice, 4ULL * arena.board.cells());
  if (turn == Match::Turn::breached) report_finding(match.trace(), "streets lost");
  if (turn == Match::Turn::tired) report_finding(match.trace(), "streets took four laps over one fruit");
}

}  // namespace
}  // namespace ouro::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  ouro::fuzz::Bytes bytes(data, size);
  ouro::fuzz::play(bytes);
  return 0;
} catch (const ouro::UnplayableBoard&) {
  return 0;  // `streets` refuses, or the start does not fit
}
