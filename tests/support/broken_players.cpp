#include "ouro/support/broken_players.hpp"

#include "ouro/common/catalogue.hpp"
#include "ouro/core/players/flood.hpp"

namespace ouro::test {
namespace {

using Fault = std::function<std::optional<Direction>(const Game&, Memory&, Flood&)>;

// A sound player, except where the fault has a move of its own.
class Faulty final : public Player {
 public:
  Faulty(const Question& sound, Fault fault)
      : sound_(sound.subject.make()), flood_(Flood::for_board(sound.arena.board)), fault_(std::move(fault)) {}

  Choices choose(const Game& game, Memory& memory) override {
    const std::optional<Direction> move = fault_(game, memory, *flood_);
    return move ? *move : sound_->choose(game, memory);
  }

 private:
  std::unique_ptr<Player> sound_;
  std::unique_ptr<Flood> flood_;
  Fault fault_;
};

std::optional<Direction> onto_fruit(const Game& game) {
  if (!game.board().adjacent(game.head(), game.fruit())) return std::nullopt;
  return game.board().direction(game.head(), game.fruit());
}

int free_cells(const Game& game) { return game.board().cells() - game.length(); }

}  // namespace

std::vector<Question> broken_players(int side) {
  const Board board(side, side);
  std::vector<Question> all;
  const auto budget = [&](const char* name, const Rules& rules, const char* text) {
    all.push_back(make_question({board, rules}, {Identity::Kind::budget, text}));
    all.back().subject.identity = {Identity::Kind::player, name};
  };
  const auto faulty = [&](const char* name, const char* sound, Claim::Kind claim, const Fault& fault,
                          const Rules& rules = {}) {
    const Question base = make_question({board, rules}, {Identity::Kind::player, sound}, claim);
    all.push_back(base);
    all.back().subject = {{Identity::Kind::player, name},
                          [=] { return std::make_unique<Faulty>(base, fault); }};
  };

  budget("wide-margin", {Tail::solid}, "empty < cells / 2 ? 0 : min(to_fruit, to_tail - 40)");
  budget("margin-forgets-growth", {Tail::open, 3},
         "empty < cells / 2 ? 0 : min(to_fruit, to_tail - length - 12)");
  budget("sturdy-off-by-one", {Tail::solid}, "min(to_tail - 2, to_fruit - length + 1)");
  budget("cuts-only-in-mid-game", {Tail::solid},
         "length * 3 > cells && length * 2 < cells ? min(to_fruit, to_tail - 30) : 0");
  budget("overshoots-at-one-length", {}, "length == 37 ? to_tail - 1 : 0");
  faulty("grabs-fruit-with-three-cells-left", "zigzag", Claim::Kind::cannot_lose,
         [](const Game& game, Memory&, Flood&) {
           return free_cells(game) == 3 ? onto_fruit(game) : std::nullopt;
         },
         {Tail::solid});
  faulty("no-tail-check-in-a-corner", "safe", Claim::Kind::never_dies, [](const Game& game, Memory&, Flood&) {
    return game.fruit().index == 0 && game.length() < 12 ? onto_fruit(game) : std::nullopt;
  });
  faulty("trusts-a-large-room", "safe", Claim::Kind::never_dies, [](const Game& game, Memory&, Flood& flood) {
    const std::optional<Direction> move = onto_fruit(game);
    return move && flood.rooms(game)[number(*move)] > 2 * game.length() ? move : std::nullopt;
  });
  faulty("slips-after-twenty-meals-in-a-row", "shortcut", Claim::Kind::cannot_lose,
         [](const Game& game, Memory& streak, Flood&) {
           streak.resize(onto_fruit(game) && free_cells(game) > 60 ? streak.size() + 1 : 0);
           return streak.size() > 20 ? std::optional(Direction::up) : std::nullopt;
         });
  return all;
}

}  // namespace ouro::test
