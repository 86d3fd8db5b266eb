// `streets` wins on any board, wherever the fruit falls, whether it plans for itself or the fuzzer does.
#include "ouro/common/catalogue.hpp"
#include "ouro/common/match.hpp"
#include "ouro/fuzzing/claim_fuzzer.hpp"
#include "ouro/streets/player.hpp"

namespace ouro::fuzz {
namespace {

// Offers a few moves of the fuzzer's choosing, then heads for the fruit as the crow flies.
class FuzzedPlanner final : public streets::Planner {
 public:
  FuzzedPlanner(const Board& board, Bytes& bytes) : board_(board), bytes_(bytes) {}

  void offer(streets::Body body, Cell fruit, const streets::Judge& judge) override {
    streets::Route route(bytes_.number(0, 7));
    Cell head = body.front();
    for (Direction& move : route) {
      move = kDirections[bytes_.number(0, 3)];
      if (board_.neighbour(head, move) != kNoCell) head = board_.neighbour(head, move);
    }
    const Point from = board_.point(head);
    const Point to = board_.point(fruit);
    route.insert(route.end(), std::abs(to.x - from.x), to.x < from.x ? Direction::left : Direction::right);
    route.insert(route.end(), std::abs(to.y - from.y), to.y < from.y ? Direction::up : Direction::down);
    judge(route);
  }

 private:
  const Board& board_;
  Bytes& bytes_;
};

}  // namespace
}  // namespace ouro::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ouro;
  fuzz::Bytes bytes(data, size);
  const int width = bytes.number(2, 16);
  const int height = bytes.number(2, 16);
  const Board board(width, height, bytes.flag());
  Question question = make_question({board}, {Identity::Kind::player, "streets"});
  if (bytes.flag()) {
    question.subject.make = [&] {
      return std::make_unique<StreetsPlayer>(board, std::make_unique<fuzz::FuzzedPlanner>(board, bytes));
    };
  }
  static const Watchdog watchdog({.bytes = UINT64_MAX});
  Seat seat(question.subject, watchdog);
  Match match(question);
  match.begin({{{bytes.open_cell(board)}, 0, kNoCell}});
  Dice dice(0);
  Match::Turn turn = Match::Turn::fed;
  while (turn == Match::Turn::fed && !bytes.empty())
    turn = match.feed(seat, bytes.fruit(match.game()), dice, 4ULL * board.cells());
  if (turn == Match::Turn::breached) fuzz::report_finding(match.trace(), "streets lost");
  if (turn == Match::Turn::tired)
    fuzz::report_finding(match.trace(), "streets took four laps over one fruit");
  return 0;
}
