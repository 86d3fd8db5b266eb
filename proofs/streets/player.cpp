#include "ouro/streets/player.hpp"

#include <algorithm>

#include "ouro/spec/reference.hpp"
#include "ouro/streets/roads.hpp"

namespace ouro {
namespace {

// Its memory is its lap, if it has fallen back on one, and then the rest of its route, last move first.
class StreetsPlayer final : public Player {
 public:
  explicit StreetsPlayer(streets::Driver driver) : driver_(std::move(driver)) {}

  Choices choose(const Game& game, Memory& memory) override {
    if (memory.empty() || memory.back() >= kLapMark) {
      streets::Route lap(memory.size());
      std::ranges::transform(memory, lap.begin(), [](unsigned code) { return kDirections[code - kLapMark]; });
      const std::optional<streets::Escape> next = driver_.next_route(game, std::move(lap));
      require(next.has_value(), "a snake that was safe has a route");
      memory.clear();
      for (const Direction move : next->lap) memory.push_back(number(move) + kLapMark);
      std::transform(next->route.rbegin(), next->route.rend(), std::back_inserter(memory), number);
    }
    const Direction move = kDirections[memory.back()];
    memory.pop_back();
    return move;
  }

 private:
  static constexpr unsigned kLapMark = 4;

  streets::Driver driver_;
};

}  // namespace

PlayerFactory streets_players(const Arena& arena, const std::optional<Tour>& tour,
                              const streets::PlannerFactory& planners) {
  return [roads = streets::choose_roads(arena, tour, planners), planners] {
    return std::make_unique<StreetsPlayer>(streets::Driver(roads, planners));
  };
}

std::optional<std::string> streets_objection(const Arena& arena, const std::optional<Tour>& tour) {
  try {
    streets::choose_roads(arena, tour, {});
  } catch (const UnplayableBoard& error) {
    return error.what();
  }
  return std::nullopt;
}

bool streets_starts_on_tour(const Arena& arena, const std::optional<Tour>& tour) {
  const auto roads = streets::choose_roads(arena, tour, {});
  Game game(arena.board, arena.rules);
  return std::ranges::all_of(reference::first_snakes(arena), [&](const Position& start) {
    game.load(start);
    return streets::lap_along(roads->tour, game).has_value();
  });
}

}  // namespace ouro
