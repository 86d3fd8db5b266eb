#include "ouro/common/start.hpp"

#include <algorithm>

#include "ouro/spec/reference.hpp"

namespace ouro {

Starts::Starts(const Arena& arena) : arena_(arena) {
  if (!starts_as_one_cell_anywhere(arena)) listed_ = reference::first_snakes(arena);
}

Position Starts::any(Dice& dice) const {
  const auto one_of = [&](const std::vector<Position>& snakes) {
    return snakes[snakes.size() == 1 ? 0 : dice.roll(static_cast<int>(snakes.size()))];
  };
  if (!listed_.empty()) return one_of(listed_);
  const Cell head = arena_.board.open_cells()[dice.roll(arena_.board.cells())];
  return one_of(reference::first_snakes_of_one_cell(arena_, head));
}

void Starts::deal(Game& game, Dice& dice) const {
  game.load(any(dice));
  if (game.fruit() == kNoCell) game.place_fruit(game.random_free_cell(dice));
}

bool Starts::begins(const Trace& trace) const {
  if (trace.start.body.empty()) return false;
  Position start = trace.start;
  if (arena_.from && arena_.from->fruit != kNoCell && !trace.fruit.empty()) start.fruit = trace.fruit.front();
  const auto among = [&](const std::vector<Position>& snakes) {
    return std::ranges::count(snakes, start) > 0;
  };
  return listed_.empty() ? among(reference::first_snakes_of_one_cell(arena_, start.body.front()))
                         : among(listed_);
}

}  // namespace ouro
